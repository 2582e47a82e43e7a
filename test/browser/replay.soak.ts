import { expect, test } from "vitest";
import { GAMES } from "#shared/games/list.ts";
import { playBotGame } from "#shared/lab/bot-game.ts";
import { momentAfter } from "#shared/room/files/moments.ts";
import { seatsFor } from "#test/kit/seats.ts";
import { useHall } from "./kit.ts";

const hall = useHall();

/** Winds to every step, leaping from end to end as a dragged scrubber can. It runs in the page. */
function visitEveryStep(scrubber) {
  const last = Number(scrubber.max);
  const steps = Array.from({ length: last + 1 }, (_, n) => (n % 2 ? last - (n - 1) / 2 : n / 2));
  const moments = steps.map((step) => {
    scrubber.value = step;
    scrubber.dispatchEvent(new Event("input", { bubbles: true }));
    return [step, Number.parseInt(document.querySelector(".replay")?.dataset.moment, 10)];
  });
  return moments.sort(([a], [b]) => a - b).map(([, moment]) => moment);
}

test.each(GAMES)("every step of a bot game of $name can be drawn", async (game) => {
  const { file } = playBotGame(game, {}, Array(seatsFor(game).min).fill("advise"), "replay");
  const phone = await hall.phone("Ann");
  await phone.open("/import");
  await phone.page.locator("input[type=file]").setInputFiles({
    name: "game.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(file)),
  });
  await phone.page.getByRole("slider").waitFor();
  for (const view of game.secrets ? [undefined, "As a spectator saw it"] : [undefined]) {
    if (view) for (const name of ["Menu", "Whose view", view, "Close"]) await phone.tap(name);
    const moments = await phone.page.getByRole("slider").evaluate(visitEveryStep);
    expect(moments.filter(Number.isNaN)).toEqual([]);
    expect(moments.length).toBeGreaterThan(10);
    expect(moments).toEqual(moments.toSorted((a, b) => a - b));
    expect(moments.at(-1)).toBe(Number.parseInt(momentAfter(file, file.entries.length), 10));
  }
});
