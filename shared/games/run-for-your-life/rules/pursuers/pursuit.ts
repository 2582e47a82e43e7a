// Carries out a pursuer's plan, a leg at a time. A leg ends early only at something that he notices.
import { at } from "#shared/engine/lists.ts";
import { along } from "#shared/space/bearing.ts";
import { endOf, firstContact, type Path, pathLength, walk } from "#shared/space/path.ts";
import { INCH, type Point, within } from "#shared/space/point.ts";
import { isNear } from "#shared/space/shape.ts";
import { type ChasePlay, FATAL, type Pace, type Pursuer, RUNNER } from "../../types.ts";
import { CONTACT } from "../combat/fight.ts";
import { hurl, THROW_RANGE } from "../combat/throwing.ts";
import { inReach, pursuerFigure, THE_RUNNER } from "../figures.ts";
import type { Aim } from "../orders.ts";
import { CLIMB, climbDown, climbTo, topOf } from "../runner/heights.ts";
import { inSight } from "../sight.ts";
import { ADJACENT, isWater, type Land, landOf, routeTo } from "../terrain.ts";
import type { Plan } from "./automaton.ts";
import { isKeen, keepsTrail, search, speedOf } from "./paces.ts";
import { discover, look, lurksNear, noticeBodies, uncovers } from "./senses.ts";
import { listenersOf, newsOf, SHOUT, tryShout } from "./shouts.ts";
import { pathTo, stridesOf } from "./strides.ts";
import { tracksNear, trailFrom } from "./tracks.ts";

const SPEAR = 3 * INCH;
const THROWS_ON = 5;

type Notice = "runner" | "hider" | "listener" | "range" | "tracks";

class Pursuit {
  readonly #play: ChasePlay;
  readonly #land: Land;
  readonly #id: number;
  readonly #pace: Pace;
  readonly #shouts: boolean;
  readonly #relaying: boolean;
  #aim: Aim;
  #left: number;
  #keen: boolean;
  #moved = false;
  /** The points that he will have left when he loses the trail, once that has been tested. */
  #losesTrailAt: number | undefined;
  /** What he has already tested for this move: a listener's id, the hidden man, or his throw. */
  readonly #tested = new Set<number | Notice>();

  constructor(play: ChasePlay, before: Pursuer, plan: Plan, shouts: boolean) {
    this.#play = play;
    this.#land = landOf(play.open);
    this.#id = before.id;
    this.#pace = plan.pace;
    this.#aim = plan.aim;
    this.#shouts = shouts;
    this.#relaying = before.urged && before.mark?.by === "shout";
    const { points, die } = speedOf(play.open, before, plan.pace);
    this.#left = Math.max(0, points + (die ? play.roll({ check: "pace", subject: before.id }) * INCH : 0));
    this.#keen = isKeen(play, before, plan.pace);
  }

  get #me(): Pursuer {
    return at(this.#play.open.pursuers, this.#id);
  }

