import { at } from "#shared/engine/lists.ts";
import { type Direction, directionTo, type Square, turned } from "#shared/space/grid.ts";
import { wallAcross } from "#shared/space/grid-terrain.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import type { ActionRule, Contest, Figure, Harm, Table } from "../../types.ts";
import { contest, marginOf } from "../decks.ts";
import { groundOf } from "../ground.ts";
import { enemyOf, reaches } from "../zones.ts";
import { attackOf, defenceOf } from "./kit.ts";

export const MELEE_CARDS = [2, 1] as const;
const WALL_DEFENCE = 1;

/** Straight away from a figure; in his own square, the way he was heading. */
export const awayFrom = (figure: Figure, square: Square): Direction =>
  directionTo(figure.at, square) ?? figure.heading;

/** A wall helps against a blow struck over it, and against a man who has just climbed it. */
function overWall({ open }: Table, figure: Figure, target: Figure): boolean {
  if (figure.at === target.at && !open.go?.moves.includes(figure.id)) return false;
  return wallAcross(groundOf(open.field).grid, target.at, turned(awayFrom(figure, target.at), 4));
}

export const meleeBonus = (table: Table, figure: Figure, target: Figure): Contest["bonus"] => [
  attackOf(figure),
  defenceOf(target) + (overWall(table, figure, target) ? WALL_DEFENCE : 0),
];

/** What the loser suffers. An attacker who is out of his enemy's reach risks only a retreat. */
export function harmOf({ numbers }: Scenario, margin: number, outOfReach: boolean): Harm {
  const by = Math.abs(margin);
  if (by === 0) return "nothing";
  if (margin < 0 && outOfReach) return "retreat";
  if (by >= numbers.killMargin) return "killed";
  return by >= numbers.downMargin ? "downed" : "retreat";
}

export const attack: ActionRule<"attack"> = {
  rule: "melee",
  bar(table, figure, order) {
    const target = enemyOf(table.open, figure, order.target, "standing");
    if (!target) return "Only a standing enemy on the board can be attacked.";
    return reaches(table, figure, target.at) ? undefined : "That enemy is out of his reach.";
  },
  take(play, figure, order) {
    const target = at(play.open.figures, order.target);
    const cards = contest(play, figure, "melee", MELEE_CARDS, meleeBonus(play, figure, target));
    if (!cards) return;
    const margin = marginOf(cards);
    const outOfReach = !reaches(play, target, figure.at);
    const harm = harmOf(play.scenario, margin, outOfReach);
    play.emit({ type: "fought", figure: figure.id, target: target.id, harm, ...cards });

    const [winner, loser] = margin > 0 ? [figure, target] : [target, figure];
    if (harm === "downed" || harm === "killed") play.emit({ type: harm, figure: loser.id });
    if (harm === "retreat") {
      const cause = loser === figure && outOfReach ? "reach" : "melee";
      play.next({ kind: "retreat", figure: loser.id, direction: awayFrom(winner, loser.at), cause });
    }
  },
};
