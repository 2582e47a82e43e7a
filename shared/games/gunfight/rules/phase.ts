// A phase, for one man or for everyone at once: tests, moves, fire, brawls.

import { at } from "#shared/engine/lists.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import { seatsLeft } from "#shared/mechanics/activation/state.ts";
import { resolveTogether } from "#shared/mechanics/activation/written/sheet.ts";
import { pathLength } from "#shared/space/path.ts";
import type { GunPlay, Man } from "../types.ts";
import { type LegalAction, stillPossible } from "./actions.ts";
import { brawl } from "./brawl.ts";
import { noticeFigures } from "./control/frights.ts";
import { intentOf, recognise } from "./control/intent.ts";
import { type Intent, pose } from "./control/lapses.ts";
import { checkEnd } from "./ending.ts";
import { figureOf, isUp } from "./figures.ts";
import { asFarAs, inBrawlReach } from "./movement.ts";
import { canReach, gunTrouble, shoot } from "./shooting.ts";
import { inSight } from "./sight.ts";
import { taskDone } from "./tasks.ts";
import { roomAt, townOf } from "./town.ts";
import { endPhaseOf } from "./wounds.ts";

interface Turn {
  /** As he was when the phase began. */
  man: Man;
  intent: Intent;
}

const cancelOrder = (play: GunPlay, { seat, id }: Man): void =>
  play.tell(seat, { type: "order-written", unit: id, order: null });

/** His standing order, or holding still if he has none that can be carried out. */
function orderOf(play: GunPlay, man: Man): LegalAction {
  const action = play.own(man.seat).orders[man.id];
  const legal = action && stillPossible(play, man, action);
  if (action && !legal) cancelOrder(play, man);
  return legal ?? { action: { type: "hold" }, path: [man.at] };
}

function move(play: GunPlay, { man: { id: who }, intent }: Turn): undefined {
  const man = at(play.open.men, who);
  if (intent.move) {
    // Someone who moved a moment sooner may have taken his place.
    const path = asFarAs(play, man, intent.move.path, pathLength(intent.move.path));
    if (path) play.emit({ type: "moved", who, path, gait: intent.move.gait });
  }
  if (intent.pose) pose(play, who, intent.pose);
  if (intent.aim !== undefined) play.emit({ type: "aimed", who, target: intent.aim });
  if (intent.fumble) play.emit({ type: "fumbled", who, task: intent.fumble });
  if (intent.task) {
    const done = taskDone(play, man, intent.task);
    play.emit(done instanceof Refusal ? { type: "fumbled", who, task: intent.task } : done);
    cancelOrder(play, man);
  }
}

function enter(play: GunPlay, turn: Turn): undefined {
  const town = townOf(play);
  const room = roomAt(town, at(play.open.men, turn.man.id).at);
  if (play.scenario.control && room && room !== roomAt(town, turn.man.at)) {
    turn.intent = recognise(play, turn.man.id, turn.intent);
  }
}

function fire(play: GunPlay, { man: { id: who }, intent }: Turn): (() => void) | undefined {
  if (!intent.fire) return undefined;
  const { target, snap = false, wild, shots = 1 } = intent.fire;
  const harm: (() => void)[] = [];
  for (let shot = 0; shot < shots; shot++) {
    const man = at(play.open.men, who);
    const victim = target === null ? undefined : figureOf(play.open, target);
    if (gunTrouble(man)) break;
    if (!victim) play.emit({ type: "shot", who, target: null, outcome: "wide" });
    else if (wild ? inSight(play, man.at, victim.at) : canReach(play, man, victim)) {
      harm.push(shoot(play, who, victim.id, snap));
    }
  }
  return () => {
    for (const land of harm) land();
  };
}

function fight(play: GunPlay, { man: { id: who }, intent }: Turn): (() => void) | undefined {
  if (intent.brawl === undefined) return undefined;
  const [man, target] = [at(play.open.men, who), at(play.open.men, intent.brawl)];
  const joined =
    man.stance === "standing" && target.stance !== "out" && inBrawlReach(play, man.at, target.at);
  return joined ? brawl(play, who, target.id) : undefined;
}

function close(play: GunPlay, turn: Turn): undefined {
  const man = at(play.open.men, turn.man.id);
  if (play.scenario.control && isUp(man)) endPhaseOf(play, man);
}

export function playPhase(play: GunPlay, men: readonly Man[]): void {
  // Whether an order needs a test is a secret too, so no phone may be seen to have got further alone.
  if (play.scenario.control) play.refereeOnly();
  const plans = men.map((man) => orderOf(play, man));
  play.emit({ type: "phase", men: men.map(({ id }) => id) });
  const opening = play.open;
  const turns = men.map((man, index) => ({ man, intent: intentOf(play, man.id, at(plans, index)) }));
  const stages = [move, enter, fire, fight, close].map((stage) => (turn: Turn) => stage(play, turn));
  resolveTogether(turns, stages);
  // Any deed that the table sees changes it, so an unchanged table means that he did nothing.
  if (men.length === 1 && play.open === opening) play.emit({ type: "idled", who: at(men, 0).id });
  if (play.scenario.control) for (const seat of seatsLeft(play.open)) noticeFigures(play, seat);
  checkEnd(play);
}
