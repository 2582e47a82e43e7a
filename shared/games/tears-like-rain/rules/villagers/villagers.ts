// Step 6: villagers move. Braves Attack! moves its braves in the same way.
import { at, sum } from "#shared/engine/lists.ts";
import { enforce, Refusal, refuse } from "#shared/engine/refusal.ts";
import { same } from "#shared/engine/same.ts";
import type { Play, Rules, StepOf } from "#shared/engine/steps.ts";
import type { Choice } from "#shared/engine/types.ts";
import { counted } from "#shared/engine/words.ts";
import { formatInches, INCH } from "#shared/space/point.ts";
import { cautiousPlans } from "../../bot/outlook.ts";
import { describe, nameOf } from "../../text/names.ts";
import type { Assignment, Field, Open, Party, Tears, Villager } from "../../types.ts";
import { toSafety } from "../edges.ts";
import { isStanding, kindOf, villagerPace } from "../figures.ts";
import type { Aim, OrderOf } from "../orders.ts";
import { attemptChoices, takeAttempt } from "../specials/specials.ts";
import { openWindow } from "../specials/windows.ts";
import { moveFor } from "./aims.ts";
import { makeMove, moveChoices, takeMove } from "./escape.ts";

export const freshVillagers = (open: Open, { moved, braves }: Party): Villager[] =>
  open.villagers.filter(
    (one) => isStanding(one) && !moved.includes(one.id) && (!braves || one.kind === "brave"),
  );

export const nearestExitFirst = (open: Open, villagers: readonly Villager[]): Villager[] =>
  villagers.toSorted((a, b) => toSafety(open, a.at) - toSafety(open, b.at));

function whyNotPick(open: Open, party: Party, id: number): Refusal | undefined {
  const villager = open.villagers[id];
  if (villager?.status === "wounded") return new Refusal("wounds", "The wounded cannot move without help.");
  if (villager?.status !== "standing")
    return new Refusal("villagers-move", "That villager is not on the table.");
  if (party.braves && villager.kind !== "brave")
    return new Refusal("braves", "Only braves join this attack.");
  return party.moved.includes(id)
    ? new Refusal("villagers-move", "That villager has already moved.")
    : undefined;
}

/** The step that moves the rest of a party. */
export const carryOn = (
  { seat, braves }: Pick<Party, "seat" | "braves">,
  left: number,
  moved: readonly number[],
  queue: readonly Assignment[] = [],
): StepOf<Tears, "villagers"> => ({ kind: "villagers", seat, braves, left, moved, queue });

/** Rolls a villager's move, makes it if it has an aim or can do nothing, and goes on to the next. */
function rollMove(play: Play<Tears>, step: StepOf<Tears, "villagers">, id: number, aim?: Aim): void {
  const { seat, braves, left, moved } = step;
  const villager = at(play.open.villagers, id);
  const { dice, less } = villagerPace(villager);
  const faces = play.rollEach({ check: "villager-move", subject: id, dice });
  const reach = INCH * Math.max(0, sum(faces) - less);
  const rooted = reach === 0 && moveFor(play, villager, 0, "help").help === undefined;
  if (aim || rooted) makeMove(play, seat, villager, moveFor(play, villager, reach, aim ?? "stay"));
  else play.next({ kind: "move-villager", seat, villager: id, faces, reach });
  if (!braves) openWindow(play, left > 1 ? "next-villager" : "attacks");
  play.next(carryOn(step, left - 1, [...moved, id], step.queue));
}

function pickChoices(open: Open, villager: Villager): Choice<Tears>[] {
  const { id, carrying } = villager;
  const who = `${describe(open, villager)}, ${formatInches(toSafety(open, villager.at))} from safety`;
  const drops =
    carrying.length > 1 ? [...carrying.map((one) => [one]), [...carrying]] : carrying.map((one) => [one]);
  const names = (ids: readonly number[]): string =>
    ids.map((one) => nameOf(at(open.villagers, one))).join(" and ");
  return [
    {
      label: `Move ${who}${carrying.length > 0 ? `, helping ${names(carrying)}` : ""}`,
      order: { type: "pick", villager: id },
    },
    ...drops.map(
      (drop): Choice<Tears> => ({
        label: `Move ${who}, leaving ${names(drop)} behind`,
        order: { type: "pick", villager: id, drop },
      }),
    ),
  ];
}

