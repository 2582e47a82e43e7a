import { type Changes, evolveBy } from "#shared/engine/changes.ts";
import { at, best, without } from "#shared/engine/lists.ts";
import { endOf, type Path, pathLength } from "#shared/space/path.ts";
import { distance, samePoint } from "#shared/space/point.ts";
import type { Animal, Body, Chase, Move, Runner } from "../../types.ts";
import type { SecretEvent } from "../events.ts";
import { facingAfter, TO_THE_RIVER } from "../evolve.ts";
import type { Task } from "../orders.ts";
import { STUMBLE } from "./gaits.ts";

const STANDING: Move = {
  dice: [1, 1, 2],
  gait: null,
  from: null,
  readied: null,
  declared: false,
  crossed: [],
  spent: 0,
  extra: 0,
  halted: false,
  watchers: [],
};

export const EMPTY_HANDED: Runner = {
  at: { x: 0, y: 0 },
  aloft: null,
  facing: TO_THE_RIVER,
  wounds: 0,
  move: STANDING,
  hidden: false,
  poisoned: 0,
  stitch: 0,
  wet: 0,
  exhausted: 0,
  dehydrated: 0,
  stumbled: false,
  follows: null,
  shod: "bare",
  pack: [],
  unfinished: null,
  tracks: [],
  route: [],
  drawn: [],
  held: [],
  jinxes: [],
  searched: [],
  lying: [],
  bodies: [],
  animals: [],
  animalsMet: 0,
};

/** A stitch, or being wet, lasts for the rest of this move and all of the next. */
const THROUGH_NEXT_MOVE = 2;

function extended(tracks: readonly Path[], fresh: Path): readonly Path[] {
  const last = tracks.at(-1);
  return last && samePoint(endOf(last), at(fresh, 0))
    ? tracks.with(-1, [...last, ...fresh.slice(1)])
    : [...tracks, fresh];
}

/** These take no time, so they do not break off a longer task. */
const FREE: readonly Task["kind"][] = ["drop", "press", "holdOff"];

type Change = Partial<Runner>;

const withBody = (own: Runner, id: number, change: (body: Body) => Partial<Body>): Change => ({
  bodies: own.bodies.map((body) => (body.id === id ? { ...body, ...change(body) } : body)),
});

const withAnimals = (
  own: Runner,
  ids: readonly number[],
  change: (animal: Animal) => Partial<Animal>,
): Change => ({
  animals: own.animals.map((animal) => (ids.includes(animal.id) ? { ...animal, ...change(animal) } : animal)),
});

function changeByTask(own: Runner, task: Task): Change {
  switch (task.kind) {
    case "hide":
      return { hidden: true };
    case "press":
    case "holdOff":
      return { follows: task.kind === "press", move: { ...own.move, declared: true } };
    case "ready":
      return { move: { ...own.move, readied: task.item } };
    case "bind":
      return { wounds: own.wounds - 1 };
    case "search":
      return { searched: [...own.searched, task.piece] };
    case "wear":
      return { shod: task.item === "sandals" ? "sandals" : "riggedSandals" };
    case "take": {
      const taken = best(
        own.lying.filter(({ item }) => item === task.item),
        (thing) => -distance(own.at, thing.at),
      );
      return { lying: own.lying.filter((thing) => thing !== taken) };
    }
    case "drop":
      return { lying: [...own.lying, { item: task.item, at: own.at }] };
    case "strip":
      return withBody(own, task.body, ({ kit }) => ({ kit: without(kit, task.item) }));
    case "conceal":
      return withBody(own, task.body, () => ({ concealed: true }));
    default:
      return {};
  }
}

const CHANGES: Changes<Runner, SecretEvent> = {
  started: (_, { at }) => ({ at, route: [at] }),
  rolled: (own, { dice, watchers }) => ({
    move: { ...STANDING, dice, watchers, extra: own.stumbled ? -STUMBLE : 0 },
    stumbled: false,
    stitch: Math.max(0, own.stitch - 1),
    wet: Math.max(0, own.wet - 1),
  }),
  went: ({ at: from, move, tracks, route }, { gait, path, crossed, tracks: fresh }) => ({
    at: endOf(path),
    facing: facingAfter(path),
    hidden: false,
    unfinished: null,
    move: { ...move, gait, from: move.from ?? from, crossed, spent: move.spent + pathLength(path) },
    tracks: fresh.reduce(extended, tracks),
    route: [...route, ...path.slice(1)],
  }),
  shifted: (own, { at, aloft }) => ({
    at,
    aloft,
    hidden: false,
    unfinished: null,
    route: [...own.route, at],
  }),
  halted: (own, { wet }) => ({ move: { ...own.move, halted: true }, wet: wet ? THROUGH_NEXT_MOVE : own.wet }),
  paid: ({ move }, { points }) => ({ move: { ...move, spent: move.spent + points } }),
  toiled: (_, { task, paid }) => ({ unfinished: { task, paid } }),
  did: (own, { task, gains, loses }) => ({
    pack: [...loses.reduce(without, own.pack), ...gains],
    unfinished: FREE.includes(task.kind) ? own.unfinished : null,
    ...changeByTask(own, task),
  }),
  found: ({ pack }, { item }) => ({ pack: [...pack, item] }),
  landed: ({ pack, move, lying }, { item, at, his }) => ({
    pack: his ? without(pack, item) : pack,
    move: { ...move, readied: his && item === move.readied ? null : move.readied },
    lying: [...lying, { item, at }],
  }),
  exposed: () => ({ hidden: false }),
  fumbled: () => ({ stumbled: true }),
  hurt: (own, { by }) => ({ wounds: own.wounds + 1, poisoned: own.poisoned + Number(by === "poison") }),
  drew: (own, { card, held }) => ({
    drawn: [...own.drawn, card],
    held: held ? [...own.held, card] : own.held,
  }),
  ailed: (own, { ailment }) => ({ [ailment]: ailment === "stitch" ? THROUGH_NEXT_MOVE : own[ailment] + 1 }),
  played: ({ held, move, jinxes }, { card, extra, jinx }) => ({
    held: without(held, card),
    move: { ...move, extra: move.extra + extra },
    jinxes: jinx ? [...jinxes, jinx] : jinxes,
  }),
  refreshed: () => ({ stitch: 0, exhausted: 0, dehydrated: 0 }),
  jinxed: ({ jinxes }, { jinx }) => ({ jinxes: without(jinxes, jinx) }),
  bodyLeft: ({ bodies }, { id, at, kit }) => ({ bodies: [...bodies, { id, at, kit, concealed: false }] }),
  bodyBared: (own, { id }) => withBody(own, id, () => ({ concealed: false })),
  appeared: (own, { animals }) => ({
    animals: [...own.animals, ...animals],
    animalsMet: own.animalsMet + animals.length,
  }),
  roused: (own, { ids, mood }) => withAnimals(own, ids, () => ({ mood })),
  prowled: (own, { id, path }) => withAnimals(own, [id], () => ({ at: endOf(path) })),
  idled: (own, { ids, fought }) => withAnimals(own, ids, ({ idle }) => ({ idle: fought ? 0 : idle + 1 })),
  animalHurt: (own, { id }) => withAnimals(own, [id], ({ wounds }) => ({ wounds: wounds + 1 })),
  gone: ({ animals }, { ids }) => ({ animals: animals.filter(({ id }) => !ids.includes(id)) }),
  threw: null,
  clashed: null,
};

export const evolveRunner: (own: Runner, event: Chase["event"]) => Runner = evolveBy(CHANGES, (own) => own);
