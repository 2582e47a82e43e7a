import * as v from "valibot";
import type { Fact } from "#shared/engine/facts.ts";
import type { Game } from "#shared/engine/game.ts";
import { listOf } from "#shared/engine/scenario/fields.ts";
import { type About, AboutSchema } from "../protocol/about.ts";
import type { Item } from "../protocol/entry.ts";
import { LIMITS } from "../protocol/limits.ts";
import { Count, Hex, Name } from "../protocol/rows.ts";
import { type Settings, SettingsSchema } from "../protocol/settings.ts";
import type { RoomState } from "../state/room-state.ts";

export const GAME_FILE = { format: "sandtable-game", version: 1 } as const;

export interface FileEntry {
  at: number;
  facts?: Fact[];
  chat?: { name: string; text: string }[];
  /** Who sits where from here on, and why that changed. Absent from a game whose seats never did. */
  seating?: { names: string[]; why?: string };
  /** What the table was told, as of a stand-in or a pause. */
  notices?: string[];
  /** Present if its rolls were made phone to phone: the secret that they came from, once the game is over. */
  dice?: string | null;
}

export function seatingIn({ notes }: Item): FileEntry["seating"] {
  const note = notes?.findLast((one) => one.type === "seating");
  return note && { names: note.places.map(({ name }) => name), ...(note.why && { why: note.why }) };
}

export const noticesIn = ({ notes = [] }: Item): string[] =>
  notes.flatMap((note) => (note.type === "notice" ? note.text : []));

/** A game as plain JSON: its scenario and its events. */
export interface GameFile {
  format: typeof GAME_FILE.format;
  version: number;
  game: string;
  /** The version of the rules that wrote it. */
  rules: number;
  seats: { name: string; bot: string | null }[];
  settings: Settings;
  scenario: object;
  about?: About;
  seal: string;
  /** Only once the game is over. */
  secret: string | null;
  /**
   * How many public facts came from another game. They, and the secret ones among them, cannot be checked
   * against the secret. Only public ones are counted, so that it holds for any player's view.
   */
  inherited: number;
  /** False if it holds one player's view of a game with secrets, and so cannot be played on. */
  whole: boolean;
  entries: FileEntry[];
}

const FactSchema: v.GenericSchema<unknown, Fact> = v.looseObject({
  type: v.string(),
  secretTo: v.optional(v.pipe(v.number(), v.integer(), v.minValue(-1))),
});

const FactsSchema = listOf(FactSchema, LIMITS.history, "events");

/** The events of a game to carry on from, entry by entry. */
export const HistorySchema: v.GenericSchema<unknown, Fact[][]> = listOf(
  FactsSchema,
  LIMITS.entries,
  "entries",
);

export const GameFileSchema: v.GenericSchema<unknown, GameFile> = v.object({
  format: v.literal(GAME_FILE.format),
  version: v.literal(GAME_FILE.version),
  game: v.string(),
  rules: Count,
  seats: v.pipe(listOf(v.object({ name: Name, bot: v.nullable(v.string()) }), 32, "seats"), v.nonEmpty()),
  settings: SettingsSchema,
  scenario: v.looseObject({}),
  about: v.optional(AboutSchema),
  seal: Hex,
  secret: v.nullable(Hex),
  inherited: Count,
  whole: v.boolean(),
  entries: listOf(
    v.object({
      at: Count,
      seating: v.optional(v.object({ names: listOf(Name, 32), why: v.optional(v.string()) })),
      notices: v.optional(listOf(v.string(), 32)),
      dice: v.nullish(Hex),
      facts: v.optional(FactsSchema),
      chat: v.optional(
        listOf(v.object({ name: v.string(), text: v.string() }), LIMITS.rowsInMessage, "lines"),
      ),
    }),
    LIMITS.entries,
    "entries",
  ),
});

/**
 * Writes a started game out, from the referee's entries or from one reader's items. It runs no rules code.
 * `everything` says that the items hold every seat's secrets.
 */
export function makeGameFile(
  game: Game,
  room: RoomState,
  items: readonly Item[],
  everything: boolean,
): GameFile {
  let opening: FileEntry["seating"];
  const entries = items.flatMap((item): FileEntry[] => {
    const { at, notes = [], facts } = item;
    const change = seatingIn(item);
    if (change && !change.why) opening = change;
    const seating = change?.why ? change : facts && room.reseats > 0 ? opening : undefined;
    if (seating) opening = undefined;
    const chat = notes.flatMap((note) =>
      note.type === "chat" ? [{ name: note.name, text: note.text }] : [],
    );
    const notices = noticesIn(item);
    if (!facts && !seating && chat.length + notices.length === 0) return [];
    const rolled = notes.findLast((note) => note.type === "phoneDice");
    const dice = rolled && { dice: (room.state?.flow.result && rolled.secret) || null };
    return [
      {
        at,
        ...(seating && { seating }),
        ...(notices.length > 0 && { notices }),
        ...dice,
        ...(facts && { facts }),
        ...(chat.length > 0 && { chat }),
      },
    ];
  });
  return {
    ...GAME_FILE,
    game: game.id,
    rules: game.version,
    seats: room.places.map(({ name, bot }) => ({ name, bot })),
    settings: room.settings,
    scenario: room.state?.scenario ?? {},
    ...(Object.keys(room.about).length > 0 && { about: room.about }),
    seal: room.seal,
    secret: room.state?.flow.result ? room.secret : null,
    inherited: room.inherited,
    whole: everything || !game.secrets,
    entries,
  };
}

/** The facts of a file's first entries, to carry on from. */
export const historyOf = (file: GameFile, entries: number = file.entries.length): Fact[][] =>
  file.entries.slice(0, entries).flatMap(({ facts }) => (facts ? [facts] : []));
