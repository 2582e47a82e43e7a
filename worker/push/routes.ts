import { encryptNotification } from "@block65/webcrypto-web-push";
import { Hono } from "hono";
import * as v from "valibot";
import type { PushKey, PushTarget } from "#shared/room/protocol/api.ts";
import { readJson } from "#worker/bodies.ts";
import { directoryOf } from "#worker/env.ts";
import { granted, refusal } from "#worker/refusals.ts";
import { type App, roomCalled, whoCalls } from "#worker/routes/requests.ts";

/** Those of Chrome and Chromium, Firefox, Safari and Edge. The room will call no other host. */
const SERVICES =
  /^(fcm\.googleapis\.com|jmt17\.google\.com|[\w.-]+\.(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;

function isKnownService(endpoint: string): boolean {
  const url = new URL(endpoint);
  return url.protocol === "https:" && SERVICES.test(url.host) && !url.username && !url.password;
}

const Endpoint = v.pipe(v.string(), v.maxLength(1024));
const Key = v.pipe(v.string(), v.maxLength(128));

const TargetSchema = v.object({
  endpoint: v.pipe(
    Endpoint,
    v.url("it must be a URL"),
    v.check(isKnownService, "it must be an https address at a known push service"),
  ),
  keys: v.object({ p256dh: Key, auth: Key }),
});

const canEncryptTo = (target: PushTarget): Promise<boolean> =>
  encryptNotification({ ...target, expirationTime: null }, new Uint8Array()).then(
    () => true,
    () => false,
  );

export const push: Hono<App> = new Hono<App>()
  .get("/push/key", async (c) =>
    c.json({ key: (await directoryOf(c.env).vapidKeys()).publicKey } satisfies PushKey),
  )
  .put("/games/:id/push", async (c) => {
    const target = await readJson(c.req.raw, TargetSchema);
    if (!(await canEncryptTo(target))) {
      return refusal({
        cause: "unreadable",
        why: "The subscription's keys are not a P-256 point and a 16-byte secret.",
      });
    }
    granted(await roomCalled(c).subscribe(whoCalls(c), target, new URL(c.req.url).origin));
    return c.body(null, 204);
  })
  .delete("/games/:id/push", async (c) => {
    const { endpoint } = await readJson(c.req.raw, v.object({ endpoint: Endpoint }));
    granted(await roomCalled(c).unsubscribe(whoCalls(c), endpoint));
    return c.body(null, 204);
  });
