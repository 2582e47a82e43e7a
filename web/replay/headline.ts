import { listed } from "#shared/engine/words.ts";
import type { Viewer } from "#web/viewer/viewer.ts";

/** Whose go it is, or who won, for someone who only watches. */
export function headline(viewer: Viewer): string {
  const { result, go } = viewer.state().flow;
  if (!result) {
    if (go.seat !== null) return `${viewer.names()[go.seat]}'s go`;
    return go.number === 0 ? "The opening" : "Between goes";
  }
  const winners = result.winners.map((seat) => viewer.names()[seat] ?? "");
  if (winners.length === 0) return "The game is over";
  return `${listed(winners)} ${winners.length > 1 ? "share the win" : "wins"}`;
}
