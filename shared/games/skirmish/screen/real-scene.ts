// What stands in for the board at a real table: the card, whose action it is, and what was last said.

import { stepOf } from "#shared/engine/prompts.ts";
import { seatsOf } from "#shared/engine/types.ts";
import { commaSeparated } from "#shared/engine/words.ts";
import { faceOf } from "#shared/mechanics/activation/cards/offers.ts";
import { actionCard, handsOf } from "#shared/mechanics/activation/screen/hands.ts";
import { woundsInWords } from "#shared/mechanics/control/words.ts";
import type { Part } from "#shared/skirmish/parts.ts";
import type { Sight } from "#shared/skirmish/scene.ts";
import { isFighting } from "../rules/figures.ts";
import { narrate } from "../text/narration.ts";
import type { Event, Figure, Skirmish, Table } from "../types.ts";

const SEVERITIES = ["light", "serious", "dead"] as const;

/** What the table knows of a character. */
export function conditionOf({ open }: Table, { id, seat, wounds, memory: { nerves } }: Figure): string {
  const states = [
    wounds.length > 0 && woundsInWords(wounds.flatMap((wound) => SEVERITIES[wound] ?? [])),
    nerves.felled && "down",
    nerves.startled !== null && "surprised",
    nerves.rattled && "frightened",
    open.initiative.holdings[seat]?.marker === id && "moved last",
  ];
  return commaSeparated(...states);
}

function headline(sight: Sight<Skirmish>): string {
  const { open, flow, names } = sight;
  if (flow.result) return "The game is over";
  if (open.round === 0) return "Naming the characters";
  const step = stepOf(sight);
  const name = names[flow.go.seat ?? -1];
  if (!name) return "The next card…";
  const drawn = step?.kind === "fate-act" && open.figures[step.unit ?? -1];
  return drawn ? `${name}: ${drawn.name} acts` : `${name}'s ${open.initiative.flipped ? "card" : "action"}`;
}

export function realTableParts(sight: Sight<Skirmish>): Part[] {
  const { open, names, recent } = sight;
  const card = open.initiative.flipped ?? open.initiative.chain;
  const shown: Part | undefined = card
    ? { type: "cards", cards: [faceOf(card.seat, card.card)] }
    : actionCard(open);
  const news = recent
    .filter(({ fact }) => ["obeyed", "lapsed", "reported", "left", "interrupt-tried"].includes(fact.type))
    .slice(-2);
  const rosters = seatsOf(sight.seats).flatMap((seat): Part[] => {
    const tags = open.figures
      .filter((figure) => figure.seat === seat && isFighting(figure))
      .map((figure) => ({ text: [figure.name, conditionOf(sight, figure)].filter(Boolean).join(": ") }));
    return tags.length > 0
      ? [
          {
            type: "tags",
            label: `${names[seat]}'s characters`,
            tags: [{ text: `${names[seat]}`, tone: "act" }, ...tags],
          },
        ]
      : [];
  });
  return [
    {
      type: "row",
      parts: [...(shown ? [shown] : []), { type: "text", style: "display", text: headline(sight) }],
    },
    ...news.map(({ fact, before }, nth): Part => {
      const text = narrate(fact as Event, { ...before, names })?.text ?? "";
      return { type: "text", text, style: nth === news.length - 1 ? "advice" : "hint" };
    }),
    ...handsOf(sight),
    ...rosters,
  ];
}
