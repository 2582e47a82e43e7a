// What the control rules remember of a character, and what makes him owe a Reaction or a Panic test.
import { CALM, type Nerves, rattle, startle } from "./nerves.ts";

/** His owner's secret. Figures are known by their ids. */
export interface Memory {
  nerves: Nerves;
  /** The enemies that he has seen, and the enemies and strangers that he has seen close to. */
  seen: readonly number[];
  met: readonly number[];
  /** Who frightened him last. */
  threat: number | null;
  /** The target of the order to fire or aim that he obeyed in his last phase. */
  steady: number | null;
  fumbled: { task: string; times: number } | null;
}

export const BLANK_MEMORY: Memory = {
  nerves: CALM,
  seen: [],
  met: [],
  threat: null,
  steady: null,
  fumbled: null,
};

/** Another figure, as he sees it. */
interface Other {
  id: number;
  enemy: boolean;
}

/** The changes that a shot at him makes, in order. `close`: it was a near miss, or struck his cover. */
export function shotAt({ nerves, seen }: Memory, shooter: Other, close: boolean): Partial<Memory>[] {
  const shaken = close ? rattle(nerves) : nerves;
  const threat = { threat: shooter.id };
  if (!shooter.enemy || seen.includes(shooter.id)) return close ? [{ ...threat, nerves: shaken }] : [];
  return [{ nerves: startle(shaken), seen: [...seen, shooter.id] }, ...(close ? [threat] : [])];
}

/** An enemy or a stranger whom he may notice. `close`: within ten yards. */
export interface Sighting extends Other {
  close: boolean;
  /** Asked only if seeing him would be news, since lines of sight are slow to trace. */
  inSight(): boolean;
}

export function noticing(
  { nerves, seen, met, threat }: Memory,
  others: readonly Sighting[],
): Pick<Memory, "nerves" | "seen" | "met" | "threat"> {
  for (const { id, enemy, close, inSight } of others) {
    const [startles, rattles] = [enemy && !seen.includes(id), close && !met.includes(id)];
    if (!(startles || rattles) || !inSight()) continue;
    if (startles) [nerves, seen] = [startle(nerves), [...seen, id]];
    if (rattles) [nerves, met, threat] = [rattle(nerves), [...met, id], id];
  }
  return { nerves, seen, met, threat };
}
