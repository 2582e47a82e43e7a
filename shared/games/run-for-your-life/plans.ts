import { guessingRivals } from "#shared/engine/bots/imagine.ts";
import { byType } from "#shared/engine/by-type.ts";
import { arrowAlong, type Fitted, type Plans } from "#shared/engine/plans/plans.ts";
import { Refusal, refuse } from "#shared/engine/refusal.ts";
import type { View } from "#shared/engine/state.ts";
import { pathLength } from "#shared/space/path.ts";
import { formatInches } from "#shared/space/point.ts";
import { judgeAttack } from "./rules/combat/attack.ts";
import { profileOf } from "./rules/figures.ts";
import type { MoveOrder, Order, Target } from "./rules/orders.ts";
import { GAIT_NAMES, gaitsOf } from "./rules/runner/gaits.ts";
import { nameOfItem } from "./rules/runner/items.ts";
import { planMove, stretchOf } from "./rules/runner/movement.ts";
import { EMPTY_HANDED } from "./rules/runner/runner.ts";
import { hunting } from "./rules/sight.ts";
import { landOf } from "./rules/terrain.ts";
import { nameOf } from "./text/names.ts";
import { type Chase, RUNNER } from "./types.ts";

/** Behind the pursuers and beyond anyone's sight or hearing. */
const NOWHERE = { x: -20_000, y: -20_000 };

/** He sets out from where he really stands, and goes as far along the planned way as his points allow. */
function fitMove({ open, own }: View<Chase>, order: MoveOrder): Fitted<Chase> {
  const land = landOf(open);
  if (!gaitsOf(land, own).includes(order.gait)) return { order };
  const path = [own.at, ...order.path.slice(1)];
  const asPlanned = stretchOf(land, own, order.gait, path).stop !== "points";
  const shorter = asPlanned ? undefined : planMove(land, own, order.gait, ...path.slice(1));
  if (!shorter) return { order: { ...order, path } };
  const remark = `The die took you only ${formatInches(pathLength(shorter.path))}.`;
  return { order: { ...order, path: shorter.path, after: order.after === "act" ? "act" : "end" }, remark };
}

const targetName = ({ kind, id }: Target): string => (kind === "pursuer" ? nameOf(id) : "the animal");

const TOWARDS = { trail: "along the tracks", quarry: "at the runner" };

const inWords = byType<Order, [key?: string], string>({
  move: ({ gait, path, after }) =>
    `${GAIT_NAMES[gait]} ${formatInches(pathLength(path))}${after === "hide" ? ", and hide" : ""}`,
  task: ({ task }) => `Stop to ${task.kind.replace(/[A-Z]/, (capital) => ` ${capital.toLowerCase()}`)}`,
  throw: ({ item, target }) => `Throw ${nameOfItem(item)} at ${targetName(target)}`,
  attack: ({ target }) => `Attack ${targetName(target)}`,
  card: "Play a card",
  end: "End the move",
  pursue: ({ aim }, key = "") =>
    `Send ${nameOf(Number(key.split("/")[1] ?? 0))} ${typeof aim === "object" ? "to a place" : TOWARDS[aim]}`,
});

export const plans: Plans<Chase> = {
  promptKey: (step) => (step.kind === "command" ? `${step.kind}/${step.id}` : step.kind),
  luck: ({ check }) => (check === "fumble" || check.startsWith("keep-trail") ? "pass" : undefined),
  miss(play, step, order) {
    if (step.kind !== "runner" || order.type !== "attack") return false;
    judgeAttack(play.view(RUNNER), order.target, order.hurl);
    play.tell(RUNNER, { type: "halted", wet: false });
    play.next(step);
    return true;
  },
  steps: { aftermath: { run: (play) => play.handover() }, melee: { run: (play) => play.handover() } },
  // The pursuers' plan must not turn up a runner where none was seen.
  secrets: guessingRivals(({ open }, seat) =>
    seat === RUNNER
      ? { ...EMPTY_HANDED, tracks: open.followed, ...(open.quarry ?? { at: NOWHERE, hidden: true }) }
      : EMPTY_HANDED,
  ),
  nextGo(play, seat) {
    const { move } = play.open;
    if (seat === RUNNER ? move >= play.scenario.nightfall || move === 0 : hunting(play.open).length === 0)
      refuse("turn", "There is no move to plan.");
    play.next({ kind: seat === RUNNER ? "turn" : "pursuers" });
  },
  fit: (view, _step, order) =>
    order.type === "move" && view.seat === RUNNER ? fitMove(view, order) : { order },
  unreached: (_view, { order }) =>
    new Refusal("turn", order.type === "pursue" ? "He had no move to make." : "Your move was over by then."),
  describe: (_view, { order, at: key }) => inWords(order, key),
  marks(view, order, facts) {
    const target = "target" in order && profileOf(view, order.target);
    if (target) return [{ kind: "aim", from: view.own.at, to: target.at }];
    return facts.flatMap((fact) =>
      fact.type === "went" || fact.type === "pursued" ? arrowAlong(fact.path) : [],
    );
  },
};
