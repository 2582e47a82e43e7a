import type { StepOf } from "#shared/engine/steps.ts";
import type { Asked, Offers, Selection } from "#shared/skirmish/offers.ts";
import { closeUpOf, type Focus } from "#shared/skirmish/scene.ts";
import type { Ground } from "../rules/terrain.ts";
import type { Figure, Step, Tears } from "../types.ts";

export interface Picked extends Selection<Tears> {
  /** The figure being placed, steered or aimed. */
  figure?: number;
  /** The kind of terrain being laid. */
  ground?: Ground;
  /** The list of events is open. */
  listing?: boolean;
  /** The player wants to be asked again before the soldiers shoot. */
  pause?: boolean;
}

export type TearsOffers = Offers<Tears, Picked>;

/** The offers at one kind of step. */
export type Offering<Kind extends Step["kind"]> = (
  asked: Asked<Tears>,
  picked: Picked,
  step: StepOf<Tears, Kind>,
) => TearsOffers;

/** `reach` is how far round them the decision may range. */
export const closeUpOn = (figures: readonly Figure[], reach = 0): Focus =>
  closeUpOf(
    figures.map(({ at }) => at),
    reach + 250,
  );
