import type { Line } from "#shared/engine/game.ts";
import type { Seat } from "#shared/engine/types.ts";
import { capitalised, listed } from "#shared/engine/words.ts";
import type { Activated, ActivationOpen } from "../types.ts";
import { RANKS } from "./deck.ts";

export const aCard = (card: number): string => `${card === 8 ? "an" : "a"} ${card}`;

export function cardLine(
  event: Activated["event"],
  { initiative: { chain } }: ActivationOpen,
  player: (seat: Seat) => string,
): Line | null {
  const line = (text: string, rule = "cards"): Line => ({ text: capitalised(text), rule });
  switch (event.type) {
    case "secret-cards":
      return event.cards.length === 2 ? line(`Dealt in secret: ${listed(event.cards.map(aCard))}.`) : null;
    case "card-flipped":
      return line(`${aCard(event.card)} comes up for ${player(event.seat)}.`);
    case "card-banked":
      return line(`${player(event.seat)} banks the ${event.card}.`);
    case "card-used":
      return line(`${player(event.seat)} plays the ${event.card}.`);
    case "waived":
      return line(`${player(event.seat)} lets this card run.`, "standing-orders");
    case "followed-on":
      return line(`${player(event.seat)} follows on.`, "follow-ons");
    case "chain-ended":
      return chain && line(`${player(chain.seat)}'s ${chain.card} is spent.`, "follow-ons");
    case "interrupt-tried": {
      const verb = chain?.seized ? "counter" : "interrupt";
      const result = event.won ? `${verb}s` : `fails to ${verb}`;
      return line(`${player(event.seat)} ${result} with ${aCard(event.card)}.`, "interrupts");
    }
    case "deck-refilled":
      return line(`The ${event.from === "banked" ? "banked cards" : "discards"} are shuffled in.`, "hands");
    default:
      return null;
  }
}

const numbered = (check: string, needs: readonly number[], words: string, rule: string): [string, Line][] =>
  needs.map((need) => [`${check}-${need}`, { text: `${words} at ${need}`, rule }]);

export const CARD_CHECKS: Readonly<Record<string, Line>> = {
  ...Object.fromEntries(numbered("follow-on", [2, 3, 4, ...RANKS], "Follow-on", "follow-ons")),
  ...Object.fromEntries(numbered("interrupt", RANKS, "Interrupt", "interrupts")),
  deal: { text: "A starting card", rule: "cards" },
  flip: { text: "The next card", rule: "cards" },
};
