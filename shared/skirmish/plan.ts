// How a plan is shown: as something intended, and never as something that has happened.
import type { PlanMark } from "#shared/engine/plans/plans.ts";
import { samePoint } from "#shared/space/point.ts";
import type { Mark } from "./marks.ts";
import type { Part } from "./parts.ts";
import type { Scene, Token } from "./scene.ts";

/** A token of a plan's scene. Where a figure has a ghost, the ghost is what the next order is given to. */
export interface PlannedToken extends Token {
  readonly ghost?: boolean;
  /** The id of the figure that a ghost stands for. */
  readonly of?: string;
  /** The plan takes this figure elsewhere. */
  readonly left?: boolean;
}

export interface PlanScene extends Scene {
  readonly tokens: readonly PlannedToken[];
}

/** The real table, with a ghost wherever the assumed one differs, and a numbered arrow for each order. */
export function planScene(
  real: Scene,
  assumed: Scene,
  steps: readonly { marks: readonly PlanMark[] }[],
): PlanScene {
  const twinOf = (token: Token, { tokens }: Scene): Token | undefined =>
    tokens.find(({ id, at }) => id === token.id && samePoint(at, token.at));
  const figures = real.tokens.map((token): PlannedToken => {
    const twin = twinOf(token, assumed);
    return twin ? { ...token, faded: twin.faded } : { ...token, left: true };
  });
  const ghosts = assumed.tokens
    .filter((token) => !twinOf(token, real))
    .map((token) => ({
      ...token,
      id: `planned-${token.id}`,
      of: token.id,
      label: `Planned: ${token.label}`,
      ghost: true,
    }));
  const arrows = steps.flatMap(({ marks }, index) =>
    marks.map(
      ({ kind, from, to }): Mark => ({
        type: "arrow",
        at: from,
        to,
        colour: kind === "move" ? "teal" : "rust",
        text: `${index + 1}`,
        name: `Order ${index + 1} of the plan`,
      }),
    ),
  );
  return {
    ...assumed,
    terrain: real.terrain,
    tokens: [...figures, ...ghosts],
    marks: [...(real.marks ?? []), ...arrows],
    corner: undefined,
  };
}

/** Which of a plan's dice and cards are only assumed. */
export interface Assumed {
  dice: boolean;
  cards: boolean;
}

/** A part with any assumed dice put into words, and any assumed cards face down. */
export function assumedPart(part: Part, assumed: Assumed): Part {
  if (part.type === "row") return { ...part, parts: part.parts.map((inner) => assumedPart(inner, assumed)) };
  if (part.type === "cards" && assumed.cards)
    return {
      ...part,
      cards: part.cards.map((card) => (typeof card === "object" && "text" in card ? card : "back")),
    };
  if (part.type !== "dice" || !assumed.dice) return part;
  const faces = part.dice.map(({ face, caption }) => (caption ? caption.join(": ") : face)).join(", ");
  return { type: "text", text: `Assuming ${faces}${part.text ? ` ${part.text}` : ""}`, style: "advice" };
}
