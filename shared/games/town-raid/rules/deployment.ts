import { at } from "#shared/engine/lists.ts";
import { Rng } from "#shared/engine/random/rng.ts";
import { refuse } from "#shared/engine/refusal.ts";
import type { Rules } from "#shared/engine/steps.ts";
import type { Choice, Seat } from "#shared/engine/types.ts";
import { counted } from "#shared/engine/words.ts";
import { NORTH, neighbour, rowOf, squareName } from "#shared/space/grid.ts";
import { type Placing, placings, suggestPlacing, type Task } from "../bot/placing.ts";
import { figureName } from "../text/names.ts";
import { ATTACKER, DEFENDER, type Open, type Play, type Raid, type Table } from "../types.ts";
import { groundOf } from "./ground.ts";
import type { Order } from "./orders.ts";
import { barricadePlaces, cowPlaces, figurePlaces, unplaced } from "./places.ts";

/** The barricade, the defenders, the attackers, and then the cattle by turns, the defender first. */
function tasksOf({ scenario, open }: Table): Task[] {
  const figures: Task[] = [DEFENDER, ATTACKER].map((seat) => ({ seat, what: "figures" }));
  if (scenario.mission === "battle") return figures;
  const barricade = scenario.raid.barricade && barricadePlaces(open).length > 0;
  const cattle = Array.from({ length: scenario.raid.cattle }, (_, index): Task => {
    return { seat: index % 2 === 0 ? DEFENDER : ATTACKER, what: "cow" };
  });
  return [...(barricade ? [{ seat: DEFENDER, what: "barricade" } as const] : []), ...figures, ...cattle];
}

function put(play: Play, order: Placing): void {
  if (order.type === "place") play.emit({ type: "placed", figure: order.figure, square: order.square });
  else if (order.type === "place-cow") play.emit({ type: "cow-placed", square: order.square });
  else play.emit({ type: "barricaded", barricade: { square: order.square, side: order.side } });
}

const unfinished = (open: Open, { seat, what }: Task): boolean =>
  what === "figures" && unplaced(open, seat).length > 0;

function putAll(play: Play, task: Task, rng: Rng): void {
  do put(play, suggestPlacing(play, task, rng));
  while (unfinished(play.open, task));
}

const deploymentRng = (play: Play): Rng =>
  new Rng(play.roll({ check: "deployment", subject: 0, sides: 1_000_000 }));

export function placeRule({ scenario }: Table, seat: Seat): string {
  if (scenario.mission === "battle")
    return "Figures start within three rows of their own edge, one to a square.";
  if (seat === ATTACKER)
    return "Raiders wait just south of the board, below the column where they will enter.";
  return "The militia start in the northern half, one to a square. Two may man the barricade instead.";
}

function checked(table: Table, { seat, what }: Task, order: Order): Placing {
  const { open } = table;
  const { solid } = groundOf(open.field).grid;
  if ((order.type === "place" || order.type === "place-cow") && solid.has(order.square))
    refuse("deployment", "A house stands there.");
  if (what === "barricade" && order.type === "barricade") {
    if (barricadePlaces(open).some(({ square, side }) => square === order.square && side === order.side))
      return order;
    refuse("deployment", "The barricade goes in the northern three quarters, on two open edges in a line.");
  }
  if (what === "figures" && order.type === "place") {
    if (!unplaced(open, seat).some(({ id }) => id === order.figure)) {
      refuse("deployment", "That is not one of the figures that you have still to place.");
    }
    if (figurePlaces(table, seat).includes(order.square)) return order;
    const entry = neighbour(order.square, NORTH);
    if (solid.has(entry) && rowOf(entry) === open.field.rows && seat === ATTACKER)
      refuse("deployment", "A house blocks the way in from there.");
    refuse("deployment", placeRule(table, seat));
  }
  if (what === "cow" && order.type === "place-cow") {
    if (cowPlaces(open).includes(order.square)) return order;
    refuse(
      "deployment",
      "A cow starts two squares in from every edge, and not next to another while there is room.",
    );
  }
  return refuse("deployment", `You must place ${what === "cow" ? "a cow" : `your ${what}`} now.`);
}

function placingLabel(open: Open, order: Placing): string {
  const square = squareName(order.square);
  if (order.type === "place") return `Place ${figureName(at(open.figures, order.figure))} at ${square}`;
  if (order.type === "place-cow") return `Place a cow at ${square}`;
  const along = order.side === "south" ? "east" : "south";
  return `Build the barricade on the ${order.side} side of ${square}, running ${along}`;
}

export const deploymentRules: Rules<Raid, "set-up" | "muster" | "deploy"> = {
  "set-up": {
    run(play) {
      // The house map goes on record, so that redrawing it never changes a game already played.
      if (!play.scenario.terrain) play.emit({ type: "laid-out", pieces: play.open.field.pieces });
      const tasks = tasksOf(play);
      if (play.scenario.byHand) play.next(...tasks.map((task) => ({ kind: "muster", ...task }) as const));
      else {
        const rng = deploymentRng(play);
        for (const task of tasks) putAll(play, task, rng);
      }
      play.next({ kind: "turn" });
    },
  },

  muster: {
    run(play, { seat, what }) {
      play.beginGo(seat);
      play.next({ kind: "deploy", seat, what });
    },
  },

  deploy: {
    who: (_, { seat }) => [seat],
    ask({ scenario, open }, { seat, what }) {
      if (what === "barricade") return "Place the barricade";
      if (what === "cow") return `Place cow ${open.cows.length + 1} of ${scenario.raid.cattle}`;
      return `Deploy ${counted(unplaced(open, seat).length, "more figure")}`;
    },
    choices(view, step) {
      const ranked = placings(view, step).sort((a, b) => b.merit - a.merit);
      const choices: Choice<Raid>[] = ranked.map(({ order }) => ({
        label: placingLabel(view.open, order),
        order,
      }));
      return [{ label: "Place for me", order: { type: "place-rest" } }, ...choices];
    },
    take(play, step, order) {
      if (order.type === "place-rest") putAll(play, step, deploymentRng(play));
      else put(play, checked(play, step, order));
      if (unfinished(play.open, step)) play.next(step);
      else play.handover();
    },
  },
};
