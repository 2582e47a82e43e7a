// The words that the rules themselves need: for orders, and for what became of a figure.
import { directionOf } from "#shared/space/bearing.ts";
import { squareName, squareUnder } from "#shared/space/grid.ts";
import { distance, formatInches, type Point } from "#shared/space/point.ts";
import { weaponsOf } from "../rules/figures.ts";
import type { Action, Deed, Figure, Status, Table } from "../types.ts";

export const FATES: Readonly<Record<Status, string>> = {
  fighting: "is in the fight",
  out: "is out of the fight",
  fled: "has fled",
  safe: "is safely away",
};

export const DEEDS: Readonly<Record<Deed, string>> = {
  fire: "fire",
  advance: "advance",
  simple: "do a simple task",
  difficult: "do a difficult task",
  other: "do something else",
};

export const wayWords = ({ scenario }: Table, from: Point, to: Point): string =>
  scenario.space.kind === "grid"
    ? `towards ${squareName(squareUnder(to))}`
    : `${directionOf(from, to)}, towards a spot ${formatInches(distance(from, to))} away`;

/** As it would follow "is told to". */
export function actionInWords(table: Table, figure: Figure, action: Action): string {
  const nameOf = (id: number): string => table.open.figures[id]?.name ?? "nobody";
  switch (action.type) {
    case "wait":
      return figure.stunned ? "recover" : "wait";
    case "aim":
    case "reload":
      return action.type;
    case "move":
      return `move ${wayWords(table, figure.at, action.to)}`;
    case "shoot":
      return `${action.to ? "move and " : ""}shoot at ${nameOf(action.target)} with the ${weaponsOf(table, figure)[action.weapon]?.name ?? "weapon"}`;
    case "fight":
      return `attack ${nameOf(action.target)}`;
    case "wreck":
      return `attack ${table.scenario.objectives[action.objective]?.name ?? "the objective"}`;
    case "deed":
      return DEEDS[action.deed];
  }
}
