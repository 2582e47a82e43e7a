import { at } from "#shared/engine/lists.ts";
import { refuse } from "#shared/engine/refusal.ts";
import type { Rules } from "#shared/engine/steps.ts";
import { generate } from "../scenario/map.ts";
import { SEEDS } from "../scenario/scenario.ts";
import { nameOf } from "../text/names.ts";
import { type Chase, type ChasePlay, FATAL, HUNTER, type Open, type Pursuer, RUNNER } from "../types.ts";
import { drawCard, playCard } from "./cards.ts";
import { pursuerChoices, runnerChoices } from "./choices.ts";
import { attack } from "./combat/attack.ts";
import { fightOut } from "./combat/fight.ts";
import { throwItem } from "./combat/throwing.ts";
import { conclude, inReach, pursuerFigure, THE_RUNNER } from "./figures.ts";
import type { Order } from "./orders.ts";
import { animalsAct } from "./pursuers/animals.ts";
import { orderOfAction, planFor } from "./pursuers/automaton.ts";
import { admit, arrivals, CARD_ON, ENTERS_ON } from "./pursuers/entry.ts";
import { glance } from "./pursuers/paces.ts";
import { pursue } from "./pursuers/pursuit.ts";
import { look } from "./pursuers/senses.ts";
import { move } from "./runner/movement.ts";
import { doTask } from "./runner/tasks.ts";
import { hunting } from "./sight.ts";
import { entryOf, isAcross, landOf } from "./terrain.ts";

/**
 * Plays one of the runner's orders, and says whether it ends his move. One that rolls dice never does:
 * it reaches the record by a different road, and the pursuers could tell the two apart.
 */
function obey(play: ChasePlay, order: Order): boolean {
  switch (order.type) {
    case "move":
      move(play, order);
      if (order.after === "hide" && !isAcross(play.own(RUNNER).at)) doTask(play, { kind: "hide" });
      return order.after !== "act" && order.gait !== "swimFast";
    case "task":
      return doTask(play, order.task).carried !== null;
    case "throw":
      throwItem(play, order.item, order.target);
      return false;
    case "attack":
      attack(play, order.target, order.hurl);
      return false;
    case "card":
      playCard(play, order.card, order.jinx);
      return false;
    case "end":
      return true;
    case "pursue":
      return refuse("turn", "It is the runner's move.");
  }
}

function settle(play: ChasePlay): void {
  look(play);
  if (isAcross(play.own(RUNNER).at)) conclude(play, "escaped");
}

function rollThreeDice(play: ChasePlay): void {
  const secretly = { subject: "runner", secretTo: RUNNER };
  const dice = [
    play.roll({ ...secretly, check: "move" }),
    play.test({ ...secretly, check: "event-card", needs: { atLeast: CARD_ON } }).total,
    play.test({ ...secretly, check: "pursuer-enters", needs: { atMost: ENTERS_ON } }).total,
  ] as const;
  const watchers = play.open.pursuers.filter(({ sees }) => sees).map(({ id }) => id);
  play.tell(RUNNER, { type: "rolled", dice, watchers });
}

/** The pursuers who would fight the runner if their move ended now. */
export const assailantsOf = (open: Open): Pursuer[] =>
  hunting(open).filter((man) => open.quarry && man.sees && inReach(landOf(open), man, open.quarry));

/** The same steps follow one another whatever the runner does, so the stack gives nothing away. */
export const steps: Rules<Chase> = {
  setUp: {
    run(play) {
      const { scenario } = play;
      const seed = scenario.seed || play.roll({ check: "map", subject: "table", sides: SEEDS });
      play.emit({ type: "laid", seed, pieces: scenario.terrain ?? generate(scenario, seed) });
      play.tell(RUNNER, { type: "started", at: entryOf(play.open.size) });
      play.next({ kind: "turn" });
    },
  },

  turn: {
    run(play) {
      if (play.open.move >= play.scenario.nightfall) return conclude(play, "nightfall");
      play.beginGo(RUNNER);
      play.emit({ type: "turned", move: play.open.move + 1 });
      rollThreeDice(play);
      play.next({ kind: "runner" });
    },
  },

  runner: {
    who: () => [RUNNER],
    ask: ({ seat, own }) => (seat === RUNNER && own.move.spent === 0 ? "Choose a gait" : "Finish the move"),
    choices: runnerChoices,
    take(play, step, order) {
      const over = obey(play, order);
      settle(play);
      play.next(over ? { kind: "aftermath" } : step);
    },
  },

  aftermath: {
    run(play) {
      // Always the referee's, or a move without dice would reach the record in a different shape.
      play.refereeOnly();
      const runner = play.own(RUNNER);
      for (let due = arrivals(play.scenario, play.open, runner); due > 0; due--) admit(play);
      if (runner.move.dice[1] === CARD_ON) drawCard(play);
      animalsAct(play);
      settle(play);
      play.next({ kind: "pursuers" });
      play.handover();
    },
  },

  pursuers: {
    run(play) {
      const ids = orderOfAction(play.open);
      if (ids.length === 0) return play.next({ kind: "turn" });
      if (play.seats > HUNTER) play.beginGo(HUNTER);
      play.next(...ids.map((id) => ({ kind: "pursuer" as const, id })), { kind: "melee" }, { kind: "turn" });
    },
  },

  pursuer: {
    run(play, { id }) {
      if (at(play.open.pursuers, id).wounds >= FATAL) return;
      glance(play, id);
      if (play.seats > HUNTER) play.next({ kind: "command", id });
      else
        pursue(
          play,
          id,
          planFor(play.open, id, (roll) => at(play.rollEach(roll), 0)),
          true,
        );
    },
  },

  command: {
    who: () => [HUNTER],
    ask: (_, { id }) => `Move ${nameOf(id)}`,
    choices: ({ open }, { id }) => pursuerChoices(open, id),
    take(play, { id }, order) {
      if (order.type !== "pursue") refuse("turn", "It is the pursuers' move.");
      const { sees, trail } = at(play.open.pursuers, id);
      const { pace, aim, shouts } = order;
      if (aim === "quarry" && !sees) refuse("two-players", "He cannot see the runner.");
      if (aim === "trail" && trail !== "on") refuse("two-players", "He has no tracks to follow.");
      const reason =
        typeof aim === "object" ? "ordered" : ({ quarry: "chase", trail: "trail" } as const)[aim];
      pursue(play, id, { pace, aim, reason }, shouts);
    },
  },

  melee: {
    run(play) {
      const near = assailantsOf(play.open);
      const many = near.map(({ id }) => pursuerFigure(id));
      const { move: last } = play.own(RUNNER);
      // One who crept up on him unnoticed has the ambush, but not on a man who watched him come.
      const ambushers = many.filter(
        ({ id }, nth) => at(near, nth).pace === "creep" && !last.watchers.includes(id),
      );
      fightOut(play, { one: THE_RUNNER, many, attacker: "many", ambushers });
      settle(play);
      if (play.seats > HUNTER) play.handover();
    },
  },
};
