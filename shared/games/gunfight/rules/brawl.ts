// Each man rolls a d100 in secret and adds his skill. The loser is knocked over and hurt.

import { at } from "#shared/engine/lists.ts";
import { modifiers } from "#shared/skirmish/modifiers.ts";
import type { GunPlay, Man } from "../types.ts";
import { pose } from "./control/lapses.ts";
import { characterOf, isUp, secretsOf } from "./figures.ts";
import { SKILL } from "./shooting.ts";
import { strike, woundModifiers } from "./wounds.ts";

const OFF_HIS_FEET = -20;

function brawlRoll(play: GunPlay, man: Man): number {
  const own = play.own(man.seat);
  const bonuses = modifiers(
    ["skill", SKILL[characterOf(own, man).grade]],
    ...woundModifiers(secretsOf(own, man)),
    ["off his feet", OFF_HIS_FEET, man.stance !== "standing"],
  );
  return play.roll({ check: "brawl", subject: man.id, sides: 100, modifiers: bonuses, secretTo: man.seat });
}

/** A man who is down cannot fight back. Returns the blow, which may wait until every brawl is fought. */
export function brawl(play: GunPlay, who: number, targetId: number): (() => void) | undefined {
  const [man, target] = [at(play.open.men, who), at(play.open.men, targetId)];
  const margin = isUp(target) ? brawlRoll(play, man) - brawlRoll(play, target) : 1;
  const [winner, loser] = margin > 0 ? [man, target] : [target, man];
  play.emit({ type: "brawled", who, target: targetId, loser: margin === 0 ? null : loser.id });
  if (margin === 0) return undefined;
  return () => {
    strike(play, loser.id, "blow", winner.seat);
    pose(play, loser.id, "prone");
  };
}
