import { type Changes, evolveBy } from "#shared/engine/changes.ts";
import { at, changed, patch } from "#shared/engine/lists.ts";
import { bearingOf } from "#shared/space/bearing.ts";
import { endOf, type Path } from "#shared/space/path.ts";
import { type Scenario, sizeOf } from "../scenario/scenario.ts";
import type { Chase, Open, Pursuer } from "../types.ts";
import type { PublicEvent, SecretEvent } from "./events.ts";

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

const withPursuer = (open: Open, id: number, change: Partial<Pursuer>): Partial<Open> => ({
  pursuers: patch(open.pursuers, id, change),
});

const each = ({ pursuers }: Open, change: (me: Pursuer) => Partial<Pursuer> | undefined): Pursuer[] =>
  pursuers.map((me) => {
    const fields = change(me);
    return fields ? changed(me, fields) : me;
  });

const CHANGES: Changes<Open, PublicEvent> = {
  laid: (_, { seed, pieces }) => ({ seed, pieces }),
  turned: (_, { move }) => ({ move }),
  entered: ({ pursuers }, { id, at, weapon }) => ({
    pursuers: [...pursuers, { ...NEWCOMER, id, at, weapon }],
  }),
  glimpsed(open, { paths, marks }) {
    const pursuers = each(open, ({ id }) => {
      const mark = marks.find((other) => other.id === id);
      return mark && { mark: { at: mark.at, by: "sight" } };
    });
    return { pursuers, lastSeen: paths.at(-1)?.at(-1) ?? at(marks, 0).at };
  },
  sighted(open, { quarry, seers }) {
    const pursuers = each(open, ({ id, news }) =>
      quarry && seers.includes(id)
        ? { sees: true, mark: { at: quarry.at, by: "sight" }, news: Math.max(news, open.move - 1) }
        : { sees: false },
    );
    return { pursuers, quarry, lastSeen: quarry?.at ?? open.lastSeen };
  },
  alerted: (open, { ids, at, by }) => ({
    pursuers: each(open, ({ id }) => (ids.includes(id) ? { mark: { at, by }, urged: true } : undefined)),
    lastSeen: at,
  }),
  shouted: (open, { id, to, at, news }) => ({
    pursuers: each(open, (me) => {
      if (me.id === to) return { mark: { at, by: "shout" }, urged: true, news };
      return me.id === id ? { news } : undefined;
    }),
  }),
  mourned(open, { id, body }) {
    const { mourned, sees } = at(open.pursuers, id);
    const alert = !sees && ({ mark: { at: at(open.pursuers, body).at, by: "body" }, urged: true } as const);
    return withPursuer(open, id, { mourned: [...mourned, body], ...alert });
  },
  began: (open, { id, pace, reason }) =>
    withPursuer(open, id, { pace, reason, urged: false, stumbled: false }),
  pursued: (open, { id, path, tracking }) => ({
    ...withPursuer(open, id, { at: endOf(path), facing: facingAfter(path) }),
    followed: tracking ? [...open.followed, path] : open.followed,
  }),
  trailed: (open, { id, trail }) => withPursuer(open, id, trailed(at(open.pursuers, id), trail)),
  arrived: (open, { id }) => withPursuer(open, id, { mark: null }),
  discovered: (open, { id, at }) => ({
    ...withPursuer(open, id, { mark: { at, by: "sight" } }),
    lastSeen: at,
  }),
  displaced: (open, { id, at, aloft }) => withPursuer(open, id, { at, aloft }),
  stumbled: (open, { id }) => withPursuer(open, id, { stumbled: true }),
  disarmed: (open, { id }) => withPursuer(open, id, { weapon: "knife" }),
  wounded: (open, { id }) => withPursuer(open, id, { wounds: at(open.pursuers, id).wounds + 1 }),
  felled: (open, { id, at }) => withPursuer(open, id, { at, aloft: null, mark: null }),
  beasts: (_, { seen }) => ({ beasts: seen }),
  ended: (_, { ending, at, wounds, route }) => ({ outcome: { ending, at, wounds, route } }),
  threw: null,
  clashed: null,
};

/** Applies a public event. The runner's secret ones are for `evolveRunner`. */
export const evolve: (open: Open, event: Chase["event"]) => Open = evolveBy<Open, PublicEvent, SecretEvent>(
  CHANGES,
);
