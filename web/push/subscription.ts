import { createSignal } from "solid-js";
import * as v from "valibot";
import { isUninstalledIos } from "#web/app/install.ts";
import { call, Unreachable } from "#web/connection/api.ts";
import { inTime } from "#web/storage/database.ts";
import type { Listing } from "#web/storage/library.ts";
import { persisted } from "#web/storage/persisted.ts";
import { currentSubscription, enrol, gamesToHearFrom } from "./enrol.ts";

/** "install": an iPhone or iPad, where only the installed app has push. */
export type PushState = "on" | "off" | "blocked" | "install" | "unsupported";

const [wanted, setWanted] = persisted("push", v.nullable(v.boolean()), null);
/** The endpoint that each game's room was last given. */
const [told, setTold] = persisted("push.told", v.record(v.string(), v.string()), {});
const [asked, askedAgain] = createSignal(undefined, { equals: false });
/** Checked against the server's key once for each opening of the page. */
let subscription: PushSubscription | undefined;

export function pushState(): PushState {
  asked();
  if (isUninstalledIos() && isSecureContext) return "install";
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window))
    return "unsupported";
  if (Notification.permission === "denied") return "blocked";
  return wanted() && Notification.permission === "granted" ? "on" : "off";
}

/** The offer has been taken up or turned down, so it is not made again. */
export const pushDecided = (): boolean => wanted() !== null;
export const declinePush = (): void => setWanted(false);

async function tellRooms(): Promise<void> {
  const games = await gamesToHearFrom();
  if (games.length === 0) return;
  subscription ??= await currentSubscription((await inTime(navigator.serviceWorker.ready)).pushManager);
  const current = subscription;
  const untold = games.filter(({ id }) => told()[id] !== current.endpoint);
  await Promise.all(
    untold.map(async (listing) => {
      await enrol(listing, current);
      setTold({ ...told(), [listing.id]: current.endpoint });
    }),
  );
}

let turn: Promise<unknown> = Promise.resolve();

/** One change of the subscription at a time. Each caller hears of its own failure. */
function inTurn(work: () => Promise<void>): Promise<void> {
  const done = turn.then(work);
  turn = Promise.allSettled([done]);
  return done;
}

/** Sees that every game over days can reach this phone, if the player wants that. The next call retries. */
export const renewPush = (): Promise<void> =>
  inTurn(async () => (pushState() === "on" ? tellRooms() : undefined)).catch((fault: unknown) => {
    if (!(fault instanceof Unreachable)) console.warn("Notifications were not renewed.", fault);
  });

/** Call it straight from a tap, or the browser will not ask. */
export async function startPush(): Promise<void> {
  const permission = await Notification.requestPermission();
  askedAgain();
  if (permission !== "granted") throw new Error("The browser did not allow notifications.");
  await inTurn(tellRooms).catch((fault: unknown) => {
    if (!(fault instanceof DOMException)) throw fault;
    throw new Error(`This browser could not reach its push service (${fault.message}).`);
  });
  setWanted(true);
}

/** It works with no signal: each room drops the subscription when the push service says that it is dead. */
export function stopPush(): Promise<void> {
  setWanted(false);
  return inTurn(async () => {
    subscription = undefined;
    setTold({});
    const registration = await navigator.serviceWorker.getRegistration();
    await (await registration?.pushManager.getSubscription())?.unsubscribe();
  });
}

/** Asks one game's room to send no more. */
export async function withdrawPush({ id, token }: Listing): Promise<void> {
  const { [id]: endpoint, ...others } = told();
  if (!endpoint) return;
  setTold(others);
  await call(`/games/${id}/push`, { method: "DELETE", token, json: { endpoint } });
}
