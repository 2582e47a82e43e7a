import type { PushKey } from "#shared/room/protocol/api.ts";
import { call, callJson } from "#web/connection/api.ts";
import { allListings, type Listing } from "#web/storage/library.ts";

/** My games that should send notices: those over days that are still to be played. */
export async function gamesToHearFrom(): Promise<Listing[]> {
  return (await allListings()).filter(({ overDays, phase, gone }) => overDays && phase !== "over" && !gone);
}

/** This browser's subscription under the server's present key. One made under another key is replaced. */
export async function currentSubscription(manager: PushManager): Promise<PushSubscription> {
  const { key } = await callJson<PushKey>("/push/key");
  const bytes = Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (letter) =>
    letter.charCodeAt(0),
  );
  const held = await manager.getSubscription();
  if (held && String(new Uint8Array(held.options.applicationServerKey ?? [])) === String(bytes)) return held;
  await held?.unsubscribe();
  return manager.subscribe({ userVisibleOnly: true, applicationServerKey: bytes });
}

export async function enrol({ id, token }: Listing, subscription: PushSubscription): Promise<void> {
  await call(`/games/${id}/push`, { method: "PUT", token, json: subscription.toJSON() });
}
