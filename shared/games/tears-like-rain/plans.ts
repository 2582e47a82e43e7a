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

/** The first of a list that can still move, as many as the dice allow. */
function firstOf<Item>(
  items: readonly Item[],
  left: number,
  isFresh: (item: Item) => boolean,
): [Item[], string?] {
  const fresh = items.filter(isFresh);
  if (fresh.length > left)
    return [fresh.slice(0, left), `The dice let only ${left} of the ${items.length} move.`];
  if (fresh.length === items.length || fresh.length === 0) return [[...items]];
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
    const fresh = freshSoldiers(open, step).map(({ id }) => id);
    const [soldiers, remark] = firstOf(order.soldiers, step.left, (id) => fresh.includes(id));
    return { order: { ...order, soldiers: soldiers.slice(0, step.left) }, remark };
  }
  if (step.kind === "pick-villager" && order.type === "send") {
    const fresh = freshVillagers(open, step).map(({ id }) => id);
    const [errands, remark] = firstOf(order.errands, step.left, ({ villager }) => fresh.includes(villager));
    return { order: { ...order, errands: errands.slice(0, step.left) }, remark };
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

function unreached(
  { open }: View<Tears>,
  { order, at: key }: { order: Order; at?: string },
): Refusal | undefined {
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
}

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

function describe({ villagers, soldiers }: Open, order: Order, key?: string): string {
  switch (order.type) {
    case "advance":
      return `Advance ${listed(order.soldiers.map((id) => named(soldiers, id)))}`;
    case "pick":
      return `Roll for ${named(villagers, order.villager)}`;
    case "move":
      return `Move ${named(villagers, order.villager)}${order.help === undefined ? "" : " to the wounded"}`;
    case "send":
      return `Send ${byAim(villagers, order)}`;
    case "attack":
      return `Attack with ${listed(order.shots.map(({ villager }) => named(villagers, villager)))}`;
    case "target":
      return `Choose ${named(villagers, order.villager)}`;
    case "attempt":
      return `Attempt ${SPECIAL[order.special].name}`;
    case "saver":
      return "Choose who saves";
    case "done":
      return key?.startsWith("pick-attack") ? "Hold fire" : "Go on without an event";
    default:
      return order.type === "place-rest" ? "Place the rest" : "Place a piece";
  }
}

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
  describe: ({ open }, { order, at: key }) => describe(open, order, key),
  marks: ({ open }, _order, facts) =>
    facts.flatMap((fact): PlanMark[] => {
      if (fact.type === "soldier-moved" || fact.type === "villager-moved") return arrowAlong(fact.path);
      if (fact.type !== "villager-shot") return [];
      return [
        { kind: "aim", from: at(open.villagers, fact.villager).at, to: at(open.soldiers, fact.soldier).at },
      ];
    }),
};
