// Sandtable against boardgame.io, on the small game.
import { setTimeout as sleep } from "node:timers/promises";
import { sum } from "#shared/engine/lists.ts";
import { Wifi } from "#test/kit/wifi.ts";
import { built, startWorker } from "./built.ts";
import { atLeast, atMost, inTurn, median, stated, timed, times } from "./figures.ts";
import { startFloor } from "./floor-venue.ts";
import { Match } from "./match.ts";
import { startPeer } from "./peer/venue.ts";
import { GO, SEATS, seatAt } from "./small-game.ts";

const LONG = 2000;
const MISSED = 10;
const ROUND = SEATS * GO;
/** Milliseconds before a timed order: enough for the peer to finish storing the last. */
const BREATH = 15;

/** A row's figure for us, and the better of the peer's two. */
const least = ([ours, ...peers]) => [ours, Math.min(...peers)];
const most = ([ours, ...peers]) => [ours, Math.max(...peers)];

/** The mean of the bytes that an order sends to each of the three players who did not give it. */
async function bytesToWatcher(venue, deflate) {
  const links = await inTurn(times(SEATS, Number), () => Wifi.start(venue));
  const match = await Match.start(venue, { urls: links.map(({ url }) => url), deflate });
  await match.play(GO);
  let bytes = 0;
  for (let order = 0; order < 4 * ROUND; order++) {
    const watchers = links.toSpliced(seatAt(match.played), 1);
    const received = () => sum(watchers.map((link) => link.bytes.down));
    const before = received();
    await match.play();
    bytes += received() - before;
  }
  match.finish();
  await Promise.all(links.map((link) => link.close()));
  return bytes / (4 * ROUND * (SEATS - 1));
}

async function watcherRows(venues) {
  const [plain, plainPeer] = least(await inTurn(venues, (venue) => bytesToWatcher(venue, false)));
  const [small, smallPeer] = least(await inTurn(venues, (venue) => bytesToWatcher(venue, true)));
  return [
    atMost("Bytes to a watcher per order, uncompressed", "bytes", plain, plainPeer / 2, plainPeer),
    atMost("Bytes to a watcher per order, deflated", "bytes", small, smallPeer, smallPeer),
  ];
}

/** Both directions, from the first byte of the handshake until the client has caught up. */
async function bytesToRejoin(venue, match, deflate) {
  const seat = seatAt(match.played + 2 * GO);
  match.disconnect(seat);
  await match.play(MISSED);
  // A client that rejoins the peer before it has stored the last order never hears of that order.
  await sleep(20 * BREATH);
  const link = await Wifi.start(venue);
  await match.connect(seat, link.url, deflate);
  const bytes = link.bytes.up + link.bytes.down;
  match.disconnect(seat);
  await link.close();
  await match.connect(seat, venue.url, false);
  return bytes;
}

async function timeOrder(match) {
  await sleep(BREATH);
  return timed(() => match.play());
}

/** The venues take turns order by order, so that whatever else the machine does falls on all alike. */
async function latencyRows(venues, floor) {
  const matches = await inTurn([floor, ...venues], Match.start);
  const rounds = await inTurn(times(4 * ROUND, Number), () => inTurn(matches, timeOrder));
  const [bare, ...others] = matches.map((_, venue) => median(rounds.map((round) => round[venue])));
  for (const match of matches) match.finish();
  const [ours, peer] = least(others);
  return [
    atMost("Order until all four see it, p50", "ms", ours, peer, peer),
    atMost("The same, against twice the bare Durable Object's", "ms", ours, 2 * bare),
  ];
}

/** A long game's orders alternate with orders 5 to 16 of one new game after another. */
async function slowdown(venue, old) {
  const [early, late] = [[], []];
  for (let game = 0; game < 8; game++) {
    const young = await Match.start(venue);
    await young.play(4);
    for (let order = 0; order < GO; order++) {
      early.push(await timeOrder(young));
      late.push(await timeOrder(old));
    }
    young.finish();
  }
  return median(late) / median(early);
}

async function longGame(venue) {
  const match = await Match.start(venue);
  const rate = (LONG - MISSED) / ((await timed(() => match.play(LONG - MISSED))) / 1000);
  const rejoin = await bytesToRejoin(venue, match, false);
  const deflated = await bytesToRejoin(venue, match, true);
  const growth = await slowdown(venue, match);
  match.finish();
  return { rate, rejoin, deflated, growth };
}

async function longGameRows(venues) {
  const games = await inTurn(venues, longGame);
  const [rejoin, rejoinPeer] = least(games.map((game) => game.rejoin));
  const [small, smallPeer] = least(games.map((game) => game.deflated));
  const [growth, growthPeer] = least(games.map((game) => game.growth));
  const [rate, ratePeer] = most(games.map((game) => game.rate));
  return [
    atMost("Bytes to rejoin after missing 10 of 2,000 orders", "bytes", rejoin, rejoinPeer / 50, rejoinPeer),
    atMost("The same, deflated", "bytes", small, smallPeer, smallPeer),
    atMost("Latency at order 2,000 against order 10", "times", growth, 1.2, growthPeer),
    atLeast("Durable orders a second, one room", "orders/s", rate, 4 * ratePeer, ratePeer),
  ];
}

async function rateOfRooms(venue, rooms, burst) {
  const matches = await inTurn(times(rooms, Number), () => Match.start(venue));
  const took = await timed(() => Promise.all(matches.map((match) => match.play(ROUND, burst))));
  for (const match of matches) match.finish();
  return (rooms * ROUND) / (took / 1000);
}

/** The venues take turns, three times over, and each keeps its median: one round is over in a few seconds. */
async function manyRoomsRows(venues, floor) {
  const rates = async (among, burst) => {
    const round = () => inTurn(among, (venue) => rateOfRooms(venue, 50, burst));
    const rounds = await inTurn(times(3, Number), round);
    return among.map((_, venue) => median(rounds.map((rate) => rate[venue])));
  };
  const [bare, ...others] = await rates([floor, ...venues], 1);
  const [single, singlePeer] = most(others);
  const [goes, goesPeer] = most(await rates(venues, GO));
  return [
    atLeast("Durable orders a second, 50 rooms, a go at a time", "orders/s", goes, 3 * goesPeer, goesPeer),
    atLeast("The same, an order at a time", "orders/s", single, 2.5 * singlePeer, singlePeer),
    stated("The same, on the bare Durable Object", "orders/s", bare),
  ];
}

/** Without the page, whose router in Miniflare would relay each message as the floor's are not. */
const startOurs = () => startWorker("test/bench/worker.ts", { options: { assets: undefined } });

/** Starts the servers, and gives each a few hundred orders so that no row times a compiler. */
async function withVenues(measure) {
  const running = [];
  try {
    for (const start of [startOurs, startPeer, startFloor]) {
      running.push(await start());
    }
    const [{ port, url }, peer, floor] = running;
    const venues = [{ port, url, open: () => built.openRoom(url) }, ...peer.venues];
    for (const venue of [...venues, floor]) await rateOfRooms(venue, 10, 1);
    return await measure(venues, floor);
  } finally {
    for (const server of running) await server.close();
  }
}

export const bytes = () => withVenues(watcherRows);
export const latency = () => withVenues(latencyRows);
export const long = () => withVenues(longGameRows);
export const rooms = () => withVenues(manyRoomsRows);
