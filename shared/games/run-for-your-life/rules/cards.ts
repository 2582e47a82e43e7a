import { at } from "#shared/engine/lists.ts";
import { type Card, PACK, rankOf, type Suit, suitOf } from "#shared/engine/random/cards.ts";
import { refuse } from "#shared/engine/refusal.ts";
import { modifiers } from "#shared/skirmish/modifiers.ts";
import { INCH } from "#shared/space/point.ts";
import { type ChasePlay, type Jinx, RUNNER, type Runner } from "../types.ts";
import { restingPlace, THE_RUNNER, wound } from "./figures.ts";
import { animalTest } from "./pursuers/animals.ts";
import { admit } from "./pursuers/entry.ts";
import type { Item } from "./runner/items.ts";
import { isAiling } from "./runner/jobs.ts";
import { LUCKY_FINDS } from "./runner/recipes.ts";
import { hunting } from "./sight.ts";
import { landOf } from "./terrain.ts";

export const EFFECTS = {
  animal: "An animal is near",
  birds: "Birds rise and give you away",
  stitch: "A stitch",
  dehydrated: "Dehydrated",
  exhausted: "Exhausted",
  thorn: "A thorn",
  wind: "Second wind",
  refresh: "A free refresh",
  reroll: "Make a pursuer re-roll",
  luck: "A glint on the ground",
  find: "Something useful",
  pursuer: "Another pursuer",
} as const;

type Effect = keyof typeof EFFECTS;

/** Each effect runs up to a rank. */
const DECK: Record<Suit, readonly (readonly [upTo: number, effect: Effect])[]> = {
  clubs: [
    [10, "animal"],
    [13, "birds"],
  ],
  spades: [
    [4, "stitch"],
    [7, "dehydrated"],
    [10, "exhausted"],
    [13, "thorn"],
  ],
  hearts: [
    [6, "wind"],
    [10, "refresh"],
    [13, "reroll"],
  ],
  diamonds: [
    [6, "luck"],
    [10, "find"],
    [13, "pursuer"],
  ],
};

/** The seven to the ten of diamonds. */
const FINDS: readonly Item[] = ["stone", "staff", "gourd", "sandals"];
const SECOND_WIND = 3 * INCH;

export const effectOf = (card: Card): Effect =>
  at(
    DECK[suitOf(card)].filter(([upTo]) => rankOf(card) <= upTo),
    0,
  )[1];

function thorn(play: ChasePlay): void {
  const { shod } = play.own(RUNNER);
  if (shod === "sandals") return;
  const { passed } = play.test({
    check: "thorn",
    subject: "runner",
    needs: { atLeast: 4 },
    modifiers: modifiers(["Jury-rigged sandals", 2, shod === "riggedSandals"]),
    secretTo: RUNNER,
  });
  if (!passed) wound(play, THE_RUNNER, "thorn");
}

function luckyFind(play: ChasePlay): void {
  const item = play.pick({ check: "lucky-find", subject: "runner", secretTo: RUNNER }, LUCKY_FINDS);
  const here = restingPlace(landOf(play.open), play.own(RUNNER).at);
  play.tell(
    RUNNER,
    item === "carcass" ? { type: "landed", item, at: here, his: false } : { type: "found", item },
  );
}

/** Turns a card that has not been seen before. Once they are all gone, nothing happens. */
export function drawCard(play: ChasePlay): void {
  const runner = play.own(RUNNER);
  const left = PACK.filter((card) => !runner.drawn.includes(card));
  if (left.length === 0) return;
  const card = play.pick({ check: "card", subject: "runner", secretTo: RUNNER }, left);
  play.tell(RUNNER, { type: "drew", card, held: suitOf(card) === "hearts" });
  const effect = effectOf(card);
  const ids = hunting(play.open).map(({ id }) => id);
  if (effect === "animal") animalTest(play);
  else if (effect === "birds") play.emit({ type: "alerted", ids, at: runner.at, by: "birds" });
  else if (effect === "thorn") thorn(play);
  else if (effect === "luck" && play.scenario.longChase) luckyFind(play);
  else if (effect === "find") play.tell(RUNNER, { type: "found", item: at(FINDS, rankOf(card) - 7) });
  else if (effect === "pursuer") admit(play);
  else if (effect === "stitch" || effect === "dehydrated" || effect === "exhausted") {
    play.tell(RUNNER, { type: "ailed", ailment: effect });
  }
}

export function judgeCard(runner: Runner, card: Card, jinx: Jinx | null): Effect {
  if (!runner.held.includes(card)) refuse("cards", "You do not hold that card.");
  const effect = effectOf(card);
  if ((effect === "reroll") !== (jinx !== null))
    refuse("cards", "Only a court card names a roll to repeat, and it must.");
  if (effect === "refresh" && !isAiling(runner)) refuse("cards", "You are fresh already.");
  if (effect === "wind" && runner.move.halted) refuse("cards", "Your move is spent.");
  return effect;
}

export function playCard(play: ChasePlay, card: Card, jinx: Jinx | null): void {
  const effect = judgeCard(play.own(RUNNER), card, jinx);
  play.tell(RUNNER, { type: "played", card, extra: effect === "wind" ? SECOND_WIND : 0, jinx });
  if (effect === "refresh") play.tell(RUNNER, { type: "refreshed" });
}
