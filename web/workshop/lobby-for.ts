import { type Game, tailored } from "#shared/engine/game.ts";
import { fit } from "#shared/engine/scenario/scenario.ts";
import { UNTITLED } from "#shared/room/files/scenario-file.ts";
import { type About, withAbout } from "#shared/room/protocol/about.ts";
import type { Sitter } from "#shared/room/protocol/rows.ts";
import { createLocal } from "#web/session/games.ts";
import { DRAFT } from "#web/storage/library.ts";
import { ownName } from "#web/storage/preferences.ts";

export function leastSeats(game: Game, scenario: object): number {
  const fitted = fit(game.scenario, scenario);
  return (fitted.ok ? tailored(game, fitted.value) : game).seats.min;
}

/** A lobby on this phone with a scenario as its draft. Choosing a pace there puts it online, for others to edit. */
export function lobbyFor(game: Game, scenario: object, about?: About, prefix?: string): Promise<string> {
  const others = Array.from({ length: leastSeats(game, scenario) - 1 }, (): Sitter => ({ kind: "open" }));
  return createLocal(
    {
      game: game.id,
      scenario: withAbout(scenario, about?.name === UNTITLED ? { ...about, name: undefined } : about),
      sitters: [{ kind: "mine", name: ownName() }, ...others],
    },
    prefix,
  );
}

/** The editor, in such a lobby. */
export const editorFor = async (game: Game, scenario: object, about?: About): Promise<string> =>
  `${await lobbyFor(game, scenario, about, DRAFT)}?edit=`;

/** A game on this phone that starts at once, with a bot in every other seat. */
export function trialOf(game: Game, scenario: object, about: About): Promise<string> {
  const bots = Array.from(
    { length: leastSeats(game, scenario) - 1 },
    (): Sitter => ({ kind: "bot", bot: "advise" }),
  );
  const sitters = [{ kind: "mine", name: ownName() } as const, ...bots];
  return createLocal({ game: game.id, scenario: withAbout(scenario, about), sitters, start: true });
}
