import type { Game } from "#shared/engine/game.ts";
import { seatsOf } from "#shared/engine/types.ts";
import { finishedOf, shareOf } from "./findings.ts";
import type { Trial } from "./trial.ts";

/** Text is quoted, and a spreadsheet is never allowed to read it as a formula. */
function cell(value: string | number): string {
  if (typeof value === "number") return String(value);
  return `"${(/^\s*[=+\-@]|^[\t\r]/.test(value) ? `'${value}` : value).replaceAll('"', '""')}"`;
}

/** One row a finished game, for each version played. It starts with a BOM, which Excel needs to read UTF-8. */
export function csvOf(
  game: Game,
  seats: number,
  runs: readonly { name: string; trials: readonly Trial[] }[],
): string {
  const events = Object.keys(game.measures.events);
  const bySeat = (word: string): string[] => seatsOf(seats).map((seat) => `seat ${seat + 1} ${word}`);
  const headings = [
    "version",
    "game",
    "ending",
    "orders",
    ...["bot", "place", "score", "win"].flatMap(bySeat),
    ...events,
  ];
  const rows = runs.flatMap(({ name, trials }) =>
    finishedOf(trials).map((trial) => [
      name,
      trial.number + 1,
      trial.result.ending,
      trial.orders,
      ...trial.bots,
      ...seatsOf(seats).map((seat) => trial.orderOfPlay.indexOf(seat) + 1),
      ...seatsOf(seats).map((seat) => trial.result.scores[seat] ?? 0),
      ...seatsOf(seats).map((seat) => shareOf(trial, seat)),
      ...events.map((type) => trial.events[type] ?? 0),
    ]),
  );
  return `\uFEFF${[headings, ...rows].map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
}
