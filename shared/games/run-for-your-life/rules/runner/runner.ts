import { at, best, changed, without } from "#shared/engine/lists.ts";
import { endOf, type Path, pathLength } from "#shared/space/path.ts";
import { distance, samePoint } from "#shared/space/point.ts";
import type { Animal, Body, Chase, Move, Runner } from "../../types.ts";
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

function changeBy(own: Runner, event: Chase["event"]): Change {
  const { move } = own;
  switch (event.type) {
    case "started":
      return { at: event.at, route: [event.at] };
    case "rolled":
      return {
        move: { ...STANDING, dice: event.dice, watchers: event.watchers, extra: own.stumbled ? -STUMBLE : 0 },
        stumbled: false,
        stitch: Math.max(0, own.stitch - 1),
        wet: Math.max(0, own.wet - 1),
      };
    case "went":
      return {
        at: endOf(event.path),
        facing: facingAfter(event.path),
        hidden: false,
        unfinished: null,
        move: {
          ...move,
          gait: event.gait,
          from: move.from ?? own.at,
          crossed: event.crossed,
          spent: move.spent + pathLength(event.path),
        },
        tracks: event.tracks.reduce(extended, own.tracks),
        route: [...own.route, ...event.path.slice(1)],
      };
    case "shifted":
      return {
        at: event.at,
        aloft: event.aloft,
        hidden: false,
        unfinished: null,
        route: [...own.route, event.at],
      };
    case "halted":
      return { move: { ...move, halted: true }, wet: event.wet ? THROUGH_NEXT_MOVE : own.wet };
    case "paid":
      return { move: { ...move, spent: move.spent + event.points } };
    case "toiled":
      return { unfinished: { task: event.task, paid: event.paid } };
    case "did":
      return {
        pack: [...event.loses.reduce(without, own.pack), ...event.gains],
        unfinished: FREE.includes(event.task.kind) ? own.unfinished : null,
        ...changeByTask(own, event.task),
      };
    case "found":
      return { pack: [...own.pack, event.item] };
    case "landed": {
      const pack = event.his ? without(own.pack, event.item) : own.pack;
      const readied = event.his && event.item === move.readied ? null : move.readied;
      return { pack, move: { ...move, readied }, lying: [...own.lying, { item: event.item, at: event.at }] };
    }
    case "exposed":
      return { hidden: false };
    case "fumbled":
      return { stumbled: true };
    case "hurt":
      return { wounds: own.wounds + 1, poisoned: own.poisoned + Number(event.by === "poison") };
    case "drew":
      return { drawn: [...own.drawn, event.card], held: event.held ? [...own.held, event.card] : own.held };
    case "ailed":
      return { [event.ailment]: event.ailment === "stitch" ? THROUGH_NEXT_MOVE : own[event.ailment] + 1 };
    case "played":
      return {
        held: without(own.held, event.card),
        move: { ...move, extra: move.extra + event.extra },
        jinxes: event.jinx ? [...own.jinxes, event.jinx] : own.jinxes,
      };
    case "refreshed":
      return { stitch: 0, exhausted: 0, dehydrated: 0 };
    case "jinxed":
      return { jinxes: without(own.jinxes, event.jinx) };
    case "bodyLeft":
      return { bodies: [...own.bodies, { id: event.id, at: event.at, kit: event.kit, concealed: false }] };
    case "bodyBared":
      return withBody(own, event.id, () => ({ concealed: false }));
    case "appeared":
      return {
        animals: [...own.animals, ...event.animals],
        animalsMet: own.animalsMet + event.animals.length,
      };
    case "roused":
      return withAnimals(own, event.ids, () => ({ mood: event.mood }));
    case "prowled":
      return withAnimals(own, [event.id], () => ({ at: endOf(event.path) }));
    case "idled":
      return withAnimals(own, event.ids, ({ idle }) => ({ idle: event.fought ? 0 : idle + 1 }));
    case "animalHurt":
      return withAnimals(own, [event.id], ({ wounds }) => ({ wounds: wounds + 1 }));
    case "gone":
      return { animals: own.animals.filter(({ id }) => !event.ids.includes(id)) };
    default:
      return {};
  }
}

export const evolveRunner = (own: Runner, event: Chase["event"]): Runner =>
  changed(own, changeBy(own, event));
