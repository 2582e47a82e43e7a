import { type Fact, isRoll, passes, type Rolled } from "#shared/engine/facts.ts";
import { diceBox, sealOf } from "#shared/engine/random/dice.ts";
import { same } from "#shared/engine/same.ts";
import { labelFor, useOf } from "#shared/engine/state.ts";
import { counted } from "#shared/engine/words.ts";
import type { GameFile } from "./game-file.ts";
import { marksMoment } from "./moments.ts";

/** A roll that is not as the secret says. */
export interface DiceProblem {
  /** Its place in the file's `entries`. */
  entry: number;
  check: string;
  text: string;
}

export interface DiceCheck {
  /** "sealed" until the game is over and its secret is published. */
  verdict: "fair" | "tampered" | "sealed";
  /** The verdict in a sentence or two. */
  text: string;
  /** Rolls that were recomputed from the secret. */
  checked: number;
  /** Rolls inherited from another game, whose secret is not in this file. */
  unverified: number;
  problems: DiceProblem[];
}

function flawIn(roll: Rolled, faces: readonly number[]): string | undefined {
  if (!same(roll.faces, faces))
    return `shows ${roll.faces.join(", ")}, but the secret gives ${faces.join(", ")}`;
  const passed = roll.needs && passes(roll.needs, faces, roll.modifiers);
  if (passed === roll.passed) return undefined;
  return passed ? "passed, but is not marked so" : "did not pass, but is not marked so";
}

/**
 * Recomputes every roll from the published secret. It runs none of the game's rules, so it works whatever has
 * become of them. `seal` is the one that this phone was given when the game began, if it was there.
 */
export function checkDice(file: GameFile, seal: string = file.seal): DiceCheck {
  const nothing = { checked: 0, unverified: 0, problems: [] };
  if (file.secret === null) {
    return { ...nothing, verdict: "sealed", text: "The dice can be checked once the game is over." };
  }
  if (sealOf(file.secret) !== seal) {
    return {
      ...nothing,
      verdict: "tampered",
      text: "The secret is not the one that was sealed at the start.",
    };
  }
  const { secret } = file;
  const usual = diceBox(secret);
  const problems: DiceProblem[] = [];
  const uses = new Map<string, number>();
  let [go, facts, checked, unverified, nearby] = [0, 0, 0, 0, 0];
  let inGo = false;

  const examine = (fact: Fact, entry: number): void => {
    const inherited = facts < file.inherited;
    if (fact.secretTo === undefined) facts++;
    if (fact.type === "$go" || fact.type === "$handover") {
      go++;
      inGo = fact.type === "$go";
      uses.clear();
    }
    if (fact.type === "$lent") for (const use of uses.keys()) if (use.startsWith("secret")) uses.delete(use);
    if (!isRoll(fact)) return;
    const use = useOf(fact);
    const nth = uses.get(use) ?? 0;
    uses.set(use, nth + 1);
    if (inherited) {
      unverified++;
      return;
    }
    checked++;
    const { check, sides } = fact;
    const lent = file.entries[entry]?.dice;
    if (lent) nearby++;
    const box = lent ? diceBox(lent) : usual;
    const dice = fact.room || !inGo || "secretTo" in fact ? box.room : box.go(go);
    const flaw = flawIn(
      fact,
      dice({ label: labelFor(go, use, nth), check, sides, count: fact.faces.length }),
    );
    if (flaw) problems.push({ entry, check, text: `A roll for "${check}" ${flaw}.` });
  };
  file.entries.forEach((entry, index) => {
    for (const fact of entry.facts ?? []) examine(fact, index);
  });

  const found =
    problems.length > 0
      ? `The record has been altered: ${problems.length} of ${counted(checked, "roll")} did not match the sealed secret.`
      : nearby > 0
        ? `${counted(checked, "roll")} checked: each matches its secret. ${counted(nearby, "was", "were")} made phone to phone, from secrets that the room checked when it took the game back.`
        : `${counted(checked, "roll")} checked: each matches the secret that was sealed at the start.`;
  const rest =
    unverified > 0 ? ` ${counted(unverified, "roll")} from before the game was moved cannot be checked.` : "";
  const unseen = file.whole
    ? ""
    : " This copy holds one player's view, so any rolls that were secret from them are left out. The referee's copy has them all.";
  return {
    verdict: problems.length > 0 ? "tampered" : "fair",
    text: found + rest + unseen,
    checked,
    unverified,
    problems,
  };
}

/** Each public event, and whether it was rolled phone to phone. */
const publicEvents = ({ entries }: GameFile): [Fact, boolean][] =>
  entries.flatMap(({ facts = [], dice }) =>
    facts.filter(marksMoment).map((fact): [Fact, boolean] => [fact, isRoll(fact) && dice !== undefined]),
  );

/** Checks the referee's file, and that it tells the story that one reader was told as the game went. */
export function checkAgainst(file: GameFile, record: GameFile, seal: string = record.seal): DiceCheck {
  const check = checkDice(file, seal);
  const told = publicEvents(record);
  const agrees = file.inherited === record.inherited && same(publicEvents(file).slice(0, told.length), told);
  if (check.verdict !== "fair" || agrees) return check;
  return { ...check, verdict: "tampered", text: "The referee's file is not the game that this phone saw." };
}
