import type { Line } from "#shared/engine/game.ts";
import type { Seat } from "#shared/engine/types.ts";
import { capitalised, counted } from "#shared/engine/words.ts";
import type { Activated, ActivationOpen, Host } from "../types.ts";
import { unitOf } from "../units.ts";

export function fateLine(
  host: Host,
  event: Activated["event"],
  open: ActivationOpen,
  player: (seat: Seat) => string,
): Line | null {
  const line = (text: string, rule = "wild-cards"): Line => ({ text: capitalised(text), rule });
  switch (event.type) {
    case "wild-flipped":
      return line("A wild card comes up.");
    case "fate-flipped": {
      const { unclaimed } = open.fate;
      const claim =
        unclaimed > 0 ? `, and ${player(event.seat)} takes ${counted(unclaimed, "wild card")}` : "";
      return line(`${unitOf(host, open, event.unit).name}'s card comes up${claim}.`, "fate");
    }
    case "wild-spent":
      return line(`${player(event.seat)} spends a wild card.`);
    default:
      return null;
  }
}

export const FATE_CHECKS: Readonly<Record<string, Line>> = {
  fate: { text: "The next fate card", rule: "fate" },
};
