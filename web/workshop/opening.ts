import * as v from "valibot";
import type { Game } from "#shared/engine/game.ts";
import { checkScenario } from "#shared/engine/scenario.ts";
import { parseScenarioFile, type ScenarioFile } from "#shared/room/files/scenario-file.ts";
import type { Parsed } from "#shared/room/protocol/json.ts";
import { LIMITS } from "#shared/room/protocol/limits.ts";
import { cardOf } from "#web/games/list.ts";
import type { GameCard } from "#web/games/screens.ts";

export interface OpenedScenario {
  /** Its scenario has every default filled in. */
  file: ScenarioFile;
  card: GameCard;
  game: Game;
}

/** Finds a scenario's game and checks it against the schema. It throws a sentence for the player. */
export async function openScenario(parsed: Parsed<ScenarioFile>): Promise<OpenedScenario> {
  if (!parsed.ok) throw new Error(parsed.why);
  const file = parsed.value;
  const card = cardOf(file.game);
  if (!card)
    throw new Error(`This scenario is for "${file.game.slice(0, 40)}", a game that this Sandtable lacks.`);
  const game = await card.rules();
  const fitted = v.safeParse(game.scenario, file.scenario);
  if (fitted.success) return { file: { ...file, scenario: fitted.output as object }, card, game };
  const checked = checkScenario(game, file.scenario, game.seats.usual);
  throw new Error(`This scenario does not fit ${game.name}. ${checked.ok ? "" : checked.problems[0]?.text}`);
}

export async function importScenario(picked: File): Promise<OpenedScenario> {
  if (picked.size > LIMITS.file) throw new Error(`${picked.name} is too large to be a scenario.`);
  return openScenario(parseScenarioFile(new Uint8Array(await picked.arrayBuffer())));
}
