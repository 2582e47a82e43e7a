import { GAMES } from "#shared/games/list.ts";
import { atLeast, atMost, inTurn, stated } from "#test/bench/figures.ts";
import { fixedDice } from "#test/browser/kit.ts";
import { playLongGame } from "#test/kit/long-game.ts";
import { TestServer } from "#test/kit/server.ts";
import { followInvitation } from "./lobby.ts";
import { timeOpenings } from "./opening.ts";
import { panRate, playbackRate } from "./panning.ts";
import { launchBrowser, percentile, withPhone } from "./phone.ts";
import { timeGo } from "./slow-go.ts";
import { slowLink } from "./slow-link.ts";
import { directTap, timePeerTaps, timeTaps } from "./taps.ts";

const TAPS = 60;
const ROUND_TRIP = 2000;

async function lobbyRows(server, browser) {
  const visits = [];
  for (const game of GAMES) {
    const link = await slowLink(server.port, { kilobits: 400, roundTrip: 400 });
    const visit = withPhone(browser, link.url, { name: "Bo", offline: true }, (phone) =>
      followInvitation(server, phone, game),
    );
    visits.push(await visit.finally(link.close));
  }
  const worst = (measure) => Math.max(...visits.map((visit) => visit[measure]));
  return [
    atMost("Invitation to lobby: gzipped script and style, worst game", "KB", worst("kilobytes"), 130),
    atMost("Invitation to lobby at 400 kbit/s and 400 ms, worst game", "s", worst("seconds"), 5),
  ];
}

/** The p95 of the peer's taps, and of each game's. */
async function tapTimes(server, onPhone, tapAt) {
  const p95 = async (time) => percentile(await onPhone({}, time), 0.95);
  const peer = await p95((phone) => timePeerTaps(phone, TAPS, tapAt));
  const games = await inTurn(GAMES, (game) => p95((phone) => timeTaps(server, phone, game, TAPS, tapAt)));
  return { peer, games };
}

async function tapRows(server, onPhone) {
  const [held, direct] = [await tapTimes(server, onPhone), await tapTimes(server, onPhone, directTap)];
  const row = (name, time, { peer }) => atMost(name, "ms", time, Math.max(56, 1.5 * peer), peer);
  return [
    ...GAMES.map(({ name }, nth) => row(`Tap to paint, p95, CPU slowed 4x: ${name}`, held.games[nth], held)),
    row("The same with no hold by DevTools, worst game", Math.max(...direct.games), direct),
  ];
}

async function slowedRows(server, browser) {
  const onPhone = (options, use) => withPhone(browser, server.url, { name: "Ann", ...options }, use);
  const rows = await tapRows(server, onPhone);
  const rate = await onPhone({}, (phone) => panRate(server, phone));
  const playback = await onPhone({}, (phone) => playbackRate(server, phone));
  const path = await playLongGame(server, "Ann", 2000);
  const openings = await onPhone({ offline: true }, (phone) => timeOpenings(phone, path, 3));
  return [
    ...rows,
    atLeast("Panning with the most figures, CPU slowed 4x", "frames/s", rate, 50),
    atLeast("Playing back a go with the most figures, CPU slowed 4x", "frames/s", playback, 50),
    atMost("Opening a 2,000-entry game offline, CPU slowed 4x", "ms", percentile(openings.game, 0.5), 1000),
    stated("The same for a page of the app with no game", "ms", percentile(openings.empty, 0.5)),
  ];
}

async function slowGoRow(server, browser) {
  const extra = (await timeGo(server, browser, ROUND_TRIP)) - (await timeGo(server, browser, 0));
  return atMost("What a 2 s round trip adds to a go by taps", "round trips", extra / ROUND_TRIP, 2);
}

/** The page's rows of the benchmark: Chromium against the production build on workerd. */
export async function pageRows() {
  const server = await TestServer.start({ edits: fixedDice("bench") });
  try {
    const browser = await launchBrowser();
    try {
      return [
        ...(await lobbyRows(server, browser)),
        ...(await slowedRows(server, browser)),
        await slowGoRow(server, browser),
      ];
    } finally {
      await browser.close();
    }
  } finally {
    await server.close();
  }
}
