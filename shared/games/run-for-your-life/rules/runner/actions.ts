import { cardName } from "#shared/engine/random/cards.ts";
import { unlessRefused } from "#shared/engine/refusal.ts";
import { percent, signed } from "#shared/engine/words.ts";
import { INCH } from "#shared/space/point.ts";
import { nameOf } from "../../text/names.ts";
import { JINXES, type Jinx, type Situation } from "../../types.ts";
import { EFFECTS, effectOf, judgeCard } from "../cards.ts";
import { judgeAttack, targetsOf } from "../combat/attack.ts";
import { judgeThrow } from "../combat/throwing.ts";
import { profileOf } from "../figures.ts";
import type { Order } from "../orders.ts";
import { nameOfItem } from "./items.ts";
import { type Work, worksOf } from "./tasks.ts";

/** Something to do other than move, with what it costs or risks. */
export interface Action {
  name: string;
  /** Words, with each chance among them as a number. */
  note: readonly (string | number)[];
  order: Order;
}

const JINX_NAMES: Readonly<Record<Jinx, string>> = {
  trail: "test to keep or find your tracks",
  search: "test to find your hiding place",
  spear: "spear throw",
};

const points = (amount: number): string =>
  `${Math.round(amount / 10) / 10} ${amount === INCH ? "point" : "points"}`;

function workAction({ task, job, points: cost, carried }: Work): Action {
  const odds = job.chance === undefined ? [] : [", ", job.chance];
  const paid = cost === 0 ? "free" : points(cost);
  return {
    name: job.label,
    note: carried === null ? [paid, ...odds] : ["ends the move unfinished"],
    order: { type: "task", task },
  };
}

function attacksOf(situation: Situation): Action[] {
  return targetsOf(situation).flatMap((target) => {
    const foe = nameOf(profileOf(situation, target)?.name ?? target.id);
    const actions: Action[] = [];
    const items = [...new Set(situation.own.pack)];
    const assault = unlessRefused(() => judgeAttack(situation, target, null));
    if (assault) {
      const name = `${assault.ambush ? "Ambush" : "Attack"} ${foe}`;
      const jump = assault.leap ? [assault.leap.chance, " to make the jump, then "] : [];
      const note = [...jump, `${assault.edges.map(signed).join(" against ")} on the dice`];
      actions.push({ name, note, order: { type: "attack", target, hurl: null } });
      for (const hurl of assault.ambush ? [] : items) {
        if (!unlessRefused(() => judgeAttack(situation, target, hurl))) continue;
        actions.push({
          name: `${name}, first throwing ${nameOfItem(hurl)}`,
          note: ["1 point, then ", ...note],
          order: { type: "attack", target, hurl },
        });
      }
    }
    for (const item of items) {
      const shot = unlessRefused(() => judgeThrow(situation, item, target));
      if (!shot) break;
      const note = [`${points(shot.cost)}, `, shot.chance, " to wound"];
      actions.push({
        name: `Throw ${nameOfItem(item)} at ${foe}`,
        note,
        order: { type: "throw", item, target },
      });
    }
    return actions;
  });
}

function cardActions({ own }: Situation): Action[] {
  return own.held.flatMap((card) =>
    [null, ...JINXES]
      .filter((jinx) => unlessRefused(() => judgeCard(own, card, jinx)))
      .map((jinx): Action => {
        const name = jinx ? `Make them re-roll their next good ${JINX_NAMES[jinx]}` : EFFECTS[effectOf(card)];
        return { name, note: [`play the ${cardName(card)}`], order: { type: "card", card, jinx } };
      }),
  );
}

export const noteOf = ({ note }: Action): string =>
  note.map((word) => (typeof word === "number" ? percent(word) : word)).join("");

export const actionsOf = (situation: Situation): Action[] => [
  ...attacksOf(situation),
  ...cardActions(situation),
  ...worksOf(situation).map(workAction),
];
