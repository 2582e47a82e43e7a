// The chance that a man obeys, and that he hits if he does.
import type { Fact } from "#shared/engine/facts.ts";
import { patch } from "#shared/engine/lists.ts";
import { capitalised, signed } from "#shared/engine/words.ts";
import { isDead } from "#shared/mechanics/control/nerves.ts";
import { passedAll, testsPassed } from "#shared/mechanics/control/odds.ts";
import { RATINGS, type Ratings } from "#shared/mechanics/control/ratings.ts";
import { Chance, type Trial, type Words } from "#shared/skirmish/chance.ts";
import { fact, factsIfLowest, supposing } from "#shared/skirmish/forecast.ts";
import type { Asked } from "#shared/skirmish/offers.ts";
import type { Tile } from "#shared/skirmish/parts.ts";
import { endOf } from "#shared/space/path.ts";
import type { LegalAction } from "../rules/actions.ts";
import { firesAt } from "../rules/control/obedience.ts";
import { FRESH, figureOf, secretsOf } from "../rules/figures.ts";
import { shotOdds } from "../rules/shooting.ts";
import type { Action, Gunfight, GunView, Man } from "../types.ts";

type ChanceTile = Tile & { value: Chance };

const phaseOf = (view: GunView, who: number, action: Action): Trial<Gunfight> => ({
  view: supposing(view, { step: { kind: "perform", who }, own: { ...view.own, orders: { [who]: action } } }),
});

/** A test that comes after a shot or a blow is for a wound, and has no bearing on the order. */
function beforeViolence(facts: readonly Fact<Gunfight>[]): readonly Fact<Gunfight>[] {
  const end = facts.findIndex(({ type }) => type === "shot" || type === "brawled");
  return end < 0 ? facts : facts.slice(0, end);
}

/** His phase is played with every test passed, which shows what they all are. */
export function obeysTile({ game, view }: Asked<Gunfight>, man: Man, { action }: LegalAction): ChanceTile {
  const trial = phaseOf(view, man.id, action);
  const dead = isDead(secretsOf(view.own, man).nerves);
  const { tests, chance } = testsPassed(beforeViolence(factsIfLowest(game, trial)), man.id);
  const obeys = (facts: readonly Fact<Gunfight>[]): boolean =>
    passedAll(beforeViolence(facts), man.id) &&
    !facts.some((one) => one.type === "disobeyed" && one.lapse === "lie");
  const named = tests.map(({ test, percent }) => `${capitalised(test)} ${percent}`).join(", ");
  return {
    value: Chance.of(trial, obeys, () => (dead ? 0 : chance)),
    tone: dead || chance < 0.5 ? "threat" : "act",
    label: "he obeys",
    detail: dead ? "He is dead" : named || "No test",
  };
}

const UNFAILING = Object.fromEntries(RATINGS.map((rating) => [rating, 100])) as unknown as Ratings;

/** The table as it would be if he could fail no test. */
function obeying(view: GunView, man: Man): GunView {
  const { open, own } = view;
  const minds = { ...own.minds, [man.id]: { ...FRESH, wounds: secretsOf(own, man).wounds } };
  return supposing(view, {
    open: { ...open, men: open.men.with(man.id, man) },
    own: { ...own, minds, posse: patch(own.posse, man.slot, { ratings: UNFAILING }) },
  });
}

/** For an order to aim, it is the shot that would follow. */
export function hitTile(view: GunView, man: Man, { action, path }: LegalAction): ChanceTile | undefined {
  const target = firesAt(action);
  if (target === null) return undefined;
  const aiming = action.type === "aim";
  const shooter: Man = aiming ? { ...man, aim: target, stance: "standing" } : man;
  const trial = phaseOf(obeying(view, shooter), man.id, aiming ? { type: "fire", target } : action);
  const foe = figureOf(view.open, target);
  const snap = action.type === "walk";
  const { needs, wounds, modifiers } = shotOdds(view, view.own, shooter, foe, snap, endOf(path));
  const lands = (facts: readonly Fact<Gunfight>[]): boolean => facts.some((one) => "location" in one);
  const changes = modifiers.slice(1).map(([label, amount]) => `${signed(amount)}\u00a0${label}`);
  const pastCover = Chance.of(trial, fact("shot", { outcome: "hit" }), () => wounds);
  return {
    value: Chance.of(trial, lands, () => needs / 100),
    label: aiming ? "to hit, next time" : "to hit",
    detail:
      wounds < needs / 100
        ? [...changes.map((change) => `${change}, `), pastCover, " past cover"]
        : changes.join(", ") || "His own skill",
  };
}

/** For a button: the chance that he obeys, unless he is sure to, and then the chance that he hits. */
export function oddsInBrief(asked: Asked<Gunfight>, man: Man, legal: LegalAction): Words {
  const [obeys, hits] = [obeysTile(asked, man, legal).value, hitTile(asked.view, man, legal)?.value];
  const doubt = obeys.value < 1 ? ["obeys ", obeys, hits ? ", " : ""] : [];
  return hits ? [...doubt, "hits ", hits] : doubt;
}
