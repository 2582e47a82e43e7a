// From a hit to a wound, and from a wound to leaving the table.
import { at } from "#shared/engine/lists.ts";
import { withdraw } from "#shared/mechanics/activation/state.ts";
import { modifiers } from "#shared/skirmish/modifiers.ts";
import { DICE } from "../ruleset/combat.ts";
import type { Weapon } from "../ruleset/schema.ts";
import type { Figure, Play, Status } from "../types.ts";
import { shock } from "./control.ts";
import { figureOf, friendsOf, isFighting, loadOf, profileOf } from "./figures.ts";
import { scoreKill } from "./objectives.ts";
import { isNear } from "./space.ts";
import { takeTest } from "./tests.ts";
import { fireTriggers } from "./triggers.ts";

export interface Hit {
  target: number;
  /** Nobody, if it was the terrain. */
  by?: Figure;
  weapon?: Weapon;
  far?: boolean;
}

function shake(play: Play, figure: Figure): void {
  if (play.scenario.nerve.morale === "figure" && !figure.shaken)
    play.emit({ type: "noted", who: figure.id, change: { shaken: true } });
}

export function leave(play: Play, figure: Figure, status: Exclude<Status, "fighting">): void {
  const objective = loadOf(play, figure);
  if (objective >= 0) play.emit({ type: "dropped", who: figure.id, objective });
  play.emit({ type: "left", who: figure.id, status });
  withdraw(play, figure.id);
}

function fall(play: Play, figure: Figure, by: Figure | undefined): void {
  leave(play, figure, "out");
  if (play.scenario.nerve.morale === "figure")
    for (const friend of friendsOf(play, figure)) if (isNear(play, friend.at, figure.at)) shake(play, friend);
  if (by) scoreKill(play, figure, by);
  fireTriggers(play, { type: "falls", figure });
}

function rollWound(play: Play, figure: Figure, weapon: Weapon | undefined): number {
  const { die, wounds } = play.scenario.harm;
  const added = modifiers([weapon?.name ?? "", weapon?.power ?? 0]);
  const total = play.roll({ check: "wound", subject: figure.id, sides: DICE[die], modifiers: added });
  return wounds.findIndex(({ upTo }, line) => total <= upTo || line === wounds.length - 1);
}

/** False, once the figure is out. */
function wound(play: Play, { target, by }: Hit, line: number): boolean {
  const { effect, stuns } = at(play.scenario.harm.wounds, line);
  play.emit({
    type: "wounded",
    who: target,
    wound: line,
    counts: effect !== "none",
    stuns: stuns && effect !== "out",
  });
  const figure = figureOf(play, target);
  const out = effect === "out" || figure.wounds.length >= profileOf(play, figure).wounds;
  if (out) fall(play, figure, by);
  else if (effect === "wound") shake(play, figure);
  return !out;
}

export function takeHit(play: Play, hit: Hit): void {
  const { by, weapon, far } = hit;
  const figure = figureOf(play, hit.target);
  const { saves, wounds, by: source } = play.scenario.harm;
  if (!isFighting(figure)) return;
  const extra = modifiers([weapon?.name ?? "", -(weapon?.piercing ?? 0)]);
  if (saves && takeTest(play, { test: "save", figure, rival: by, far, extra }) === "passed") {
    play.emit({ type: "saved", who: figure.id });
    return;
  }
  if (source === "table") wound(play, hit, rollWound(play, figure, weapon));
  else {
    const last = figure.wounds.length + (weapon?.power ?? 0);
    for (let nth = figure.wounds.length; nth <= last; nth++)
      if (!wound(play, hit, Math.min(nth, wounds.length - 1))) break;
  }
  const after = figureOf(play, figure.id);
  if (isFighting(after) && after.wounds.length > figure.wounds.length) shock(play, after);
}
