import type { ActionRule, Figure, Table } from "../../types.ts";
import { enemyOf, holders, reaches } from "../zones.ts";

/** The enemies who keep a figure from the downed: those who hold him, and whom no friend has engaged. */
function protectors(table: Table, figure: Figure): Figure[] {
  const engaged = table.open.go?.engaged ?? [];
  return holders(table, figure).filter(
    ({ id }) => !engaged.some(([friend, enemy]) => enemy === id && friend !== figure.id),
  );
}

export const dispatch: ActionRule<"dispatch"> = {
  rule: "dispatch",
  bar(table, figure, order) {
    const target = enemyOf(table.open, figure, order.target, "downed");
    if (!target) return "Only a downed enemy can be dispatched.";
    if (!reaches(table, figure, target.at)) return "That enemy is out of his reach.";
    if (protectors(table, figure).length === 0) return undefined;
    return "A standing enemy holds him off. Another figure must attack that enemy first, and hold his ground.";
  },
  take(play, figure, { target }) {
    play.emit({ type: "dispatched", figure: figure.id, target });
    play.emit({ type: "killed", figure: target });
  },
};
