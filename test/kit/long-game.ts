import { suggest } from "#shared/engine/bots/bots.ts";
import { choicesOf } from "#shared/engine/prompts.ts";
import { Rng } from "#shared/engine/random/rng.ts";
import { viewOf } from "#shared/engine/state.ts";
import { tearsLikeRain } from "#shared/games/tears-like-rain/game.ts";
import { sizeOf } from "#shared/games/tears-like-rain/scenario/scenario.ts";
import { playPath } from "#shared/room/protocol/api.ts";
import { onTable } from "#shared/space/point.ts";
import { firstTo, sitDown } from "./client.ts";

/** The usual game ends within 400 entries. This one has as many figures, and no end once its soldier falls. */
const LONG = {
  villagers: { perGroup: 10 },
  soldiers: { rifles: 0, pistols: 1, mounted: 0 },
  ranges: { villager: 3600 },
  fewestSoldiers: 0,
  limits: { apply: false },
};

/** Villagers wander, one order at a time, and never leave. */
function dawdle(view, rng) {
  const orders = choicesOf(tearsLikeRain, view).map(({ order }) => order);
  const idle = orders.filter(({ type }) => ["pick", "move", "attack"].includes(type));
  const staying = idle.filter(({ to }) => !to || onTable(to, sizeOf(view.scenario)));
  return staying.length > 0 ? rng.pick(staying) : suggest(tearsLikeRain, view);
}

/** Plays a real game until the record of the player `name` has so many entries, and they have a decision. */
export async function playLongGame(server, name, entries) {
  const options = { names: [name, "Bo"], scenario: LONG, settings: { hours: 24 } };
  const { id, clients } = await sitDown(server.url, tearsLikeRain, options);
  const rng = new Rng(1);
  const isOver = ({ room }) => room.state.flow.result;
  const isReady = ({ deciding, sync }) => deciding.length > 0 && sync.unsent === 0;
  for (;;) {
    const { replica } = await firstTo(clients, (each) => isReady(each) || isOver(each));
    if (isOver(replica)) throw new Error(`The long game ended after ${replica.items.length} entries`);
    if (replica === clients[0].replica && replica.items.length >= entries) break;
    const [seat] = replica.deciding;
    const refusal = replica.act(seat, dawdle(viewOf(replica.shown.state, seat), rng));
    if (refusal) throw new Error(refusal.why);
  }
  for (const client of clients) client.offline();
  return playPath(tearsLikeRain.id, id);
}
