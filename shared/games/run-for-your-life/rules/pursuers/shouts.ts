import { INCH, type Point, within } from "#shared/space/point.ts";
import type { ChasePlay, Open, Pursuer } from "../../types.ts";
import { hunting, inSight } from "../sight.ts";
import { landOf } from "../terrain.ts";

export const SHOUT = 2 * INCH;
const CARRIES = 24 * INCH;

/** Where the runner was seen, and on which move. */
interface News {
  at: Point;
  move: number;
}

/** What a pursuer has to tell: what he sees, or else what was shouted to him for this move. */
export function newsOf(open: Open, me: Pursuer, relaying: boolean): News | undefined {
  if (me.sees && open.quarry) return { at: open.quarry.at, move: open.move };
  return relaying && me.mark ? { at: me.mark.at, move: me.news } : undefined;
}

/** Those in sight and earshot of a point who cannot see the runner, and have not had this news. */
export function listenersOf(open: Open, me: Pursuer, from: Point, news: News): Pursuer[] {
  return hunting(open).filter(
    (other) =>
      other.id !== me.id &&
      !other.sees &&
      other.news < news.move &&
      within(from, other.at, CARRIES) &&
      inSight(landOf(open), { at: from, aloft: me.aloft }, other),
  );
}

/** Whether he shouts, which is all that costs him anything. */
export function tryShout(play: ChasePlay, id: number, to: number, news: News): boolean {
  const { passed } = play.test({ check: "shout", subject: id, needs: { atLeast: 3 } });
  if (passed) play.emit({ type: "shouted", id, to, at: news.at, news: news.move });
  return passed;
}
