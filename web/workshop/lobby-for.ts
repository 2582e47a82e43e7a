import type { Game } from "#shared/engine/game.ts";
import type { Sitter } from "#shared/room/protocol/rows.ts";
import { NAME } from "#shared/room/table/draft.ts";
import { createLocal } from "#web/session/games.ts";
import { ownName } from "#web/storage/preferences.ts";

/** A lobby on this phone with a scenario as its draft. Choosing a pace there puts it online, for others to edit. */
export function lobbyFor(game: Game, scenario: object, name?: string): Promise<string> {
  const others = Array.from({ length: game.seats.min - 1 }, (): Sitter => ({ kind: "open" }));
  return createLocal({
    game: game.id,
    scenario: { ...scenario, [NAME]: name },
    sitters: [{ kind: "mine", name: ownName() }, ...others],
  });
}
