import { listed } from "#shared/engine/words.ts";
import type { Stage } from "#web/stage/stage.ts";

/** Whose go it is, or who won, for someone who only watches. */
export function headline(stage: Stage): string {
  const { result, go } = stage.state().flow;
  if (!result) {
    if (go.seat !== null) return `${stage.names()[go.seat]}'s go`;
    return go.number === 0 ? "The opening" : "Between goes";
  }
  const winners = result.winners.map((seat) => stage.names()[seat] ?? "");
  if (winners.length === 0) return "The game is over";
  return `${listed(winners)} ${winners.length > 1 ? "share the win" : "wins"}`;
}
