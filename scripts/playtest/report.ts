import type { Game } from "#shared/engine/game.ts";
import { counted, percent } from "#shared/engine/words.ts";
import { type Finding, verdictOf } from "#shared/lab/hunt.ts";
import { intervalOf, type Statistics } from "#shared/lab/statistics.ts";
import type { Plan } from "#shared/lab/trial.ts";

/** Words to the left and figures to the right, under a row of headings. */
function table(rows: readonly (readonly string[])[]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const line = (row: readonly string[]): string =>
    row
      .map((cell, column) => (column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column))))
      .join("  ");
  return rows.map(line).join("\n");
}

function shareRow(name: string, hits: number, tries: number): string[] {
  const share = tries === 0 ? "" : `${((100 * hits) / tries).toFixed(1)}%`;
  return [name, String(Math.round(hits * 10) / 10), share, intervalOf(hits, tries).map(percent).join("–")];
}

export function reportOf(game: Game, plan: Plan, statistics: Statistics, seconds: number): string {
  const { games, finished, orders, wins, winsByBot, endings, checks } = statistics;
  const shares = (title: string, unit: string, counts: [string, number][]): string =>
    table([
      [title, unit, "Share", "95% interval"],
      ...counts.map(([name, hits]) => shareRow(name, hits, finished)),
    ]);
  const placeName = (place: number): string => [place + 1, game.sides?.[place] ?? ""].join(" ").trim();
  const checkRows = Object.entries(checks)
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([check, { tries, passes }]) => shareRow(check, passes, tries).toSpliced(1, 0, String(tries)));
  return [
    `${game.name}: ${counted(games, "bot game")} with ${counted(plan.seats, "seat")}, seed ${plan.seed}\n` +
      `${finished} finished in ${seconds} s, at ${Math.round(orders / games)} orders a game`,
    shares(
      "Order of play",
      "Wins",
      wins.map((won, place) => [placeName(place), won]),
    ),
    shares("Bot", "Wins", Object.entries(winsByBot)),
    shares(
      "Ending",
      "Games",
      Object.entries(endings).map(([ending, count]) => [game.endings[ending] ?? ending, count]),
    ),
    table([["Check", "Tries", "Passes", "Share", "95% interval"], ...checkRows]),
  ].join("\n\n");
}

export const huntReportOf = (game: Game, { seed }: Plan, findings: readonly Finding[]): string =>
  [
    `${game.name}: the strongest plans found against the normal bot, seed ${seed}`,
    ...findings.map((finding) => `${verdictOf(game, finding)}\n  ${finding.plan}`),
  ].join("\n\n");
