import * as v from "valibot";
import { isEngineEvent } from "#shared/engine/facts.ts";
import type { Game } from "#shared/engine/game.ts";
import { checkScenario } from "#shared/engine/scenario.ts";
import type { State } from "#shared/engine/state.ts";
import { type Parsed, parseJson, parseValue } from "../protocol/json.ts";
import { LIMITS } from "../protocol/limits.ts";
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

const failure = (why: string): Parsed<never> => ({ ok: false, why });

/** JSON starts with an ASCII character, so a byte order mark or a zero byte gives UTF-16 away. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff || second === 0) return "utf-16le";
  return first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
}

/** The JSON object in a file, however an editor saved it again. `why` is a whole sentence, for the player. */
export function readJsonFile(
  bytes: Uint8Array,
  largest: number = LIMITS.file,
): Parsed<Record<string, unknown>> {
  if (bytes.length > largest) {
    const size = largest < 1024 * 1024 ? `${largest / 1024} KB` : `${largest / 1024 / 1024} MB`;
    return failure(`This file is over ${size}, which is the limit.`);
  }
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes).trim();
  if (text === "") return failure("This file is empty.");
  if (!text.startsWith("{")) return failure("This is not a Sandtable file: it does not hold a JSON object.");
  const parsed = parseJson(v.unknown(), text, FILE_NESTING);
  if (!parsed.ok) return failure(`This file is cut short or damaged: ${parsed.why}. Ask for another copy.`);
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return failure("Some letters in this file are not UTF-8 or UTF-16. Save it again as UTF-8.");
  }
  return { ok: true, value: parsed.value as Record<string, unknown> };
}

/** Checks the JSON of a game file, right down to folding its events. `why` is a whole sentence. */
export function checkGameFile(json: Record<string, unknown>, games: readonly Game[]): Parsed<OpenedFile> {
  if (json.format !== GAME_FILE.format) {
    const ours = typeof json.format === "string" && json.format.startsWith("sandtable-");
    return failure(ours ? "This Sandtable file does not hold a game." : "This is not a Sandtable game file.");
  }
  if (typeof json.version === "number" && json.version > GAME_FILE.version) {
    return failure(`This file was saved by a newer Sandtable (format ${json.version}). Update to open it.`);
  }
  const parsed = parseValue(GameFileSchema, json);
  if (!parsed.ok) return failure(`This game file is damaged (${parsed.why}).`);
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
  const checked = checkScenario(game, file.scenario, file.seats.length);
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
  const json = readJsonFile(bytes);
  return json.ok ? checkGameFile(json.value, games) : json;
}
