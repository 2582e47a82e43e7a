// What a game gets when it says nothing of its own: its choices as buttons, previewed by playing them.
import { checkOf } from "#shared/engine/facts.ts";
import { choicesOf, promptOf } from "#shared/engine/prompts.ts";
import { same } from "#shared/engine/same.ts";
import type { Types } from "#shared/engine/types.ts";
import type { Piece } from "#shared/space/piece.ts";
import type { Size } from "#shared/space/point.ts";
import { forecast, outcomesOfTrial, supposing } from "./forecast.ts";
import type { Feature } from "./looks.ts";
import { moveMarks } from "./marks.ts";
import { type Asked, drafting, type Offers, type Preview, type Selection } from "./offers.ts";
import type { Presentation } from "./presentation.ts";
import { covering, type Sight, type Token } from "./scene.ts";

/** Bare ground, and pieces whose kinds are the names of drawings. */
export const plainTerrain = (size: Size, pieces: readonly Piece[]): Feature[] => [
  covering("ground", size),
  ...(pieces as readonly Feature[]),
];

/** A table at rest, with nothing being played out on it. */
export function sightOf<T extends Types>(
  { scenario, seats, open, flow }: Pick<Sight<T>, "scenario" | "seats" | "open" | "flow">,
  more?: Partial<Sight<T>>,
): Sight<T> {
  const nobody = { names: [], seat: null, own: () => undefined, recent: [], deciding: false };
  return { scenario, seats, open, flow, ...nobody, ...more };
}

export function plainOffers<T extends Types>(asked: Asked<T>, selection: Selection<T>): Offers<T> {
  const { game, view, names } = asked;
  const window = promptOf(game, view)?.window;
  const chosen = selection.order ?? (window ? null : asked.suggestion);
  const options = choicesOf(game, view, names).map(({ label, order }) =>
    window ? { label, does: { order } } : { label, does: drafting(order), pressed: same(order, chosen) },
  );
  return {
    hint: window ? "If time runs out, your standing answer applies." : undefined,
    below: [{ type: "options", label: "Choices", style: window ? "list" : "chips", options }],
  };
}

/** The chance of each check that an order leads to, or if it rolls nothing, where it moves the tokens. */
export function plainPreview<T extends Types>(
  { scene }: Pick<Presentation<T>, "scene">,
  { game, view, step, names }: Asked<T>,
  order: T["order"],
): Preview {
  if (promptOf(game, view)?.window) return {};
  const trial = { view: supposing(view, { step }), order };
  const outcomes = outcomesOfTrial(game, trial).map(({ result }) => result);
  const checks = new Set(outcomes.flatMap(({ facts }) => facts.flatMap((one) => checkOf(one)?.check ?? [])));
  const chanceOf = forecast(game, trial);
  const tokensOf = (open: T["open"]): readonly Token[] => scene(sightOf(view, { open, names })).tokens;
  const [only, another] = outcomes;
  const after = only && !another ? tokensOf(only.state.open) : [];
  return {
    odds: [...checks].map((check) => ({
      value: chanceOf((facts) => facts.some((one) => same(checkOf(one), { check, passed: true }))),
      label: game.checks[check]?.text ?? check,
    })),
    marks: tokensOf(view.open).flatMap(({ id, at, look, radius }) => {
      const to = after.find((token) => token.id === id)?.at;
      return to && !same(at, to) && "glyph" in look ? moveMarks([at, to], look.glyph, radius) : [];
    }),
  };
}
