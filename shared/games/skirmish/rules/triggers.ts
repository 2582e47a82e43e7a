// Nothing that a trigger does sets off another, and each fires a few times at most, so they always come to rest.
import { at } from "#shared/engine/lists.ts";
import type { Point } from "#shared/space/point.ts";
import { DICE } from "../ruleset/combat.ts";
import { numberOf } from "../ruleset/lookup.ts";
import type { Trigger } from "../ruleset/schema.ts";
import type { Figure, Play, Table } from "../types.ts";
import { bringOn } from "./arrivals.ts";
import { endGame } from "./ending.ts";
import { fighters } from "./figures.ts";
import { isInZone } from "./ground.ts";
import { isOfProfile } from "./objectives.ts";

type Occasion =
  | { type: "turn" }
  | { type: "enters"; figure: Figure; from: Point }
  | { type: "falls"; figure: Figure }
  | { type: "taken" | "scored"; objective: number; side: number };

const isSide = ({ scenario }: Table, side: number, name: string): boolean =>
  name === "" || at(scenario.sides, side).name === name;

export const firingsLeft = ({ scenario, open }: Table, trigger: number): number =>
  at(scenario.triggers, trigger).times - open.firings.filter((fired) => fired === trigger).length;

function isDue(table: Table, { when }: Trigger, occasion: Occasion): boolean {
  const { scenario, open } = table;
  if (when.type !== occasion.type) return false;
  if (occasion.type === "turn") return open.round >= when.turn;
  if ("objective" in occasion)
    return (
      at(scenario.objectives, occasion.objective).name === when.objective &&
      isSide(table, occasion.side, when.side)
    );
  const { figure } = occasion;
  if (!isSide(table, figure.side, when.side) || !isOfProfile(table, figure, when.profile)) return false;
  return (
    occasion.type === "falls" ||
    (isInZone(scenario, when.zone, figure.at) && !isInZone(scenario, when.zone, occasion.from))
  );
}

function holds(play: Play, { if: condition }: Trigger, number: number): boolean {
  const { type, die, needs, count, side, zone } = condition;
  if (type === "always") return true;
  if (type === "roll")
    return play.test({ check: "trigger", subject: `t${number}`, sides: DICE[die], needs: { atLeast: needs } })
      .passed;
  const found = fighters(play).filter(
    (figure) => isSide(play, figure.side, side) && (zone === "" || isInZone(play.scenario, zone, figure.at)),
  );
  return type === "at-least" ? found.length >= count : found.length <= count;
}

function act(play: Play, { do: effect }: Trigger): void {
  const { sides } = play.scenario;
  const side = numberOf(sides, effect.side);
  if (effect.type === "reinforce") bringOn(play, side, [effect], effect.zone || at(sides, side).zone);
  if (effect.type === "score") play.emit({ type: "scored", side, points: effect.points });
  if (effect.type === "end")
    endGame(play, "trigger", effect.winner ? numberOf(sides, effect.winner) : undefined);
}

export function fireTriggers(play: Play, occasion: Occasion): void {
  play.scenario.triggers.forEach((trigger, number) => {
    if (!isDue(play, trigger, occasion) || firingsLeft(play, number) === 0 || !holds(play, trigger, number))
      return;
    play.emit({ type: "triggered", trigger: number, alters: trigger.do.type === "terrain" });
    act(play, trigger);
  });
}
