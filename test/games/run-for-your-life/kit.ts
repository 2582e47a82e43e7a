import { runForYourLife as game } from "#shared/games/run-for-your-life/game.ts";
import { evolve } from "#shared/games/run-for-your-life/rules/evolve.ts";
import { seersOf } from "#shared/games/run-for-your-life/rules/sight.ts";
import { landOf } from "#shared/games/run-for-your-life/rules/terrain.ts";
import { Scripted } from "#test/kit/scripted.ts";

/** Places are given in inches east and north of the middle of the table, where the runner starts a test. */
export const p = (east, north) => ({ x: 1800 + Math.round(east * 100), y: 2400 - Math.round(north * 100) });
export const HERE = p(0, 0);

export const piece = (kind, east, north, w, h = w) => ({
  kind,
  ...p(east, north),
  w: w * 100,
  h: h * 100,
  angle: 0,
});
/** Terrain all round the runner. */
export const around = (kind) => [piece(kind, 0, 0, kind === "hut" ? 4 : 30)];
/** A river whose near edge is so many inches north of him. */
export const river = (north) => piece("river", 0, north + 3, 38, 6);

export const CORNER = p(-17, -23);
/** A runner who is out of everyone's way. */
export const AWAY = { at: CORNER, hidden: true };

export const animal = (species, at, more = {}) => ({
  id: 0,
  group: 0,
  species,
  at,
  wounds: 0,
  mood: "asleep",
  idle: 0,
  ...more,
});

/** A table of 48 inches, with none of the house rules that would hide one of the source's. */
export const PLAIN = { ...game.formerly, length: 4800, nightfall: 30 };

const STOP = { kind: "runner" };

/** A chase in mid-game, on the runner's move with a 3 on his move die. Who sees him is worked out. */
export function chase({
  pieces = [],
  runner = {},
  move = {},
  pursuers = [],
  scenario = {},
  seats = 1,
  steps = [STOP],
  number = 5,
} = {}) {
  const table = new Scripted(game, {
    scenario: { ...PLAIN, certainEntry: false, ...scenario },
    seats,
    steps,
  });
  const [blank] = table.state.own;
  const own = {
    ...blank,
    at: HERE,
    ...runner,
    move: { ...blank.move, dice: [3, 1, 2], from: move.gait ? CORNER : null, ...move },
  };
  let open = { ...table.open, pieces, move: number };
  for (const [id] of pursuers.entries())
    open = evolve(open, { type: "entered", id, at: HERE, weapon: "sword" });
  open = { ...open, pursuers: open.pursuers.map((man, id) => ({ ...man, ...pursuers[id] })) };
  const seers = own.hidden ? [] : seersOf(landOf(open), open, own).map(({ id }) => id);
  const { at, aloft, facing, wounds } = own;
  if (seers.length > 0)
    open = evolve(open, { type: "sighted", seers, quarry: { at, aloft, facing, wounds } });
  table.state = { ...table.state, open, own: table.state.own.with(0, own) };
  return table;
}

/** Only these steps are played, and then the runner is asked again. */
export const during = (steps, setting) => chase({ ...setting, steps: [...steps, STOP] });
/** The first pursuer's move, by the automaton. */
export const hunt = (setting) => during([{ kind: "pursuer", id: 0 }], setting);
/** The first pursuer's move, by a player. */
export const command = (setting) => during([{ kind: "command", id: 0 }], { ...setting, seats: 2 });
export const pursue = (pace, aim, shouts = false) => ({ type: "pursue", pace, aim, shouts });

export const runnerOf = (table) => table.state.own[0];
export const pursuerOf = (table, id = 0) => table.open.pursuers[id];

export const go = (gait, to, after = "act", from = HERE) => ({ type: "move", gait, path: [from, to], after });
export const task = (kind, more = {}) => ({ type: "task", task: { kind, ...more } });
export const END = { type: "end" };
export const FOE = { kind: "pursuer", id: 0 };
export const BEAST = { kind: "animal", id: 0 };

/** The three dice of a quiet next move. */
export const QUIET = { move: 3, "event-card": 1, "pursuer-enters": 2 };

/** What the modifiers of a check's first roll came to. */
export const modifierOf = (table, check) =>
  (table.rolls(check)[0].modifiers ?? []).reduce((total, [, amount]) => total + amount, 0);
