import { expect } from "vitest";
import { aimedCamera, loopbackOnly } from "./hardware.ts";

/** Gives a phone a camera, and wifi on which it can or cannot see its friends. */
export const equip =
  ({ apart = false } = {}) =>
  async ({ context }) => {
    await context.grantPermissions(["camera"]);
    await context.addInitScript(aimedCamera);
    await context.addInitScript(loopbackOnly, { apart });
  };

const codeOn = ({ page }) => page.getByRole("img", { name: "This phone's code" });

/** The pixels of each frame of the code on a phone's screen. */
export async function framesOn(phone) {
  const code = codeOn(phone);
  const count = Number(await code.getAttribute("data-frames"));
  const frames = [];
  for (let frame = 0; frame < count; frame++) {
    if (count > 1) await phone.page.locator(".nearby-frame").click();
    frames.push((await code.screenshot()).toString("base64"));
  }
  return frames;
}

/** Holds some frames before a phone's camera, in turn, until `done`. */
export async function hold(phone, frames, done) {
  let turn = 0;
  const look = async () => {
    await phone.page.evaluate((png) => window.see(png), frames[turn++ % frames.length]);
    await phone.page.waitForTimeout(400);
    return done(await phone.screen());
  };
  await expect.poll(look, { interval: 1, message: `${phone.name}'s scan` }).toBeTruthy();
  await phone.page.evaluate(() => window.see());
}

/** One phone scans another's code. It returns the frames. */
export async function scan(reader, shower, done) {
  const frames = await framesOn(shower);
  await hold(reader, frames, done);
  reader.scans = (reader.scans ?? 0) + 1;
  return frames;
}

export const closed = ({ dialog }) => dialog === "";

/** A guest scans the referee's offer and agrees, and the referee scans the answer. */
export async function agree(guest, referee, done, button = "Agree") {
  await scan(guest, referee, ({ dialog }) => /will referee/.test(dialog));
  await guest.tap(button);
  await scan(referee, guest, done);
}
