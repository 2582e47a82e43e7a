import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import type { GameFile } from "#shared/room/files/game-file.ts";
import { type Created, type NewGame, playPath, type Statuses } from "#shared/room/protocol/api.ts";
import { SettingsSchema } from "#shared/room/protocol/settings.ts";
import { call, callJson, Refused } from "#web/connection/api.ts";
import { callLocal } from "#web/connection/local/link.ts";
import { clearStore } from "#web/storage/game-store.ts";
import { isLocal, unlist } from "#web/storage/library.ts";
import { forgetPersistedOf } from "#web/storage/persisted.ts";
import { ownToken, tokenFor } from "#web/storage/player.ts";

/** The patience for a request that carries a whole game. */
export const LONG_GAME = 60_000;

/** Makes a room, and returns the path of its page. */
export async function createOnline(wanted: NewGame, patience?: number): Promise<string> {
  const { id } = await callJson<Created>("/games", { token: ownToken(), json: wanted, patience });
  return playPath(wanted.game, id);
}

/** Makes a game that needs no network, and returns the path of its page. */
export async function createLocal(
  { game, settings, scenario = {}, ...wanted }: NewGame,
  prefix = "local-",
): Promise<string> {
  const id = `${prefix}${bytesToHex(randomBytes(8))}`;
  const secret = bytesToHex(randomBytes(32));
  // A countdown on one phone has to allow for handing the phone over.
  const chosen = v.parse(SettingsSchema, { countdown: 30, ...settings });
  await callLocal({
    type: "create",
    token: ownToken(),
    id,
    game,
    opening: { ...wanted, scenario, secret, local: true, settings: chosen },
  });
  // This phone is now the only copy, so the browser should not clear it to make room.
  void navigator.storage?.persist?.();
  return playPath(game, id);
}

/** The referee's own file of a game. Once the game is over, it holds every secret. */
export async function fileOf(id: string, patience?: number): Promise<GameFile> {
  if (!isLocal(id)) return callJson<GameFile>(`/games/${id}/file`, { token: await tokenFor(id), patience });
  const file = await callLocal({ type: "file", id });
  if (!file) throw new Error("The game could not be read.");
  return file;
}

/** Whether the server says that it has no such game. With no answer, it is taken to be there. */
export const isGone = (id: string): Promise<boolean> =>
  callJson<Statuses>("/games/status", { token: ownToken(), json: { ids: [id] } }).then(
    ({ games }) => games[id] === "gone",
    () => false,
  );

/** Removes a game from this phone. */
export async function forgetGame(id: string): Promise<void> {
  forgetPersistedOf(id);
  await Promise.all([unlist(id), clearStore(id)]);
}

/** Removes a game for everyone. Only its host can. */
export async function deleteGame(id: string): Promise<void> {
  if (isLocal(id)) return;
  try {
    await call(`/games/${id}`, { method: "DELETE", token: await tokenFor(id) });
  } catch (fault) {
    if (!(fault instanceof Refused && fault.status === 404)) throw fault;
  }
}
