import type { Game, Problem } from "#shared/engine/game.ts";
import type { Parsed } from "#shared/engine/parse.ts";
import { fit } from "#shared/engine/scenario/scenario.ts";
import { gameOfScenario, type ScenarioFile, ScenarioFileSchema } from "#shared/room/files/scenario-file.ts";
import { LIMITS } from "#shared/room/protocol/limits.ts";
import { CARDS } from "#web/games/list.ts";
import type { GameCard } from "#web/play/contract.ts";

export interface OpenedScenario {
  /** Its scenario has every default filled in, unless there are misfits. */
  file: ScenarioFile;
  card: GameCard;
  game: Game;
  /** Values that do not fit the game's schema. Such a scenario can only be mended. */
  misfits: readonly Problem[];
}

function orThrow<Value>(parsed: Parsed<Value>): Value {
  if (parsed.ok) return parsed.value;
  throw new Error(parsed.why);
}

/** Opens the JSON of a link or a saved scenario. It throws a sentence for the player. */
export async function openScenario(json: unknown): Promise<OpenedScenario> {
  const card = orThrow(gameOfScenario(json, CARDS));
  const file = fit(ScenarioFileSchema, json, "The link");
  if (!file.ok) throw new Error(file.problems[0]?.text);
  const game = await card.rules();
  const fitted = fit(game.scenario, file.value.scenario);
  const scenario = fitted.ok ? (fitted.value as object) : file.value.scenario;
  return {
    file: { ...file.value, game: game.id, scenario },
    card,
    game,
    misfits: fitted.ok ? [] : fitted.problems,
  };
}

/** Opens a file that someone may have typed. It throws a sentence for the player. */
export async function importScenario(picked: File): Promise<{ file: ScenarioFile; game: Game }> {
  const { parseScenarioText, readScenario } = await import("#shared/room/files/scenario-reader.ts");
  // One byte past the limit is enough to be refused, so a video picked by mistake is never read whole.
  const bytes = new Uint8Array(await picked.slice(0, LIMITS.table + 1).arrayBuffer());
  const typed = orThrow(parseScenarioText(bytes));
  const game = await orThrow(gameOfScenario(typed.value, CARDS)).rules();
  return { file: orThrow(readScenario(game, typed)), game };
}
