import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkScenario } from "#shared/engine/scenario/scenario.ts";
import { GAMES } from "#shared/games/list.ts";
import { playBotGame } from "#shared/lab/bot-game.ts";
import { gameOfScenario } from "#shared/room/files/scenario-file.ts";
import { parseScenarioText, readScenario } from "#shared/room/files/scenario-reader.ts";
import { playPath } from "#shared/room/protocol/api.ts";
import { api, playUntil, TestClient } from "#test/kit/client.ts";
import { seatsFor } from "#test/kit/seats.ts";
import { useHall } from "./kit.ts";
import { ALL_SENT } from "./seated.ts";

const hall = useHall();
const fixtures = join(import.meta.dirname, "../fixtures");
const gameNamed = (id) => GAMES.find((game) => game.id === id);

// `npm run soak -- stored` writes a folder for a release that has none.
describe.each(readdirSync(fixtures).filter((name) => name.startsWith("release-")))(
  "what %s stored",
  (release) => {
    const folder = join(fixtures, release);

    test.each(readdirSync(folder).filter((name) => name.endsWith(".scenario.json")))(
      "%s opens whole, and is played",
      (name) => {
        const typed = parseScenarioText(readFileSync(join(folder, name))).value;
        const file = readScenario(gameOfScenario(typed.value, GAMES).value, typed).value;
        const game = gameNamed(file.game);
        expect(checkScenario(game, file.scenario, seatsFor(game).min)).toMatchObject({
          ok: true,
          scenario: file.scenario,
        });
        expect(
          playBotGame(game, file.scenario, Array(seatsFor(game).min).fill("advise"), name).state.flow.result,
        ).not.toBeNull();
      },
    );

    test("a phone's unsent orders reach its rooms' databases, and every game plays on to its end", async () => {
      const { local, online, storage } = JSON.parse(readFileSync(join(folder, "phone.json"), "utf8"));
      await hall.server.stop();
      cpSync(join(folder, "rooms"), hall.server.dataDir, { recursive: true });
      await hall.server.restart();
      const phone = await hall.phone("Ann", {
        storage,
        kept: Object.fromEntries(online.map(({ id }) => [`link.${id}`, true])),
      });
      await phone.open(local.path);
      await expect.poll(() => phone.table()).toEqual(local.table);
      await expect.poll(() => phone.deciding()).toBe(true);

      for (const { game, id } of online) {
        const entries = async () =>
          (await (await api(hall.server.url, "GET", `/games/${id}/file`, { as: "Ann" })).json()).entries
            .length;
        const before = await entries();
        await phone.open(playPath(game, id));
        await expect.poll(entries).toBeGreaterThan(before);
        await phone.sees("sync", ALL_SENT);
        // The Gunfight that 0.2.0 stored is decided before its plan runs out.
        const cutShort = release === "release-0.2.0" && game === "gunfight";
        const report = cutShort
          ? "Your plan: 3 orders played, 4 set aside. The game ended first.Details"
          : "";
        expect((await phone.screen()).notices).toBe(report);
        await phone.page.goto("about:blank");
        const elsewhere = await new TestClient(hall.server.url, gameNamed(game), id, "Ann").online();
        await playUntil([elsewhere]);
        expect(elsewhere.offline().replica.setAside).toHaveLength(cutShort ? 4 : 0);
      }
    });
  },
);
