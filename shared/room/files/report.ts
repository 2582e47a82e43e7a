import { type EngineEvent, type Fact, isEngineEvent, type Rolled } from "#shared/engine/facts.ts";
import { type Game, tailored } from "#shared/engine/game.ts";
import { apply, blankState, type State } from "#shared/engine/state.ts";
import { REFEREE, type Result } from "#shared/engine/types.ts";
import { capitalised, listed, signed } from "#shared/engine/words.ts";
import { titleOf } from "../protocol/about.ts";
import { messageOf } from "../protocol/json.ts";
import { endingWords } from "../state/status.ts";
import type { GameFile } from "./game-file.ts";

const INDENT = "  ";

/** A name or a chat line must not be able to start a line of its own, or turn the rest of one round. */
const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]+/gu, " ");

const checkName = (game: Game, check: string): string =>
  capitalised(Object.hasOwn(game.checks, check) ? (game.checks[check]?.text ?? check) : check);

function rollWords(game: Game, { check, faces, sides, needs, modifiers = [], passed }: Rolled): string {
  const changes = modifiers.map(([label, amount]) => `, ${signed(amount)} ${label}`).join("");
  const shown = `${checkName(game, check)}${sides === 6 ? "" : ` (d${sides})`}: ${faces.join(" and ")}${changes}`;
  if (!needs) return `[${shown}]`;
  const target = "atLeast" in needs ? `${needs.atLeast} or more` : `${needs.atMost} or less`;
  return `[${shown}, needing ${target}: ${passed ? "passed" : "failed"}]`;
}

function engineWords(game: Game, event: EngineEvent, names: readonly string[]): string | undefined {
  switch (event.type) {
    case "$roll":
      // What was drawn is told by the event that follows.
      return event.pick ? undefined : rollWords(game, event);
    case "$check":
      return `[${checkName(game, event.check)}: ${event.passed ? "passed" : "failed"}]`;
    case "$reacted":
      return `${names[event.seat]} reacts.`;
    case "$resigned":
      return `${names[event.seat]} resigns.`;
    case "$policy":
      return `${names[event.seat]} has a new policy.`;
    case "$go":
    case "$handover":
    case "$steps":
    case "$lent":
    case "$secrets":
    case "$end":
      return undefined;
  }
}

function linesOf(game: Game, { scenario, open }: State, fact: Fact, names: readonly string[]): string[] {
  if (isEngineEvent(fact) && fact.type === "$go") return ["", `${names[fact.seat]}'s go`];
  const text = isEngineEvent(fact)
    ? engineWords(game, fact, names)
    : game.narrate(fact, { scenario, open, names })?.text;
  if (!text) return [];
  const { secretTo } = fact;
  if (secretTo === undefined) return [INDENT + text];
  return [`${INDENT}(Known only to ${secretTo === REFEREE ? "the referee" : names[secretTo]}) ${text}`];
}

function resultLines(game: Game, { winners, scores, ending }: Result, names: readonly string[]): string[] {
  const won = listed(winners.map((seat) => `${names[seat]}`));
  const verdict = winners.length > 1 ? `${won} share the win.` : `${won || "Nobody"} wins.`;
  return [
    verdict,
    endingWords(game, ending),
    ...names.map((name, seat) => `${INDENT}${name}: ${scores[seat]}`),
  ];
}

/** A game as plain text: who played, how it ended, and then every go. It tells what it can of rules that throw. */
export function battleReport(game: Game, file: GameFile): string {
  const names = file.seats.map(({ name }) => name);
  const story: string[] = [];
  let result: Result | null = null;
  try {
    let state = blankState(game, file.scenario, names.length);
    let namesThen = names;
    for (const { facts = [], chat = [], notices = [], seating } of file.entries) {
      namesThen = seating?.names ?? namesThen;
      if (seating?.why) story.push(INDENT + seating.why);
      for (const text of notices) story.push(INDENT + text);
      for (const { name, text } of chat) story.push(`${INDENT}${name} says: ${text}`);
      for (const fact of facts) {
        story.push(...linesOf(game, state, fact, namesThen));
        if (fact.secretTo === undefined) state = apply(game, state, fact);
      }
    }
    result = state.flow.result;
  } catch (thrown) {
    story.push("", `The rest cannot be told, because the rules failed (${messageOf(thrown)}).`);
  }
  const players = file.seats.map(({ name, bot }, seat) => {
    const about = [tailored(game, file.scenario).sides?.[seat] ?? [], bot ? "a bot" : []].flat();
    return about.length > 0 ? `${name} (${about.join(", ")})` : name;
  });
  const lines = [
    `${game.name}: battle report`,
    ...(file.about?.name ? [titleOf(file.about)] : []),
    `Played by ${listed(players)}, with ${file.settings.dice === "room" ? "fair dice" : "dice on trust"}.`,
    ...(file.inherited > 0 ? ["Carried on from another game, whose dice cannot be checked."] : []),
    ...(file.whole ? [] : ["This is one player's view: the secrets of others are left out."]),
    "",
    ...(result ? resultLines(game, result, names) : ["No result yet."]),
    "",
    "The opening",
    ...story,
  ];
  return `${lines.map(oneLine).join("\n")}\n`;
}
