import { expect } from "vitest";
import { tearsLikeRain } from "#shared/games/tears-like-rain/game.ts";
import { playPath } from "#shared/room/protocol/api.ts";
import { api, sitDown } from "#test/kit/client.ts";
import { tokenOf } from "#test/kit/table.ts";
import { playUntil } from "./kit.ts";

/** A game of Tears like Rain that ends after a few goes. */
export const shortGame = (goes) => ({
  table: { length: 2400, width: 1600 },
  ground: { hill: 1, trees: 1, rocks: 1, tipi: 2 },
  limits: { goes },
});

/** Starts a game through the API, with dice on trust unless `settings` are given, and opens it on a phone a name. */
export async function seated(
  hall,
  { game = tearsLikeRain, names = ["Ann", "Bo"], scenario = shortGame(20), device, before, ...rest } = {},
) {
  const { url } = hall.server;
  // A live table would send staged orders by itself after a few minutes, which a slow machine could take.
  const { id, clients } = await sitDown(url, game, {
    names,
    scenario,
    settings: { hours: 24, dice: "phone" },
    ...rest,
  });
  for (const client of clients) client.offline();
  const phones = [];
  for (const name of names) {
    const phone = await hall.phone(name, { ...device, kept: { [`link.${id}`]: true } });
    await phone.open("/favicon.svg");
    await phone.page.evaluate(
      (token) => localStorage.setItem("sandtable.1.token", JSON.stringify(token)),
      tokenOf(name),
    );
    await before?.(phone);
    await phone.open(playPath(game.id, id));
    await phone.page.locator(".game-screen").waitFor();
    phones.push(phone);
  }
  const file = async () => (await api(url, "GET", `/games/${id}/file`)).json();
  /** How many goes the room has seen begin. */
  const goes = async () =>
    (await file()).entries.flatMap(({ facts = [] }) => facts).filter(({ type }) => type === "$go").length;
  return { id, phones, file, goes };
}

/** Waits until a phone has a decision, and returns it with the others after it. */
export async function byTurn(phones) {
  let first = -1;
  const find = async () => {
    first = (await Promise.all(phones.map((phone) => phone.deciding()))).indexOf(true);
    return first;
  };
  await expect.poll(find).not.toBe(-1);
  return [phones[first], ...phones.toSpliced(first, 1)];
}

/** Plays a phone that has no signal as far as it can go. */
export const playOffline = (phone) =>
  playUntil([phone], {
    done: async () => /^(Waiting for signal|Your plan is ready)/.test((await phone.screen()).title),
  });

export const ALL_SENT = /^(Live with|Saved and sent)/;
