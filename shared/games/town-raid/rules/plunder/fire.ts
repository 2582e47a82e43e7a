import { isRed } from "#shared/engine/random/cards.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { type ActionRule, type Building, DEFENDER, type Figure, type Play, type Table } from "../../types.ts";
import { draw } from "../decks.ts";
import { groundOf } from "../ground.ts";
import { inCombat } from "../zones.ts";

export type Condition = "untouched" | "damaged" | "burning" | "destroyed";

export function conditionOf({ raid }: Scenario, { fires, damage }: Building): Condition {
  if (damage >= raid.structure) return "destroyed";
  if (fires > 0) return "burning";
  return damage > 0 ? "damaged" : "untouched";
}

function workBar(table: Table, figure: Figure, building: number): string | undefined {
  const touching = groundOf(table.open.field).sites[building]?.beside.includes(figure.at);
  if (!touching) return "He must be beside the building, and not just at its corner.";
  return inCombat(table, figure) ? "He cannot do that from inside an enemy's zone." : undefined;
}

export const torch: ActionRule<"torch"> = {
  rule: "fire",
  bar(table, figure, order) {
    if (!figure.torch) return "He has no torch.";
    const building = table.open.buildings[order.building];
    if (!building || conditionOf(table.scenario, building) === "destroyed")
      return "There is nothing there to burn.";
    return workBar(table, figure, building.id);
  },
  take(play, { id, seat }, { building }) {
    const [card] = draw(play, { seat, check: "torch", subject: id }) ?? [];
    if (card === undefined) return;
    play.emit({ type: "torched", figure: id, building, card, lit: play.check("torch", isRed(card)) });
  },
};

export const douse: ActionRule<"douse"> = {
  rule: "fire",
  bar(table, figure, { building }) {
    if (figure.seat !== DEFENDER) return "Only the militia put out fires.";
    if (!table.open.buildings[building]?.fires) return "There is no fire there.";
    return workBar(table, figure, building);
  },
  take(play, { id, seat }, { building }) {
    const [card] = draw(play, { seat, check: "douse", subject: id }) ?? [];
    if (card === undefined) return;
    play.emit({ type: "doused", figure: id, building, card, out: play.check("douse", !isRed(card)) });
  },
};

/** Each fire takes one structural point. */
export function burn(play: Play): void {
  const { structure } = play.scenario.raid;
  for (const { id, fires, damage } of play.open.buildings) {
    if (fires === 0) continue;
    play.emit({ type: "burned", building: id, damage: Math.min(structure, damage + fires) });
    if (damage + fires >= structure) play.emit({ type: "destroyed", building: id });
  }
}
