import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { listOf } from "#shared/engine/scenario/fields.ts";
import { GAMES } from "#shared/games/list.ts";
import { HistorySchema } from "#shared/room/files/game-file.ts";
import { LoanId } from "#shared/room/nearby/terms.ts";
import { LIMITS } from "#shared/room/protocol/limits.ts";
import { ChatLine, FounderSchema, GameId, Name } from "#shared/room/protocol/rows.ts";
import { SettingsSchema } from "#shared/room/protocol/settings.ts";
import type { Opening } from "#shared/room/referee/opening.ts";
import { readJson } from "../bodies.ts";

const GAME_IDS = GAMES.map(({ id }) => id);

const NewGameSchema = v.object({
  game: v.picklist(GAME_IDS, `the games are ${GAME_IDS.join(", ")}`),
  sitters: listOf(FounderSchema, 32, "seats"),
  scenario: v.optional(v.looseObject({}), {}),
  settings: v.optional(SettingsSchema, {}),
  start: v.optional(v.boolean()),
  history: v.optional(HistorySchema),
  finished: v.optional(v.boolean()),
  origin: v.optional(
    v.object({
      loan: LoanId,
      from: v.optional(GameId),
      why: v.optional(v.pipe(v.string(), v.maxLength(LIMITS.chat))),
      chat: listOf(v.object({ name: Name, text: ChatLine }), LIMITS.entries, "lines"),
    }),
  ),
});

/** Run it in the room: a long history takes more than the 10 ms of CPU that the free plan gives the Worker. */
export async function readNewGame(request: Request, host: string): Promise<Opening & { game: string }> {
  const asked = await readJson(request, NewGameSchema, LIMITS.file);
  return { ...asked, host, secret: bytesToHex(randomBytes(32)), local: false };
}
