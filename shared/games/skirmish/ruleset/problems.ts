// The rulesets that fit the schema and still make no sense. Each problem names the field at fault.
import type { Problem } from "#shared/engine/game.ts";
import { keysOf, sum } from "#shared/engine/lists.ts";
import { labelOf } from "#shared/engine/scenario/field-of.ts";
import type { Path } from "#shared/engine/scenario/fields.ts";
import { counted } from "#shared/engine/words.ts";
import { onTable } from "#shared/space/point.ts";
import { groundOf, roomIn } from "../rules/ground.ts";
import { CONDITIONS, type Condition, DICE } from "./combat.ts";
import type { Named } from "./fields.ts";
import { MOST } from "./limits.ts";
import {
  allegiancesOf,
  costOf,
  isTaken,
  mostOf,
  numberOf,
  playedSides,
  sizeOf,
  usualCounts,
} from "./lookup.ts";
import { namesIn, referencesIn } from "./references.ts";
import { isReal, type Ruleset, rulesetSchema, type Side, type TestName } from "./schema.ts";
import { USUAL_ZONES } from "./terrain.ts";

/** Notes a problem if something is wrong. */
type Check = (wrong: boolean, path: Path, text: string) => void;

const NOUNS: Readonly<Record<Named, string>> = {
  sides: "side",
  profiles: "profile",
  weapons: "weapon",
  stats: "stat",
  kinds: "kind of terrain",
  zones: "zone",
  objectives: "objective",
};

