import { bySomeTypes } from "#shared/engine/by-type.ts";
import { at } from "#shared/engine/lists.ts";
import { arrowAlong, type Fitted, type PlanMark, type Plans } from "#shared/engine/plans/plans.ts";
import { Refusal, refuse } from "#shared/engine/refusal.ts";
import type { View } from "#shared/engine/state.ts";
import type { StepOf } from "#shared/engine/steps.ts";
import { capitalised, listed } from "#shared/engine/words.ts";
import { clampToTable, formatInches } from "#shared/space/point.ts";
import { activeSeat, isStanding } from "./rules/figures.ts";
import { planMove, routeTo } from "./rules/moves.ts";
import type { Aim, Order, OrderOf } from "./rules/orders.ts";
import { whyNotAttack } from "./rules/soldiers/attacks.ts";
import { freshSoldiers } from "./rules/soldiers/soldiers.ts";
import { SPECIAL } from "./rules/specials/specials.ts";
import { follow } from "./rules/villagers/aims.ts";
import { orderFor } from "./rules/villagers/escape.ts";
import { freshVillagers } from "./rules/villagers/villagers.ts";
import { nameOf } from "./text/names.ts";
import type { Figure, Open, Tears } from "./types.ts";

const named = (figures: readonly Figure[], id: number): string => {
  const figure = figures[id];
  return figure ? nameOf(figure) : "nobody";
};

/** Of those who were planned to move, as many as still can and the dice allow, and a remark on the rest. */
function stillMoving<Item>(items: readonly Item[], fresh: Item[], left: number): [Item[], string?] {
  if (fresh.length > left)
    return [fresh.slice(0, left), `The dice let only ${left} of the ${items.length} move.`];
  if (fresh.length === items.length || fresh.length === 0) return [items.slice(0, left)];
  return [fresh, `${items.length - fresh.length} of the ${items.length} could no longer move.`];
}

/** A villager who rolls less than was assumed goes as far as it can the same way. */
function fitMove(
  { open }: View<Tears>,
  { reach }: StepOf<Tears, "move-villager">,
  order: OrderOf<"move">,
): Fitted<Tears> {
  const villager = open.villagers[order.villager];
  if (!villager || !(planMove(open, villager, reach, order.to, order.help) instanceof Refusal))
    return { order };
  const move = follow(open, villager, routeTo(open, villager, clampToTable(order.to, open.table)), reach);
  const remark = `It rolled ${formatInches(reach)}, and went as near as it could.`;
  return { order: orderFor(villager, move), remark };
}

function fit(view: View<Tears>, step: Tears["step"], order: Order): Fitted<Tears> {
  const { open } = view;
  if (step.kind === "pick-soldier" && order.type === "advance") {
    const fresh = order.soldiers.filter((id) => freshSoldiers(open, step).some((one) => one.id === id));
    const [soldiers, remark] = stillMoving(order.soldiers, fresh, step.left);
    return { order: { ...order, soldiers }, remark };
  }
  if (step.kind === "pick-villager" && order.type === "send") {
    const ids = freshVillagers(open, step).map(({ id }) => id);
    const fresh = order.errands.filter(({ villager }) => ids.includes(villager));
    const [errands, remark] = stillMoving(order.errands, fresh, step.left);
    return { order: { ...order, errands }, remark };
  }
  if (step.kind === "pick-attack" && order.type === "attack") {
    const shots = order.shots.filter(
      ({ villager, soldier }) => !whyNotAttack(view, step.shooters, villager, soldier),
    );
    if (shots.length === 0 || shots.length === order.shots.length) return { order };
    const remark = `Only ${shots.length} of the ${order.shots.length} had moved and had the shot.`;
    return { order: { ...order, shots }, remark };
  }
  return step.kind === "move-villager" && order.type === "move" ? fitMove(view, step, order) : { order };
}

function moversOf(order: Order): number[] {
  if (order.type === "send") return order.errands.map(({ villager }) => villager);
  return order.type === "pick" || order.type === "move" ? [order.villager] : [];
}

