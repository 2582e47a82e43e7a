// Deployment by hand.
import { best, oneOfEach } from "#shared/engine/lists.ts";
import { type Asked, drafting, giving, type Offer, type Offers } from "#shared/skirmish/offers.ts";
import { closeUpOf } from "#shared/skirmish/scene.ts";
import { centreOf, SQUARE } from "#shared/space/grid.ts";
import { distance } from "#shared/space/point.ts";
import { placeRule } from "../rules/deployment.ts";
import type { OrderOf } from "../rules/orders.ts";
import { barricadePlaces, cowPlaces, figurePlaces, unplaced } from "../rules/places.ts";
import { squareTapped } from "../scene/layout.ts";
import { lookOf } from "../scene/looks.ts";
import { barricadeArt } from "../scene/terrain.ts";
import { kitWords, roleOf } from "../text/names.ts";
import type { Figure, Raid } from "../types.ts";
import type { Picked } from "./go.ts";

/** A button for each kind of figure that is still to be placed. */
function reserveOf(waiting: readonly Figure[], order: OrderOf<"place">): Offer<Raid, Picked>[] {
  const sorts = oneOfEach(waiting, kitWords);
  return sorts.map((figure) => {
    const sharesRole = sorts.some((other) => other !== figure && roleOf(other) === roleOf(figure));
    return {
      label: `${waiting.filter((other) => kitWords(other) === kitWords(figure)).length} × ${roleOf(figure)}`,
      detail: sharesRole ? kitWords(figure) : undefined,
      look: lookOf(figure),
      pressed: order.figure === figure.id,
      does: drafting({ ...order, figure: figure.id }),
    };
  });
}

export function deployOffers(asked: Asked<Raid>, picked: Picked): Offers<Raid, Picked> | undefined {
  const { view } = asked;
  const { open, seat } = view;
  const order = picked.order ?? asked.suggestion;
  if (order?.type === "barricade") {
    return {
      hint: "Tap a grid line in the northern three quarters.",
      tap({ point }) {
        const place = best(barricadePlaces(open), (each) => -distance(point, barricadeArt(each)));
        return place && drafting({ type: "barricade", ...place });
      },
    };
  }
  if (order?.type !== "place" && order?.type !== "place-cow") return undefined;

  const cow = order.type === "place-cow";
  const places = (cow ? cowPlaces(open) : figurePlaces(view, seat)).map(centreOf);
  const waiting = cow ? [] : unplaced(open, seat);
  return {
    hint: `Tap a lit square. ${cow ? "The south edge is the raiders', and the other three are safe." : placeRule(view, seat)}`,
    above: cow
      ? []
      : [{ type: "options", label: "Still to place", style: "chips", options: reserveOf(waiting, order) }],
    buttons: waiting.length > 1 ? [giving("Place the rest", { type: "place-rest" }, "suggest")] : [],
    marks: [{ type: "squares", squares: places.map((at) => ({ at })) }],
    focus: closeUpOf(places, SQUARE),
    tap({ point }) {
      const placing = { ...order, square: squareTapped(open, point) };
      // The last thing placed hands play over and cannot be undone, so only that waits for the main button.
      return waiting.length > 1 ? { order: placing } : drafting(placing);
    },
  };
}