/** A stat's name is a key of each profile, so it keeps clear of the signs that paths use. */
export const isStatName = (name: string): boolean =>
  !/[/#$]/.test(name) && !(name in Object.prototype) && name !== "prototype";

function checkNames(ruleset: Ruleset, check: Check): void {
  const folded = (name: string): string => name.trim().toLowerCase();
  for (const [list, noun] of Object.entries(NOUNS) as [Named, string][]) {
    const taken =
      list === "zones" ? [...namesIn(ruleset, ["kinds"]), ...Object.keys(USUAL_ZONES)].map(folded) : [];
    ruleset[list].forEach(({ name }, index) => {
      const path = [list, index, "name"];
      check(folded(name) === "", path, `Give this ${noun} a name.`);
      check(taken.includes(folded(name)), path, `"${name}" is taken. Give this ${noun} a name of its own.`);
      check(list === "stats" && !isStatName(name), path, `A stat cannot be called "${name}".`);
      taken.push(folded(name));
    });
  }
  for (const { path, name, field, counts } of referencesIn(ruleset)) {
    const { refers = [], none } = field;
    const unused = path[0] === "tests" && !isTaken(ruleset, path[1]);
    if (!counts || unused || (name === "" && none) || namesIn(ruleset, refers).includes(name)) continue;
    const noun = refers.map((list) => NOUNS[list as Named]).join(" or ");
    check(true, path, name ? `No ${noun} is called "${name}".` : `Choose the ${noun}.`);
  }
  ruleset.profiles.forEach(({ stats }, index) => {
    for (const name of Object.keys(stats))
      check(numberOf(ruleset.stats, name) < 0, ["profiles", index, "stats"], `No stat is called "${name}".`);
  });
}

/** The most figures that a side could start with. */
function largestForce(ruleset: Ruleset, side: Side): number {
  const most = mostOf(side);
  if (side.budget === 0 || side.runBy === "game") return sum(most);
  const cheapest = Math.min(
    ...most.map((_, line) =>
      costOf(
        ruleset,
        side,
        most.map((_, other) => Number(other === line)),
      ),
    ),
  );
  return Math.min(sum(most), Math.floor(side.budget / cheapest));
}

function checkSides(ruleset: Ruleset, check: Check): void {
  const { sides, triggers } = ruleset;
  const arriving = triggers.filter((trigger) => trigger.do.type === "reinforce");
  const teams = new Set(allegiancesOf(ruleset).map(({ team }) => team));
  check(teams.size < 2, ["sides"], "There must be two sides that are not on one team.");
  const starters = playedSides(ruleset).filter((side) => sum(usualCounts(side)) > 0);
  check(starters.length === 0, ["sides"], "A side that a player runs must start with figures on the table.");
  const figures = sum([
    ...sides.map((side) => largestForce(ruleset, side)),
    ...arriving.map((trigger) => trigger.do.count * trigger.times),
  ]);
  const tooMany = `With every purchase and reinforcement there could be ${figures} figures. The limit is ${MOST.figures}.`;
  check(figures > MOST.figures, ["sides"], tooMany);
  sides.forEach((side, index) => {
    const [counts, path] = [usualCounts(side), ["sides", index]];
    const [buys, cost] = [side.runBy === "player" && side.budget > 0, costOf(ruleset, side, counts)];
    const comes = !buys && arriving.some((trigger) => trigger.do.side === side.name);
    check(
      sum(counts) === 0 && !comes,
      [...path, "force"],
      `${side.name} needs figures, at the start or from a trigger.`,
    );
    check(
      buys && cost > side.budget,
      [...path, "budget"],
      `The force of ${side.name} costs ${cost}, which is over its budget.`,
    );
  });
}

const USEFUL: Readonly<Record<TestName, readonly Condition[]>> = {
  shoot: ["range", "cover", "moved", "aimed", "wounded", "outnumbered", "leader"],
  fight: ["cover", "moved", "wounded", "outnumbered", "leader"],
  save: ["range", "cover", "moved", "wounded", "outnumbered", "leader"],
  morale: ["cover", "moved", "wounded", "outnumbered", "leader"],
  wreck: ["moved", "wounded", "outnumbered", "leader"],
};

function checkCombat(ruleset: Ruleset, check: Check): void {
  const { tests, harm, weapons, kinds } = ruleset;
  for (const name of keysOf(tests).filter((test) => isTaken(ruleset, test))) {
    const [{ dice, die, pass, modifiers }, path] = [tests[name], ["tests", name]];
    check(die === "card" && dice > 1, [...path, "dice"], "A test by card draws just one.");
    const alone = name === "morale" || name === "wreck";
    check(alone && pass === "opposed", [...path, "pass"], "There is no rival to roll against in this test.");
    modifiers.forEach(({ when }, index) => {
      const text = `"${CONDITIONS[when]}" can never apply to this test.`;
      check(!USEFUL[name].includes(when), [...path, "modifiers", index, "when"], text);
    });
  }
  const harmless = harm.wounds.every(({ effect }) => effect === "none");
  check(harmless, ["harm", "wounds"], "At least one line must wound a figure or put it out of the fight.");
  harm.wounds.forEach(({ upTo, effect }, index) => {
    const path = ["harm", "wounds", index];
    check(
      harm.by === "track" && effect === "none",
      [...path, "effect"],
      "On a track, every line is a wound.",
    );
    const before = harm.wounds[index - 1]?.upTo ?? 0;
    const misplaced = harm.by === "table" && index < harm.wounds.length - 1 && upTo <= before;
    check(misplaced, [...path, "upTo"], `This must be more than the ${before} of the line above.`);
  });
  weapons.forEach(({ name, bands }, weapon) => {
    bands.forEach(({ upTo }, index) => {
      const path = ["weapons", weapon, "bands", index, "upTo"];
      check(
        upTo <= (bands[index - 1]?.upTo ?? 0),
        path,
        `Each band of ${name} must reach further than the last.`,
      );
    });
  });
  kinds.forEach(({ name, entered, blocks }, index) => {
    const text = `${name} does not block movement, so anyone can walk in already.`;
    check(entered && !blocks, ["kinds", index, "entered"], text);
  });
}

function checkGoals({ objectives, triggers, turns, profiles }: Ruleset, check: Check): void {
  objectives.forEach(({ name, type, profile, side }, index) => {
    if (type !== "escort") return;
    const path = ["objectives", index];
    check(profile === "", [...path, "profile"], `Choose who is escorted in "${name}".`);
    check(side === "", [...path, "side"], `Choose the side that escorts in "${name}".`);
    check(profiles[numberOf(profiles, profile)]?.move === 0, [...path, "profile"], `${profile} cannot move.`);
  });
  triggers.forEach(({ when, if: condition, do: effect }, index) => {
    const path = ["triggers", index];
    const late = when.type === "turn" && when.turn > turns;
    check(late, [...path, "when", "turn"], `The game is over after ${counted(turns, "turn")}.`);
    const atOnce = when.type === "turn" && when.turn === 1 && effect.type === "end";
    check(atOnce, [...path, "when", "turn"], "The game could end before anyone has acted.");
    const kind = objectives[numberOf(objectives, when.objective)]?.type ?? "hold";
    const text = "Only what is held or carried changes hands.";
    check(when.type === "taken" && kind !== "hold" && kind !== "carry", [...path, "when", "objective"], text);
    const hopeless = condition.type === "roll" && condition.needs > DICE[condition.die];
    check(hopeless, [...path, "if", "needs"], `That die cannot roll ${condition.needs}.`);
    check(
      effect.type === "tell" && !effect.text.trim(),
      [...path, "do", "text"],
      "Say what the players are told.",
    );
    check(
      effect.type === "terrain" && effect.from === effect.to,
      [...path, "do", "to"],
      "That would change nothing.",
    );
  });
}

function checkMap(ruleset: Ruleset, check: Check): void {
  const { terrain, sides, zones } = ruleset;
  terrain.forEach((piece, index) => {
    check(
      !onTable(piece, sizeOf(ruleset)),
      ["terrain", index],
      `This piece of ${piece.kind} is off the table.`,
    );
  });
  const ground = groundOf({ scenario: ruleset, open: { altered: [] } });
  const used = referencesIn(ruleset).filter(
    ({ field, counts }) => counts && field.refers?.join() === "zones",
  );
  for (const { path, name } of used) {
    if (name === "" || roomIn(ground, name) > 0) continue;
    const undrawn = numberOf(zones, name) >= 0 && !terrain.some(({ kind }) => kind === name);
    check(true, path, undrawn ? `Draw the zone "${name}" on the map.` : `Nobody can stand in "${name}".`);
  }
  sides.forEach(({ zone }, index) => {
    const figures = sum(
      sides.filter((side) => side.zone === zone).map((side) => largestForce(ruleset, side)),
    );
    const room = roomIn(ground, zone);
    const text = `"${zone}" has room for ${counted(room, "figure")}, and ${figures} may start there.`;
    check(room > 0 && figures > room, ["sides", index, "zone"], text);
  });
}

/** All that is wrong with a ruleset, whoever plays it. */
export function faultsOf(ruleset: Ruleset): Problem[] {
  const found: Problem[] = [];
  const check: Check = (wrong, path, text) => {
    if (wrong) found.push({ path, text: `${labelOf(rulesetSchema, path)}: ${text}` });
  };
  if (isReal(ruleset)) {
    check(ruleset.activation === "written", ["activation"], "Orders cannot be written for a real table.");
    check(ruleset.triggers.length > 0, ["triggers"], "Triggers need a board, and a real table has none.");
    return found;
  }
  checkNames(ruleset, check);
  // The rest look things up by name.
  if (found.length === 0)
    for (const part of [checkSides, checkCombat, checkGoals, checkMap]) part(ruleset, check);
  return found;
}

export function problems(ruleset: Ruleset, seats: number): Problem[] {
  const [faults, wanted] = [faultsOf(ruleset), playedSides(ruleset).length];
  if (faults.length > 0 || (isReal(ruleset) ? seats > 1 : seats === wanted)) return faults;
  const text = isReal(ruleset)
    ? "A real table takes 2 to 6 players."
    : `These rules are for ${counted(wanted, "player")}, and there ${seats === 1 ? "is 1 seat" : `are ${seats} seats`}.`;
  return [{ path: [], text }];
}
