import { at, changed, patch } from "#shared/engine/lists.ts";
import { bearingOf } from "#shared/space/bearing.ts";
import { endOf, type Path } from "#shared/space/path.ts";
import { type Scenario, sizeOf } from "../scenario/scenario.ts";
import type { Chase, Open, Pursuer } from "../types.ts";

export const TO_THE_RIVER = 270;

export const blank = (scenario: Scenario): Open => ({
  seed: 0,
  size: sizeOf(scenario),
  pieces: [],
  move: 0,
  pursuers: [],
  quarry: null,
  lastSeen: null,
  followed: [],
  beasts: [],
  outcome: null,
});

export const facingAfter = (path: Path): number => bearingOf(at(path, path.length - 2), endOf(path));

const NEWCOMER = {
  aloft: null,
  facing: TO_THE_RIVER,
  wounds: 0,
  pace: "walk",
  reason: null,
  stumbled: false,
  sees: false,
  trail: "none",
  lostAt: null,
  deadEnds: [],
  mark: null,
  urged: false,
  news: 0,
  mourned: [],
} as const;

function trailed(me: Pursuer, trail: "on" | "lost" | "ended" | "left"): Partial<Pursuer> {
  if (trail === "lost") return { trail, lostAt: me.at };
  const deadEnds = trail === "ended" ? [...me.deadEnds, me.at] : me.deadEnds;
  return { trail: trail === "on" ? trail : "none", lostAt: null, deadEnds };
}

function changeBy(open: Open, event: Chase["event"]): Partial<Open> | undefined {
  const one = (id: number, change: (me: Pursuer) => Partial<Pursuer>): Partial<Open> => ({
    pursuers: patch(open.pursuers, id, change(at(open.pursuers, id))),
  });
  const each = (change: (me: Pursuer) => Partial<Pursuer> | undefined): Pursuer[] =>
    open.pursuers.map((me) => {
      const fields = change(me);
      return fields ? changed(me, fields) : me;
    });

  switch (event.type) {
    case "laid":
      return { seed: event.seed, pieces: event.pieces };
    case "turned":
      return { move: event.move };
    case "entered":
      return {
        pursuers: [...open.pursuers, { ...NEWCOMER, id: event.id, at: event.at, weapon: event.weapon }],
      };
    case "glimpsed": {
      const pursuers = each(({ id }) => {
        const mark = event.marks.find((other) => other.id === id);
        return mark && { mark: { at: mark.at, by: "sight" } };
      });
      return { pursuers, lastSeen: event.paths.at(-1)?.at(-1) ?? at(event.marks, 0).at };
    }
    case "sighted": {
      const { quarry, seers } = event;
      const pursuers = each(({ id, news }) =>
        quarry && seers.includes(id)
          ? { sees: true, mark: { at: quarry.at, by: "sight" }, news: Math.max(news, open.move - 1) }
          : { sees: false },
      );
      return { pursuers, quarry, lastSeen: quarry?.at ?? open.lastSeen };
    }
    case "alerted": {
      const alert = { mark: { at: event.at, by: event.by }, urged: true };
      return { pursuers: each(({ id }) => (event.ids.includes(id) ? alert : undefined)), lastSeen: event.at };
    }
    case "shouted": {
      const pursuers = each(({ id }) => {
        if (id === event.to) return { mark: { at: event.at, by: "shout" }, urged: true, news: event.news };
        return id === event.id ? { news: event.news } : undefined;
      });
      return { pursuers };
    }
    case "mourned":
      return one(event.id, (me) => ({
        mourned: [...me.mourned, event.body],
        ...(!me.sees && { mark: { at: at(open.pursuers, event.body).at, by: "body" }, urged: true }),
      }));
    case "began":
      return one(event.id, () => ({ pace: event.pace, reason: event.reason, urged: false, stumbled: false }));
    case "pursued": {
      const moved = one(event.id, () => ({ at: endOf(event.path), facing: facingAfter(event.path) }));
      return event.tracking ? { ...moved, followed: [...open.followed, event.path] } : moved;
    }
    case "trailed":
      return one(event.id, (me) => trailed(me, event.trail));
    case "arrived":
      return one(event.id, () => ({ mark: null }));
    case "discovered":
      return { ...one(event.id, () => ({ mark: { at: event.at, by: "sight" } })), lastSeen: event.at };
    case "displaced":
      return one(event.id, () => ({ at: event.at, aloft: event.aloft }));
    case "stumbled":
      return one(event.id, () => ({ stumbled: true }));
    case "disarmed":
      return one(event.id, () => ({ weapon: "knife" }));
    case "wounded":
      return one(event.id, (me) => ({ wounds: me.wounds + 1 }));
    case "felled":
      return one(event.id, () => ({ at: event.at, aloft: null, mark: null }));
    case "beasts":
      return { beasts: event.seen };
    case "ended":
      return { outcome: { ending: event.ending, at: event.at, wounds: event.wounds, route: event.route } };
    default:
      return undefined;
  }
}

/** Applies a public event. The runner's secret ones are for `evolveRunner`. */
export function evolve(open: Open, event: Chase["event"]): Open {
  const change = changeBy(open, event);
  return change ? changed(open, change) : open;
}
