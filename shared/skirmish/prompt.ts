// One decision as the player meets it. The page's controller and the tests both play through these.

import { suggest } from "#shared/engine/bots/bots.ts";
import type { Game } from "#shared/engine/game.ts";
import { parseOrder } from "#shared/engine/parse.ts";
import { choicesOf, promptOf } from "#shared/engine/prompts.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import { same } from "#shared/engine/same.ts";
import type { View } from "#shared/engine/state.ts";
import type { Types } from "#shared/engine/types.ts";
import { nearest, type Point, within } from "#shared/space/point.ts";
import { refusalOf } from "./forecast.ts";
import type { Asked, Effect, Offer, Offers, Preview, Selection } from "./offers.ts";
import { plainOffers, plainPreview } from "./plain.ts";
import type { PlannedToken } from "./plan.ts";
import type { Presentation } from "./presentation.ts";
import type { Token } from "./scene.ts";

export function askedOf(
  game: Game,
  view: View,
  step: Types["step"],
  names: readonly string[],
  recent: () => Asked<Types>["recent"] = () => [],
): Asked<Types> {
  let suggestion: Types["order"] | null | undefined;
  return {
    game,
    view,
    step,
    names,
    get recent() {
      return recent();
    },
    get suggestion() {
      if (suggestion === undefined) suggestion = suggest(game, view);
      return suggestion;
    },
  };
}

/** A game's offers with their defaults filled in, and the preview of the main button's order. */
export interface Presented {
  offers: Offers<Types>;
  title: string;
  main: Offer<Types>;
  preview: Preview;
}

export function present(
  presentation: Presentation,
  asked: Asked<Types>,
  selection: Selection<Types>,
): Presented {
  const { game, view, step, names } = asked;
  const prompt = promptOf(game, view);
  const offers = presentation.offers?.(asked, selection) ?? plainOffers(asked, selection);
  const { order = selection.order ?? (prompt?.window ? null : asked.suggestion), next } = offers;
  const previewOf = presentation.preview ?? ((...given) => plainPreview(presentation, ...given));
  const preview = (order && previewOf(asked, order)) ?? {};
  const listed = (): string | undefined =>
    order
      ? choicesOf(game, view, names).find((choice) => same(choice.order, order))?.label
      : "Let play go on";
  return {
    offers,
    title: offers.title ?? prompt?.rule.ask(view, step) ?? "",
    main: { label: offers.label ?? preview.label ?? listed() ?? "Confirm", does: { order, next } },
    preview,
  };
}

/** An effect, or the refusal of the order that it would give or draft. */
export function checked({ game, view }: Asked<Types>, effect: Effect<Types>): Effect<Types> {
  if (effect instanceof Refusal) return effect;
  const { order } = "select" in effect ? effect.select : effect;
  if (!order) return effect;
  const parsed = parseOrder(game, order);
  return parsed instanceof Refusal ? parsed : (refusalOf(game, view, parsed) ?? effect);
}

/** The nearest of some things, if it is within reach. */
export function nearestWithin<Thing extends { readonly at: Point }>(
  things: Iterable<Thing>,
  point: Point,
  reach: number,
): Thing | undefined {
  const [found] = nearest(point, things, ({ at }) => at);
  return found && within(point, found.at, reach) ? found : undefined;
}

/**
 * The token that a tap meant: any that it fell squarely on, or else one nearby that can be picked. Beside the
 * rest, the ground stays within reach of a finger.
 */
export function tokenAt(
  tokens: readonly PlannedToken[],
  offers: Offers<Types> | undefined,
  point: Point,
  reach: number,
): Token | undefined {
  const wanted = offers && [...(offers.selectable ?? []), ...(offers.threatened ?? [])];
  const likely = tokens.filter(({ id, of, left }) => !wanted || (!left && wanted.includes(of ?? id)));
  const slack = offers?.draggable?.length ? 0.7 : 1;
  return nearestWithin(tokens, point, Math.max(60, reach / 2)) ?? nearestWithin(likely, point, reach * slack);
}
