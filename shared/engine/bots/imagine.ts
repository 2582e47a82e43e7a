import type { View } from "../state.ts";
import { type Seat, seatsOf, type Types } from "../types.ts";

/** The secrets of a game whose referee keeps none: a seat's own as they are, and a guess at each rival's. */
export const guessingRivals =
  <T extends Types, Rest extends unknown[]>(guess: (view: View<T>, seat: Seat, ...rest: Rest) => T["own"]) =>
  (view: View<T>, ...rest: Rest): { own: T["own"][]; hidden: null } => ({
    own: seatsOf(view.seats).map((seat) => (seat === view.seat ? view.own : guess(view, seat, ...rest))),
    hidden: null,
  });