const unreached: Plans<Tears>["unreached"] = ({ open }, { order, at: key }) => {
  const movers = moversOf(order).flatMap((id) => open.villagers[id] ?? []);
  const fallen = movers.filter(({ status }) => status === "dead" || status === "wounded");
  if (movers.length > 0 && fallen.length === movers.length) {
    const fates = fallen.map((one) => `${nameOf(one)} is ${one.status}`);
    return new Refusal("villagers-move", `${capitalised(listed(fates))}.`);
  }
  if (movers.length > 0) return new Refusal("villagers-move", "The dice left no move for it.");
  if (order.type === "advance") {
    const why = open.soldiers.some(isStanding)
      ? "The dice let no more soldiers move."
      : "No soldier is left.";
    return new Refusal("soldiers-move", why);
  }
  if (key?.startsWith("pick-attack"))
    return new Refusal("villagers-attack", "Nobody who moved had a soldier left to attack.");
  return undefined;
};

const AIMS: Readonly<Record<Aim, string>> = {
  exit: "towards the exit",
  dash: "off the table, or nowhere",
  help: "to the wounded",
  fight: "at the soldiers",
  cover: "into cover",
  stay: "nowhere",
};

function byAim(villagers: readonly Figure[], { errands }: OrderOf<"send">): string {
  const names = (aim: Aim): string =>
    listed(errands.flatMap((one) => (one.aim === aim ? named(villagers, one.villager) : [])));
  return [...new Set(errands.map(({ aim }) => aim))].map((aim) => `${names(aim)} ${AIMS[aim]}`).join("; ");
}

const inWords = bySomeTypes<Order, [open: Open, key?: string], string>({
  "place-rest": "Place the rest",
  advance: ({ soldiers }, open) => `Advance ${listed(soldiers.map((id) => named(open.soldiers, id)))}`,
  pick: ({ villager }, { villagers }) => `Roll for ${named(villagers, villager)}`,
  move: ({ villager, help }, { villagers }) =>
    `Move ${named(villagers, villager)}${help === undefined ? "" : " to the wounded"}`,
  send: (order, { villagers }) => `Send ${byAim(villagers, order)}`,
  attack: ({ shots }, { villagers }) =>
    `Attack with ${listed(shots.map(({ villager }) => named(villagers, villager)))}`,
  target: ({ villager }, { villagers }) => `Choose ${named(villagers, villager)}`,
  attempt: ({ special }) => `Attempt ${SPECIAL[special].name}`,
  saver: "Choose who saves",
  done: (_order, _open, key) => (key?.startsWith("pick-attack") ? "Hold fire" : "Go on without an event"),
});

export const plans: Plans<Tears> = {
  promptKey(step) {
    if (step.kind === "move-villager") return `${step.kind}/${step.villager}`;
    if (step.kind === "pick-quarry") return `${step.kind}/${step.soldier}`;
    if (step.kind === "pick-target") return `${step.kind}/${step.shooters[0]}`;
    if (step.kind === "pause") return `${step.kind}/${step.before}`;
    return "braves" in step && step.braves ? `${step.kind}/braves` : step.kind;
  },
  luck({ check }) {
    if (check.endsWith("-count")) return "highest";
    return check.includes("save") ? "pass" : undefined;
  },
  nextGo(play, seat) {
    if (play.open.soldiers.some(({ status }) => status === "unplaced") || !play.open.exit)
      refuse("go", "The table is not set.");
    while (activeSeat(play.open) !== seat) {
      play.emit({ type: "go-ended" });
      if (play.open.goes % play.seats === 0)
        play.emit({ type: "turn-began", turn: play.open.goes / play.seats + 1 });
    }
    play.next({ kind: "begin-go" });
  },
  fit,
  unreached,
  describe: ({ open }, { order, at: key }) => inWords(order, open, key) ?? "Place a piece",
  marks: ({ open }, _order, facts) =>
    facts.flatMap((fact): PlanMark[] => {
      if (fact.type === "soldier-moved" || fact.type === "villager-moved") return arrowAlong(fact.path);
      if (fact.type !== "villager-shot") return [];
      return [
        { kind: "aim", from: at(open.villagers, fact.villager).at, to: at(open.soldiers, fact.soldier).at },
      ];
    }),
};
