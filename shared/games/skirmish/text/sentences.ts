// A ruleset's parts as sentences, for its rulebook and its editor.
import { capitalised, counted, listed, signed } from "#shared/engine/words.ts";
import { lengthWords } from "../rules/actions.ts";
import { CONDITIONS } from "../ruleset/combat.ts";
import { lengthOf } from "../ruleset/lookup.ts";
import type { Kind, Objective, Ruleset, Side, TestRule, Trigger, Weapon } from "../ruleset/schema.ts";

export const inchWords = (ruleset: Ruleset, inches: number): string =>
  lengthWords(ruleset, lengthOf(ruleset, inches));

export const paragraphsOf = (text: string): string[] => text.split("\n").flatMap((line) => line.trim() || []);

/** Stands for a name that the author has yet to choose. */
const named = (name: string): string => name || "…";

const rollWords = (dice: number, die: TestRule["die"]): string =>
  die === "card" ? "draw a card, from ace 1 to king 13" : `roll ${dice > 1 ? dice : "a "}${die}`;

export function testSentence({ dice, die, pass, stat, number, against, modifiers }: TestRule): string {
  const roll = capitalised(rollWords(dice, die));
  const theirs = against || stat;
  const rule =
    pass === "opposed"
      ? `${roll}${stat && `, add ${stat},`} and beat the rival's${theirs ? `, which adds ${theirs}` : ""}.`
      : `${roll}, equal to or ${pass} ${stat || number}.`;
  const changes = modifiers.map(({ when, amount }) => `${signed(amount)} ${CONDITIONS[when].toLowerCase()}`);
  return changes.length > 0 ? `${rule} Modifiers: ${listed(changes)}.` : rule;
}

export function weaponWords(
  ruleset: Ruleset,
  { bands, shots, reload, holds, ammunition, melee, piercing, power }: Weapon,
): string {
  const ranges = bands.map(
    ({ upTo, modifier }) => `${inchWords(ruleset, upTo)}${modifier ? ` (${signed(modifier)})` : ""}`,
  );
  const fires = bands.length > 0;
  const notes = [
    fires ? `range ${ranges.join(", ")}` : "melee only",
    fires && shots > 1 && `${shots} shots`,
    fires &&
      reload > 0 &&
      `${counted(reload, "action")} to reload${holds > 1 ? ` after firing ${holds} times` : ""}`,
    fires && ammunition > 0 && `fires ${counted(ammunition, "time")} in a game`,
    melee !== 0 && `${signed(melee)} in melee`,
    piercing > 0 && `${signed(-piercing)} to saves`,
    power > 0 && `power ${power}`,
  ];
  return capitalised(notes.filter(Boolean).join("; "));
}

export function kindWords({ slows, blocks, entered, hides, covers, harms }: Kind): string {
  const effects = [
    slows && "slows",
    blocks && (entered ? "can be entered but not crossed" : "blocks movement"),
    hides && "hides",
    covers && "gives cover",
    harms && "harms",
  ];
  return listed(effects.filter((effect) => effect !== false)) || "has no effect";
}

export function forceWords({ force, budget, runBy }: Side): string {
  const buys = budget > 0 && runBy === "player";
  const lines = force.map(
    ({ profile, count, most }) => `${buys ? `up to ${Math.max(count, most)}` : count} × ${named(profile)}`,
  );
  return `${buys ? `${budget} points to spend on ` : ""}${listed(lines) || "nobody"}`;
}

export function objectiveSentence(
  { type, side, zone, to, profile, leaves, hits, points, wins, slows }: Objective,
  name: string,
): string {
  const who = `${side || "A side"} ${wins && type !== "survive" ? "wins" : `scores ${points}`}`;
  const figure = profile || "figure";
  switch (type) {
    case "hold":
      return `${who} for having most figures in ${zone} at the end of a turn.`;
    case "reach":
      return `${who} for each ${figure} that reaches ${zone}${leaves ? ", where it leaves the table" : ""}.`;
    case "carry":
      return `${who} for carrying ${name} from ${zone} to ${to || "where the side started"}.${slows ? ` It takes ${slows}″ off its carrier's move.` : ""}`;
    case "escort":
      return `${who} for each ${named(profile)} that is escorted to ${zone}.`;
    case "destroy":
      return `${who} for destroying ${name}, in ${zone}, which takes ${hits} damage.`;
    case "kill":
      return `${who} for each enemy ${figure} that it puts out of the fight.`;
    case "survive":
      return `${who} for each ${figure} that survives.`;
  }
}

function whenWords({ when: { type, turn, side, profile, zone, objective }, times }: Trigger): string {
  const figure = `a ${profile || "figure"}${side && ` of ${side}`}`;
  switch (type) {
    case "turn":
      return times > 1 ? `As each turn begins, from turn ${turn}` : `As turn ${turn} begins`;
    case "enters":
      return `When ${figure} enters ${zone}`;
    case "falls":
      return `When ${figure} falls`;
    case "taken":
      return `When ${side || "a side"} takes ${named(objective)}`;
    case "scored":
      return `When ${side || "a side"} scores ${named(objective)}`;
  }
}

function ifWords({ if: { type, die, needs, count, side, zone } }: Trigger): string {
  if (type === "always") return "";
  if (type === "roll") return `, if a ${die} shows ${needs} or more`;
  return `, if ${side ? `${side} has` : "there are"} ${type.replace("-", " ")} ${counted(count, "figure")} ${zone ? `in ${zone}` : "on the table"}`;
}

function doWords({
  do: { type, side, profile, count, zone, points, from, to, winner, text },
}: Trigger): string {
  switch (type) {
    case "tell":
      return `the players are told “${named(text)}”`;
    case "reinforce":
      return `${named(side)} gets ${count} × ${named(profile)}${zone && ` in ${zone}`}`;
    case "score":
      return `${named(side)} ${points < 0 ? "loses" : "scores"} ${Math.abs(points)}`;
    case "terrain":
      return `every ${named(from)} becomes ${to || "open ground"}`;
    case "end":
      return winner ? `${winner} wins` : "the game ends";
  }
}

export function triggerSentence(trigger: Trigger): string {
  const { when, if: condition, times } = trigger;
  const again =
    when.type === "turn" && times === 1 && condition.type !== "always"
      ? " Until then it is tried each turn."
      : "";
  return `${whenWords(trigger)}${ifWords(trigger)}, ${doWords(trigger)}${times > 1 ? `, up to ${times} times` : ""}.${again}`;
}