/** The order that sends as many as may still move, from the head of a list. */
export const sendFirst = (assignments: readonly Assignment[], left: number): OrderOf<"send"> => ({
  type: "send",
  errands: assignments.slice(0, left).map(({ villager, aim }) => ({ villager, aim })),
});

/** Orders for the whole party at once, each offered only if it differs from those before it. */
function partyChoices(field: Field, { left, braves }: Party, fresh: readonly Villager[]): Choice<Tears>[] {
  const plans: [label: string, errands: readonly Assignment[]][] = [
    [`Send the nearest ${left} towards the exit`, fresh.map(({ id }) => ({ villager: id, aim: "exit" }))],
    ["Escape or fight, and bring others on only from far back", cautiousPlans(field, fresh, braves, true)],
    ["Escape or fight, and keep the others still", cautiousPlans(field, fresh, braves, false)],
  ];
  return plans
    .map(([label, all]): Choice<Tears> => ({ label, order: sendFirst(all, left) }))
    .filter(({ order }, index, all) => all.findIndex((other) => same(other.order, order)) === index);
}

export const villagerRules: Rules<Tears, "villagers" | "pick-villager" | "move-villager"> = {
  villagers: {
    run(play, step) {
      const { seat, braves, moved } = step;
      const fresh = freshVillagers(play.open, step);
      const left = Math.min(step.left, fresh.length);
      if (left === 0) return play.next({ kind: "attacks", seat, braves, shooters: moved, hits: [] });
      const [assignment, ...queue] = step.queue.filter(({ villager }) =>
        fresh.some(({ id }) => id === villager),
      );
      if (assignment)
        return rollMove(play, carryOn(step, left, moved, queue), assignment.villager, assignment.aim);
      const only = at(fresh, 0);
      const forced = fresh.length === 1 && only.carrying.length === 0 && play.open.tried.includes(seat);
      if (forced) rollMove(play, carryOn(step, left, moved, queue), only.id);
      else play.next({ kind: "pick-villager", seat, braves, left, moved });
    },
  },

  "pick-villager": {
    who: (_open, { seat }) => [seat],
    ask: (_view, { left, braves }) => `Move ${counted(left, braves ? "brave" : "villager")}`,
    choices(view, step) {
      const { open } = view;
      const fresh = nearestExitFirst(open, freshVillagers(open, step));
      return [
        ...partyChoices(view, step, fresh),
        ...fresh.flatMap((villager) => pickChoices(open, villager)),
        ...(step.braves ? [] : attemptChoices(open, step.seat)),
      ];
    },
    take(play, step, order, seat) {
      const again = carryOn(step, step.left, step.moved);
      if (order.type === "attempt" && !step.braves) return takeAttempt(play, seat, order, again);
      if (order.type !== "pick" && order.type !== "send")
        refuse("villagers-move", "Pick a villager to move.");
      const ids = order.type === "pick" ? [order.villager] : order.errands.map(({ villager }) => villager);
      if (ids.length > step.left)
        refuse("villagers-move", `Only ${counted(step.left, "more villager")} may move.`);
      ids.forEach((id, index) => {
        enforce(whyNotPick(play.open, { ...step, moved: [...step.moved, ...ids.slice(0, index)] }, id));
      });
      if (order.type === "send") return play.next({ ...again, queue: order.errands });
      for (const wounded of order.drop ?? []) {
        if (!at(play.open.villagers, order.villager).carrying.includes(wounded)) {
          refuse("carrying", "A villager can leave behind only someone it is helping.");
        }
        play.emit({ type: "dropped", seat, helper: order.villager, wounded });
      }
      rollMove(play, again, order.villager);
    },
  },

  "move-villager": {
    who: (_open, { seat }) => [seat],
    ask: ({ open }, { villager, reach }) =>
      `Move the ${kindOf(at(open.villagers, villager))} up to ${formatInches(reach)}`,
    choices: (view, { villager, reach }) => moveChoices(view, at(view.open.villagers, villager), reach),
    take(play, { villager: id, reach }, order, seat) {
      if (order.type === "attempt") refuse("events", "An event cannot come between a roll and its move.");
      if (order.type === "move" && order.villager === id) return takeMove(play, seat, reach, order);
      const [assignment, another] = order.type === "send" ? order.errands : [];
      if (assignment?.villager !== id || another)
        refuse("villagers-move", "First move the villager you rolled for.");
      const villager = at(play.open.villagers, id);
      makeMove(play, seat, villager, moveFor(play, villager, reach, assignment.aim));
    },
  },
};
