import { tailored } from "#shared/engine/game.ts";
import type { Session } from "#web/session/session.ts";

/** What each seat plays. Before the start, that is known here only where the game itself names its sides. */
export function sidesOf({ game, room }: Session): readonly string[] | undefined {
  const { state } = room();
  return (state ? tailored(game, state.scenario) : game).sides;
}
