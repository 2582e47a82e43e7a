import { isEngineEvent } from "#shared/engine/facts.ts";
import type { Game } from "#shared/engine/game.ts";
import { type Parsed, parseValue } from "#shared/engine/parse.ts";
import { asBegun, checkScenario } from "#shared/engine/scenario/scenario.ts";
import type { State } from "#shared/engine/state.ts";
import { measureJson, messageOf, USUAL_BOUNDS } from "../protocol/json.ts";
import { LIMITS } from "../protocol/limits.ts";
import { failure, fileText } from "./file-text.ts";
import { GAME_FILE, type GameFile, GameFileSchema, historyOf } from "./game-file.ts";
import { foldHistory } from "./history.ts";

/** A file wraps its events, which may nest as deep as anything else. */
const FILE_NESTING = 2 * LIMITS.nesting;

/** A game file that is known to fold. */
export interface OpenedFile {
  file: GameFile;
  game: Game;
  /** The table after its last event. Unless the file is whole, the secret parts are blank. */
  state: State;
}

/** Game files are written by programs and can be large, so they are plain JSON, read by the platform. */
function readJson(bytes: Uint8Array): Parsed<Record<string, unknown>> {
  const text = fileText(bytes, LIMITS.file);
  if (!text.ok) return text;
  if (!/^\s*\{/.test(text.value))
    return failure("This is not a Sandtable game file: it does not start with a {.");
  const open = measureJson(text.value, { ...USUAL_BOUNDS, deepest: FILE_NESTING });
  if (!open.ok) return failure(`This file is past a limit: ${open.why}.`);
  try {
    return { ok: true, value: JSON.parse(text.value) };
  } catch (thrown) {
    if (open.value > 0)
      return failure("This file is cut short: it ends before its last }. Ask for another copy.");
    return failure(
      `This file is not plain JSON, as a game file must be (${messageOf(thrown).slice(0, 160)}).`,
    );
  }
}

/** Checks the JSON of a game file, right down to folding its events. `why` is a whole sentence. */
export function checkGameFile(json: Record<string, unknown>, games: readonly Game[]): Parsed<OpenedFile> {
  if (json.format !== GAME_FILE.format) {
    const ours = typeof json.format === "string" && json.format.startsWith("sandtable-");
    return failure(
      ours
        ? "This Sandtable file does not hold a game. A scenario is imported in the workshop."
        : "This is not a Sandtable game file.",
    );
  }
  if (typeof json.version === "number" && json.version > GAME_FILE.version) {
    return failure(`This file was saved by a newer Sandtable (format ${json.version}). Update to open it.`);
  }
  const parsed = parseValue(GameFileSchema, json);
  if (!parsed.ok) return failure(`This game file cannot be opened (${parsed.why}).`);
  const file = parsed.value;
  const game = games.find(({ id }) => id === file.game);
  if (!game) {
    return failure(
      `This file holds a game of "${file.game.slice(0, 40)}", which this Sandtable does not have.`,
    );
  }
  if (file.rules > game.version) {
    return failure(`This game was played under newer rules of ${game.name}. Update to open it.`);
  }
  const checked = checkScenario(game, asBegun(game, file.scenario), file.seats.length);
  if (!checked.ok) return failure(`This file's scenario cannot be played. ${checked.problems[0]?.text}`);

  // One player's view may start part-way through a seat's secrets, so only what is public has to fold.
  const history = historyOf(file).map((facts) =>
    facts.filter((fact) => file.whole || fact.secretTo === undefined || isEngineEvent(fact)),
  );
  const folded = foldHistory(game, checked.scenario, file.seats.length, history);
  if (!folded.ok) return failure(`This game file cannot be opened: ${folded.why}.`);
  return {
    ok: true,
    value: { file: { ...file, scenario: checked.scenario as object }, game, state: folded.value },
  };
}

/** Opens a game file, or says in a sentence why it cannot be opened. It never throws. */
export function readGameFile(bytes: Uint8Array, games: readonly Game[]): Parsed<OpenedFile> {
  const json = readJson(bytes);
  return json.ok ? checkGameFile(json.value, games) : json;
}