  run(): void {
    while (this.#me.wounds < FATAL && !this.#play.open.outcome && this.#leg());
  }

  #pay(points: number): boolean {
    if (this.#left < points) return false;
    this.#left -= points;
    return true;
  }

  #listeners(from: Point): number[] {
    const { open } = this.#play;
    const news = this.#shouts ? newsOf(open, this.#me, this.#relaying) : undefined;
    const listeners = news ? listenersOf(open, this.#me, from, news) : [];
    return listeners.map(({ id }) => id).filter((id) => !this.#tested.has(id));
  }

  /** What he notices on reaching a point with so many points left. */
  #notice(point: Point, left: number): Notice | undefined {
    const me = this.#me;
    const runner = this.#play.own(RUNNER);
    const sees = !runner.hidden && inSight(this.#land, { at: point, aloft: me.aloft }, runner);
    if (sees && !me.sees && !this.#tested.has("runner")) return "runner";
    if (this.#pace === "creep" && !this.#tested.has("hider") && lurksNear(runner, point)) {
      this.#tested.add("hider");
      if (uncovers(this.#play, this.#id, false)) return "hider";
    }
    if (left >= SHOUT && this.#listeners(point).length > 0) return "listener";
    const armed = me.weapon === "spear" && left >= SPEAR && !this.#tested.has("range");
    if (armed && sees && within(point, runner.at, THROW_RANGE)) return "range";
    const tracker = { at: point, deadEnds: me.deadEnds };
    const looking = this.#keen && !me.sees && me.aloft === null;
    return looking && tracksNear(this.#land, runner.tracks, tracker, ADJACENT) ? "tracks" : undefined;
  }

  #react(notice: Notice): void {
    const play = this.#play;
    const id = this.#id;
    this.#tested.add(notice);
    if (notice === "hider") discover(play, id);
    if (notice === "runner" || notice === "hider") this.#aim = "quarry";
    else if (notice === "tracks") {
      play.emit({ type: "trailed", id, trail: "on" });
      this.#aim = "trail";
      this.#keen = false;
    } else if (notice === "listener") {
      const news = newsOf(play.open, this.#me, this.#relaying);
      for (const listener of this.#listeners(this.#me.at)) {
        this.#tested.add(listener);
        if (news && this.#left >= SHOUT && tryShout(play, id, listener, news)) this.#pay(SHOUT);
      }
    } else if (play.test({ check: "spear", subject: id, needs: { atLeast: THROWS_ON } }).passed) {
      this.#pay(SPEAR);
      hurl(play, pursuerFigure(id), THE_RUNNER, "spear", this.#moved);
      play.emit({ type: "disarmed", id });
    }
  }

  /** The whole way to his aim. He chases the runner as last he saw him. */
  #route(): Path {
    const me = this.#me;
    const aim = this.#aim;
    const { quarry } = this.#play.open;
    if (aim === "trail") return trailFrom(this.#land, this.#play.own(RUNNER).tracks, me, this.#left);
    if (aim !== "quarry") return routeTo(this.#land, me.at, aim) ?? [me.at];
    const goal = me.mark?.at ?? me.at;
    if (quarry && me.sees && inReach(this.#land, me, quarry)) return [me.at];
    const route = me.aloft === null ? (routeTo(this.#land, me.at, goal) ?? [me.at]) : [me.at, goal];
    return firstContact(route, goal, CONTACT) ?? route;
  }

  #level(): number | null {
    return this.#aim === "quarry" && this.#me.sees ? (this.#play.open.quarry?.aloft ?? null) : null;
  }

  /** Gets him to the runner's level, or to the ground. Undefined if there is nothing to climb yet. */
  #climb(): boolean | undefined {
    const me = this.#me;
    const figure = pursuerFigure(this.#id);
    const level = this.#level();
    if (me.aloft === level) return undefined;
    if (me.aloft !== null) return this.#pay(CLIMB) && climbDown(this.#play, figure);
    const perch = at(this.#land.areas, level ?? 0);
    if (!isNear(perch.shape, me.at, ADJACENT)) return undefined;
    return this.#pay(CLIMB) && climbTo(this.#play, figure, topOf(perch, me.at));
  }

  /** How far he may go before he loses the trail, which he tests for once in a move. */
  #rangeOnTrail(): number {
    if (this.#aim !== "trail") return this.#left;
    this.#losesTrailAt ??= keepsTrail(this.#play, this.#id, this.#pace) ? 0 : this.#left >> 1;
    return this.#left - this.#losesTrailAt;
  }

  /** Goes along a path until he notices something or meets the water's edge. */
  #follow(path: Path): Notice | "shore" | undefined {
    const start = this.#me;
    const wet = (point: Point): boolean => start.aloft === null && isWater(this.#land, point);
    const swimming = wet(start.at);
    const passed: Point[] = [];
    let stop: Notice | "shore" | undefined;
    let covered = path;
    for (const stride of stridesOf(path)) {
      passed.push(stride.at);
      stop = wet(stride.at) === swimming ? this.#notice(stride.at, this.#left - stride.gone) : "shore";
      if (!stop) continue;
      covered = pathTo(path, stride);
      break;
    }
    if (passed.length === 0) return undefined;
    this.#left -= pathLength(covered);
    this.#moved = true;
    this.#play.emit({ type: "pursued", id: this.#id, path: covered, tracking: this.#aim === "trail" });
    const { mark } = start;
    if (mark && !start.sees && passed.some((point) => within(point, mark.at, ADJACENT))) {
      this.#play.emit({ type: "arrived", id: this.#id, by: mark.by });
    }
    look(this.#play);
    noticeBodies(this.#play, this.#id, passed);
    return stop;
  }

  /** Whether there is more of the move to come. */
  #leg(): boolean {
    look(this.#play);
    const here = this.#notice(this.#me.at, this.#left);
    if (here) {
      this.#react(here);
      return true;
    }
    const climbed = this.#climb();
    if (climbed !== undefined) return climbed;
    if (this.#left <= 0) return false;

    const route = this.#route();
    const reach = this.#rangeOnTrail();
    const path = walk(route, reach, this.#land.walls);
    const stop = this.#follow(path);
    if (stop === "shore") return false;
    if (stop) {
      this.#react(stop);
      return true;
    }
    if (this.#aim === "trail") return this.#leaveTrail(endOf(path) === endOf(route));
    // At the foot of whatever the runner has climbed, he has still to follow him up.
    return this.#aim === "quarry" && pathLength(path) > 0 && this.#level() !== this.#me.aloft;
  }

  /** A trail that gives out stops him. One that he loses, he overruns. */
  #leaveTrail(ended: boolean): boolean {
    if (!ended && !this.#losesTrailAt) return false;
    this.#play.emit({ type: "trailed", id: this.#id, trail: ended ? "ended" : "lost" });
    this.#aim = along(this.#me.at, this.#me.facing, this.#left);
    return !ended;
  }
}

export function pursue(play: ChasePlay, id: number, plan: Plan, shouts: boolean): void {
  // Asked for first, so that a pursuer's phone always leaves the whole move to the referee.
  play.own(RUNNER);
  const before = at(play.open.pursuers, id);
  const { pace, aim, reason } = plan;
  play.emit({ type: "began", id, pace, reason });
  const hurries = pace === "run" || pace === "trot";
  if (pace !== "search" && (before.trail === "on" ? aim !== "trail" : before.trail === "lost" && hurries)) {
    play.emit({ type: "trailed", id, trail: "left" });
  }
  if (pace === "search") search(play, id);
  else new Pursuit(play, before, plan, shouts).run();
  look(play);
  const me = at(play.open.pursuers, id);
  if (me.wounds >= FATAL) return;
  if (me.mark && !me.sees && within(me.at, me.mark.at, ADJACENT))
    play.emit({ type: "arrived", id, by: me.mark.by });
  noticeBodies(play, id, [me.at]);
}
