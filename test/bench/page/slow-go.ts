import { setTimeout as sleep } from "node:timers/promises";
import { tearsLikeRain } from "#shared/games/tears-like-rain/game.ts";
import { playPath } from "#shared/room/protocol/api.ts";
import { playUntil, sitDown } from "#test/kit/client.ts";
import { Wifi } from "#test/kit/wifi.ts";
import { withPhone } from "./phone.ts";

/** Milliseconds from one tap to the next: a player who takes every suggestion at once. */
const PACE = 500;

/**
 * Plays Ann's first go against another person, with fair dice, by tapping the main button. Returns the
 * milliseconds from her first tap until her rival sees that the go is his.
 */
export async function timeGo(server, browser, roundTrip) {
  const { id, clients } = await sitDown(server.url, tearsLikeRain, { names: ["Ann", "Bo"] });
  const [ann, bo] = clients;
  const mine = ann.replica.seats;
  const isAnns = () => mine.includes(bo.replica.room.state.flow.go.seat);
  await playUntil(clients, () => isAnns() && bo.replica.room.state.flow.go.number > 0);
  ann.offline();
  const wifi = await Wifi.start(server);
  try {
    return await withPhone(browser, wifi.url, { name: "Ann" }, async (phone) => {
      await phone.open(playPath(tearsLikeRain.id, id));
      await phone.page.locator(".sheet-actions .button-primary:enabled").waitFor();
      wifi.delay = roundTrip / 2;
      const began = performance.now();
      const ended = bo.until(() => !isAnns()).then(() => performance.now());
      while (isAnns()) {
        if (performance.now() - began > 120_000)
          throw new Error(`The go is stuck: ${(await phone.screen()).sheet}`);
        await sleep((await phone.tapMain()) ? PACE : 20);
      }
      return (await ended) - began;
    });
  } finally {
    bo.offline();
    await wifi.close();
  }
}
