// Step 1: the soldiers advance.
import { at } from "#shared/engine/lists.ts";
import { refuse } from "#shared/engine/refusal.ts";
import type { Play, Rules } from "#shared/engine/steps.ts";
import type { Choice } from "#shared/engine/types.ts";
import { counted } from "#shared/engine/words.ts";
import { touching } from "#shared/space/path.ts";
import { formatInches, INCH, nearest } from "#shared/space/point.ts";
import { describe } from "../../text/names.ts";
import type { Band, Field, Open, Soldier, Tears, Villager } from "../../types.ts";
import { activeSeat, BASE, gapTo, isPresent, isStanding, soldierPace } from "../figures.ts";
import { attemptChoices, takeAttempt } from "../specials/specials.ts";
import { openWindow } from "../specials/windows.ts";
import { advancePath } from "./advance.ts";

/** The soldiers that may still be picked in this go. */
export const freshSoldiers = (open: Open, { moved }: Band): Soldier[] =>
  open.soldiers.filter(
    (soldier) =>
      isStanding(soldier) && !moved.includes(soldier.id) && (open.flankers?.includes(soldier.id) ?? true),
  );

/** The villagers that a soldier must move towards: one, unless there is a tie. */
export const quarriesOf = (open: Open, soldier: Soldier): Villager[] =>
  nearest(soldier.at, open.villagers.filter(isPresent), (villager) => villager.at);

/** How far a soldier must move to have anyone in range, hills aside. */
const shortOfRange = ({ open, scenario }: Field, soldier: Soldier): number =>
  gapTo(soldier.at, open.villagers) - BASE - scenario.ranges[soldier.weapon];

/** Those least likely to get a shot come first. */
export function byHarm(field: Field, soldiers: readonly Soldier[]): Soldier[] {
  const slack = (soldier: Soldier): number => shortOfRange(field, soldier) - 350 * soldierPace(soldier).dice;
  return soldiers
    .map((soldier) => ({ soldier, slack: slack(soldier) }))
    .sort((a, b) => b.slack - a.slack)
    .map(({ soldier }) => soldier);
}

function advance(play: Play<Tears>, soldier: Soldier, quarry: Villager, reach: number): void {
  play.emit({
    type: "soldier-moved",
    soldier: soldier.id,
    path: advancePath(play.open, soldier, quarry, reach),
  });
}

function rollAndAdvance(play: Play<Tears>, soldier: Soldier): void {
  const reach =
    INCH * play.roll({ check: "soldier-move", subject: soldier.id, dice: soldierPace(soldier).dice });
  const quarries = quarriesOf(play.open, soldier);
  const stuck = touching(soldier.at, at(quarries, 0).at, BASE);
  if (quarries.length > 1 && !stuck) play.next({ kind: "pick-quarry", soldier: soldier.id, reach });
  else advance(play, soldier, at(quarries, 0), reach);
}

export const soldierRules: Rules<Tears, "soldiers" | "pick-soldier" | "pick-quarry"> = {
  soldiers: {
    run(play, step) {
      const { open } = play;
      const fresh = freshSoldiers(open, step);
      const left = Math.min(step.left, fresh.length);
      if (left === 0) {
        if (step.pause) play.next({ kind: "offer-pause", before: "shots" });
        openWindow(play, "shots");
        return play.next({ kind: "shots", shooters: step.moved, hits: [] });
      }
      // With no one to leave out and no event to attempt, there is nothing to ask.
      const forced = left === fresh.length && open.tried.includes(activeSeat(open));
      const picked = step.queue.map((id) => at(open.soldiers, id)).filter((one) => fresh.includes(one));
      const [soldier, ...rest] = picked.length === 0 && forced ? fresh : picked;
      if (!soldier) return play.next({ kind: "pick-soldier", left, moved: step.moved });
      rollAndAdvance(play, soldier);
      if (left > 1) openWindow(play, "next-soldier");
      play.next({
        ...step,
        left: left - 1,
        moved: [...step.moved, soldier.id],
        queue: rest.map(({ id }) => id),
      });
    },
  },

  "pick-soldier": {
    who: (open) => [activeSeat(open)],
    ask: (_view, { left }) => `Move ${counted(left, "soldier")}`,
    choices(view, step) {
      const fresh = byHarm(view, freshSoldiers(view.open, step));
      const choice = (label: string, soldiers: readonly Soldier[]): Choice<Tears> => ({
        label,
        order: { type: "advance", soldiers: soldiers.map(({ id }) => id) },
      });
      const one = (soldier: Soldier): Choice<Tears> => {
        const gap = formatInches(gapTo(soldier.at, view.open.villagers) - BASE);
        return choice(`Move ${describe(view.open, soldier)}, ${gap} from a villager`, [soldier]);
      };
      const groups =
        step.left === fresh.length
          ? [choice("Move them all", fresh)]
          : [
              choice(`Move the ${step.left} least likely to get a shot`, fresh.slice(0, step.left)),
              choice(`Move the ${step.left} most likely to get a shot`, fresh.slice(-step.left)),
            ];
      return [...(step.left > 1 ? groups : []), ...fresh.map(one), ...attemptChoices(view.open, view.seat)];
    },
    take(play, { left, moved }, order, seat) {
      const again = { kind: "soldiers", left, moved, queue: [] } as const;
      if (order.type === "attempt") return takeAttempt(play, seat, order, again);
      if (order.type !== "advance") refuse("soldiers-move", "The soldiers move first. Pick one of them.");
      if (order.soldiers.length > left)
        refuse("soldiers-move", `Only ${counted(left, "more soldier")} may move.`);
      order.soldiers.forEach((id, index) => {
        if (play.open.soldiers[id]?.status !== "standing")
          refuse("soldiers-move", "That soldier is not on the table.");
        if (moved.includes(id) || order.soldiers.indexOf(id) < index) {
          refuse("soldiers-move", "A soldier moves only once in a go.");
        }
        if (play.open.flankers?.includes(id) === false) {
          refuse("flank", "In this go you must use the soldiers who came round the flank.");
        }
      });
      play.next({ ...again, queue: order.soldiers, ...(order.pause && { pause: true }) });
    },
  },

  "pick-quarry": {
    who: (open) => [activeSeat(open)],
    ask: () => "Choose whom the soldier moves towards",
    choices: ({ open }, { soldier }) =>
      quarriesOf(open, at(open.soldiers, soldier)).map((villager) => ({
        label: `Move towards ${describe(open, villager)}`,
        order: { type: "target", villager: villager.id },
      })),
    take(play, step, order) {
      const soldier = at(play.open.soldiers, step.soldier);
      const quarry = quarriesOf(play.open, soldier).find(
        ({ id }) => order.type === "target" && order.villager === id,
      );
      if (!quarry) refuse("soldiers-move", "A soldier must move towards one of the nearest villagers.");
      advance(play, soldier, quarry, step.reach);
    },
  },
};
