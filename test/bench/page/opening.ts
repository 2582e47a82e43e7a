import { suggest } from "#shared/engine/bots/bots.ts";
import { choicesOf } from "#shared/engine/prompts.ts";
import { Rng } from "#shared/engine/random/rng.ts";
import { viewOf } from "#shared/engine/state.ts";
import { tearsLikeRain } from "#shared/games/tears-like-rain/game.ts";
import { sizeOf } from "#shared/games/tears-like-rain/scenario/scenario.ts";
import { playPath } from "#shared/room/protocol/api.ts";
import { onTable } from "#shared/space/point.ts";
import { firstTo, sitDown } from "#test/kit/client.ts";
import { openUntil, slowDown } from "./phone.ts";

const ENTRIES = 2000;

/** The usual game ends within 400 entries. This one has as many figures, and no end once its soldier falls. */
const LONG = {
  villagers: { perGroup: 10 },
  soldiers: { rifles: 0, pistols: 1, mounted: 0 },
  ranges: { villager: 3600 },
  fewestSoldiers: 0,
  limits: { apply: false },
};

const DECISION = ".game-screen:has([data-figure]) .sheet-actions .button-primary:enabled";

/** Villagers wander, one order at a time, and never leave. */
function dawdle(view, rng) {
  const orders = choicesOf(tearsLikeRain, view).map(({ order }) => order);
  const idle = orders.filter(({ type }) => ["pick", "move", "attack"].includes(type));
  const staying = idle.filter(({ to }) => !to || onTable(to, sizeOf(view.scenario)));
  return staying.length > 0 ? rng.pick(staying) : suggest(tearsLikeRain, view);
}

/** Plays a real game until the record of the player `name` has 2,000 entries, and they have a decision. */
export async function playLongGame(server, name) {
  const options = { names: [name, "Bo"], scenario: LONG, settings: { hours: 24 } };
  const { id, clients } = await sitDown(server.url, tearsLikeRain, options);
  const rng = new Rng(1);
  const isOver = ({ room }) => room.state.flow.result;
  const isReady = ({ deciding, sync }) => deciding.length > 0 && sync.unsent === 0;
  for (;;) {
    const { replica } = await firstTo(clients, (each) => isReady(each) || isOver(each));
    if (isOver(replica)) throw new Error(`The long game ended after ${replica.items.length} entries`);
    if (replica === clients[0].replica && replica.items.length >= ENTRIES) break;
    const [seat] = replica.deciding;
    const refusal = replica.act(seat, dawdle(viewOf(replica.shown.state, seat), rng));
    if (refusal) throw new Error(refusal.why);
  }
  for (const client of clients) client.offline();
  return playPath(tearsLikeRain.id, id);
}

async function timeLoads(phone, path, selector, count) {
  const times = [];
  while (times.length < count) {
    const page = await phone.newTab();
    // Already on the site, so that the tab keeps its process, and the process its slowness.
    await page.goto(`${phone.origin}/favicon.svg`);
    await slowDown(page);
    times.push((await openUntil(page, phone.origin + path, selector)).drawn);
    await page.close();
  }
  return times;
}

/**
 * Opens a game once with signal, then with none in new, slowed tabs. Returns the milliseconds to each decision,
 * and to a page of the app that has no game.
 */
export async function timeOpenings(phone, path, count) {
  await phone.open(path);
  await phone.page.locator(DECISION).waitFor();
  await phone.tap("Show me the table");
  await phone.installed();
  await phone.page.close();
  await phone.context.setOffline(true);
  return {
    game: await timeLoads(phone, path, DECISION, count),
    empty: await timeLoads(phone, "/nowhere", ".page-centred", count),
  };
}
