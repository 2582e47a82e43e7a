import { pack, unpack } from "#shared/room/protocol/packing.ts";
import { inTime } from "#web/storage/database.ts";
import { call, Unreachable } from "./api.ts";

/** Sends a room some messages by HTTP, and resolves with those that it sent back. */
export async function exchangeMessages(
  id: string,
  token: string,
  messages: readonly Uint8Array[],
  patience?: number,
): Promise<Uint8Array[]> {
  const path = `/games/${encodeURIComponent(id)}/sync`;
  const response = await call(path, { token, bytes: pack(messages), patience });
  const answers = unpack(new Uint8Array(await inTime(response.arrayBuffer())));
  if (!answers) throw new Unreachable();
  return answers;
}
