import { encryptNotification, vapidHeaders } from "@block65/webcrypto-web-push";
import type { Notice } from "#shared/room/protocol/api.ts";
import { messageOf } from "#shared/room/protocol/json.ts";
import { directoryOf, type Env } from "#worker/env.ts";
import type { Delivery, Subscription } from "./notifier.ts";
import type { VapidKeys } from "./vapid.ts";

const PATIENCE = 20_000;
/** Seconds for which a push service holds a notice for a phone that is off: the longest go. */
const TIME_TO_LIVE = 7 * 86_400;
/** A push service wants an https or mailto contact, and a laptop serving plain http has neither. */
const NO_CONTACT = "mailto:sandtable@example.com";

let keys: VapidKeys | undefined;

/** Retry-After is either seconds or a date. */
function waitAskedBy(response: Response): number {
  const asked = response.headers.get("retry-after") ?? "";
  return (/^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now()) || 0;
}

function deliveryOf(response: Response): Delivery {
  const { status } = response;
  if (status === 429 || status >= 500) return { outcome: "later", wait: waitAskedBy(response) };
  if (status === 404 || status === 410) return { outcome: "dead" };
  return { outcome: "done" };
}

/** Sends one notice, encrypted as in RFC 8291 and signed as in RFC 8292. It never throws. */
export async function deliver(env: Env, subscription: Subscription, notice: Notice): Promise<Delivery> {
  const { endpoint, origin } = subscription;
  try {
    keys ??= await directoryOf(env).vapidKeys();
    const target = { endpoint, keys: subscription.keys, expirationTime: null };
    const subject = origin.startsWith("https:") ? origin : NO_CONTACT;
    const response = await fetch(endpoint, {
      method: "POST",
      headers: {
        ...(await vapidHeaders(target, { ...keys, subject })).headers,
        "content-encoding": "aes128gcm",
        "content-type": "application/octet-stream",
        ttl: `${TIME_TO_LIVE}`,
        urgency: "high",
        // With a topic, a game's newer notice replaces one that has not yet reached the phone.
        topic: notice.id.slice(0, 32),
      },
      // Firefox on Android refuses a notice that is padded to 4,096 bytes, as the library's are by default.
      body: await encryptNotification(target, new TextEncoder().encode(JSON.stringify(notice)), {
        pad: false,
      }),
      redirect: "manual",
      signal: AbortSignal.timeout(PATIENCE),
    });
    const said = (await response.text()).slice(0, 200);
    // The rest of the endpoint names a device, so it stays out of the log.
    const service = new URL(endpoint).host;
    if (!response.ok)
      console.error(`${service} refused a notice with status ${response.status}: ${JSON.stringify(said)}`);
    return deliveryOf(response);
  } catch (thrown) {
    console.error(`A notice could not be sent: ${messageOf(thrown)}`);
    return { outcome: "later", wait: 0 };
  }
}
