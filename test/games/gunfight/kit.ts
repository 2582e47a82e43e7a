import { gunfight } from "#shared/games/gunfight/game.ts";
import { FRESH } from "#shared/games/gunfight/rules/figures.ts";
import { bystandersOf } from "#shared/games/gunfight/rules/starts.ts";
import { WEAPONS } from "#shared/games/gunfight/rules/weapons.ts";
import { TERRAIN } from "#shared/games/gunfight/scenario/terrain.ts";
import { evolveInitiative } from "#shared/mechanics/activation/cards/deck.ts";
import { CALM } from "#shared/mechanics/control/nerves.ts";
import { guideRatings } from "#shared/mechanics/control/ratings.ts";
import { Scripted } from "#test/kit/scripted.ts";

/** Tests measure in inches. */
export const at = (x, y) => ({ x: Math.round(x * 100), y: Math.round(y * 100) });

export const piece = (kind, x, y, angle = 0) => ({
  kind,
  ...at(x, y),
  w: TERRAIN[kind].w,
  h: TERRAIN[kind].h,
  angle,
});

/** Unless told otherwise he is Average: skill 45, Firing 55, Panic 65, Bravery 60, Reaction 55, Shock 20 / 70. */
export const man = (seat, x, y, more = {}) => ({ seat, at: at(x, y), ...more });

export const nerves = (more) => ({ nerves: { ...CALM, ...more } });

/** A man who is down with this wound. */
export const felled = (by, phases = 0) => ({
  stance: "down",
  mind: { ...nerves({ felled: { by, phases } }), wounds: [by] },
});

const MARKS = [piece("start", 12, 33), piece("start", 12, 3), piece("prize", 12, 18)];
const NAMES = ["Abe", "Ben", "Cal", "Dan", "Eli", "Finn", "Gus", "Hank"];

/**
 * A bare table on which everyone has already seen and met everyone. Unless `steps` says otherwise,
 * seat 0 has used a `card` and is to act, and every follow-on passes.
 */
export function fight(
  men,
  { terrain = [], scenario = {}, card = 9, hands = [], open = {}, steps, go, policies } = {},
) {
  const seats = Math.max(...men.map(({ seat }) => seat)) + 1;
  const whole = { terrain: [...terrain, ...MARKS], ...scenario };
  const placed = men.map(({ grade = "average", ratings, mind, weapon = "pistol", ...shown }, id) => {
    const slot = men.slice(0, id).filter(({ seat }) => seat === shown.seat).length;
    const name = NAMES[id];
    const usual = { stance: "standing", gun: "ready", shots: WEAPONS[weapon].shots, aim: null, ran: false };
    return {
      shown: { id, slot, name, weapon, hits: [], ...usual, ...shown },
      character: { name, grade, weapon, ratings: { ...guideRatings(grade, "steady"), ...ratings } },
      mind: { ...FRESH, seen: [...men.keys()], met: [...men.keys(), 20, 21], ...mind },
    };
  });
  const dealt = (initiative) => {
    const holdings = initiative.holdings.map((holding, seat) => ({
      ...holding,
      secret: hands[seat]?.length ?? 0,
    }));
    const state = { ...initiative, holdings };
    if (steps) return state;
    const events = ["card-flipped", "card-used"].map((type) => ({ type, seat: 0, card }));
    return events.reduce(evolveInitiative, state);
  };
  const table = new Scripted(gunfight, {
    scenario: whole,
    seats,
    go,
    policies,
    steps: steps ?? [{ kind: "act" }, { kind: "flip" }],
    open: (blank) => ({
      ...blank,
      round: 1,
      men: placed.map(({ shown }) => shown),
      bystanders: bystandersOf(whole),
      initiative: dealt(blank.initiative),
      ...open,
    }),
    own: (blank) =>
      blank.map((own, seat) => {
        const mine = placed.filter(({ shown }) => shown.seat === seat);
        const minds = Object.fromEntries(mine.map(({ shown, mind }) => [shown.id, mind]));
        return { ...own, posse: mine.map(({ character }) => character), minds, cards: hands[seat] ?? [] };
      }),
  });
  const followOns = [2, 3, 4, 5, 6, 7, 8, 9].map((needs) => [`follow-on-${needs}`, 1]);
  return table.always({ flip: { seat: 0, card: 6 }, ...Object.fromEntries(followOns) });
}

export const act = (who, type, more = {}) => ({ type: "act", who, action: { type, ...more } });

export const mindOf = (table, who) => table.state.own[table.open.men[who].seat].minds[who];

const BOOKKEEPING =
  /^(phase|unit-marked|chain-ended|followed-on|card-|orders-called|handed-in|round|scored|fate-)/;

/** The types of the deeds that the whole table has seen. */
export const seen = (table) =>
  table
    .events()
    .filter(({ secretTo, type }) => secretTo === undefined && !BOOKKEEPING.test(type))
    .map(({ type }) => type);
