import { best } from "#shared/engine/lists.ts";
import { along, bearingOf } from "#shared/space/bearing.ts";
import type { Action, Figure, Play, Table } from "../types.ts";
import { closest, enemiesOf, fighters, isFighting, paceOf, profileOf } from "./figures.ts";
import { leave } from "./harm.ts";
import { spaceOf } from "./space.ts";
import { takeTest } from "./tests.ts";

export const WAIT: Action = { type: "wait" };

/** A full move straight away from the nearest enemy. */
export function retreatOf(table: Table, figure: Figure): Action {
  const [enemy] = closest(figure.at, enemiesOf(table, figure), 1);
  const away = enemy && along(figure.at, bearingOf(enemy.at, figure.at), paceOf(table, figure));
  return away ? { type: "move", to: spaceOf(table).snap(table, away) } : WAIT;
}

/** Tests a figure that is shaken. If it fails, this is what it does instead of its action. */
export function testMorale(play: Play, figure: Figure): Action | undefined {
  if (!figure.shaken) return undefined;
  const passed = takeTest(play, { test: "morale", figure }) === "passed";
  play.emit({ type: "morale", who: figure.id, passed });
  if (passed) return undefined;
  const { failure } = play.scenario.nerve;
  if (failure === "flees") leave(play, figure, "fled");
  return failure === "retreats" ? retreatOf(play, figure) : WAIT;
}

/** At the end of a turn, a side that has lost enough is tested through its leader, or else its dearest figure. */
export function testSides(play: Play): void {
  const { sides, nerve } = play.scenario;
  if (nerve.morale !== "side") return;
  for (const side of sides.keys()) {
    const all = play.open.figures.filter((figure) => figure.side === side);
    const lost = all.filter(({ status }) => status === "out" || status === "fled").length;
    const rank = (figure: Figure): number =>
      Number(profileOf(play, figure).leader) * 10_000 + profileOf(play, figure).cost;
    const figure = best(all.filter(isFighting), rank);
    if (!figure || lost * 100 < nerve.breaksAt * all.length) continue;
    const passed = takeTest(play, { test: "morale", figure }) === "passed";
    play.emit({ type: "side-morale", side, passed });
    if (!passed) for (const other of fighters(play)) if (other.side === side) leave(play, other, "fled");
  }
}
