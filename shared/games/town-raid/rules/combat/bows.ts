import { at } from "#shared/engine/lists.ts";
import { inSquares, measure, type Square } from "#shared/space/grid.ts";
import { sight } from "#shared/space/grid-sight.ts";
import type { ActionRule, Cover, Figure, Table } from "../../types.ts";
import { contest, marginOf } from "../decks.ts";
import { groundOf } from "../ground.ts";
import { enemyOf, figuresIn, inCombat } from "../zones.ts";
import { defenceOf } from "./kit.ts";

const COVER_CARDS: Record<Cover, number> = { open: 1, soft: 2, hard: 3 };

export const rangeOf = ({ scenario }: Table): number => inSquares(scenario.numbers.bowRange);

export function coverOf({ open }: Table, from: Square, to: Square): Cover {
  const { grid, crops } = groundOf(open.field);
  const line = sight(grid, from, to);
  if (line?.wallAtTarget) return "hard";
  return line?.wallBetween || crops.has(to) ? "soft" : "open";
}

export const armourAgainstArrows = ({ scenario }: Table, target: Figure): number =>
  scenario.arrowProof ? defenceOf(target) : 0;

/** Why a figure cannot shoot into a square, whatever is in it. */
export function shotBar(table: Table, figure: Figure, square: Square): string | undefined {
  if (figure.weapon !== "bow") return "He has no bow.";
  if (measure(figure.at, square) > rangeOf(table)) return "That is beyond his bow's range.";
  if (!sight(groundOf(table.open.field).grid, figure.at, square)) return "A building is in the way.";
  return inCombat(table, figure) ? "He cannot shoot from inside an enemy's zone." : undefined;
}

export const shoot: ActionRule<"shoot"> = {
  rule: "bows",
  bar(table, figure, order) {
    const target = enemyOf(table.open, figure, order.target, "standing");
    if (!target) return "Only a standing enemy on the board can be shot.";
    const mixed = figuresIn(table.open, target.at, figure.seat).some(({ status }) => status === "standing");
    return mixed ? "He will not shoot into a friend's fight." : shotBar(table, figure, target.at);
  },
  take(play, figure, { target }) {
    const victim = at(play.open.figures, target);
    const cover = coverOf(play, figure.at, victim.at);
    const cards = contest(
      play,
      figure,
      "shot",
      [1, COVER_CARDS[cover]],
      [0, armourAgainstArrows(play, victim)],
    );
    if (!cards) return;
    const hit = play.check("shot", marginOf(cards) > 0);
    play.emit({ type: "shot", figure: figure.id, target, hit, ...cards });
    if (hit) play.emit({ type: "downed", figure: target });
  },
};
