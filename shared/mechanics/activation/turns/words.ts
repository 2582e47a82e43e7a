import type { Line } from "#shared/engine/game.ts";
import { cardName, isJoker, rankOf } from "#shared/engine/random/cards.ts";
import type { Seat } from "#shared/engine/types.ts";
import { counted } from "#shared/engine/words.ts";
import type { Activated } from "../types.ts";

export function turnLine(event: Activated["event"], player: (seat: Seat) => string): Line | null {
  const line = (text: string): Line => ({ text, rule: "turns" });
  switch (event.type) {
    case "turn-opened":
      return event.seats > 1 ? line(`${player(event.first)} goes first.`) : null;
    case "points-drawn": {
      const { seat, card } = event;
      const result = isJoker(card) ? "the turn is over" : counted(rankOf(card), "action point");
      return line(`${player(seat)} draws the ${cardName(card)}: ${result}.`);
    }
    default:
      return null;
  }
}

export const TURN_CHECKS: Readonly<Record<string, Line>> = {
  first: { text: "Who goes first", rule: "turns" },
  "action-points": { text: "The action card", rule: "turns" },
};
