import type { Seat } from "#shared/engine/types.ts";

/** Seats from the highest roll to the lowest. Those who tie roll again among themselves. */
export function ranked(seats: readonly Seat[], roll: (seat: Seat) => number): Seat[] {
  if (seats.length < 2) return [...seats];
  const faces = seats.map(roll);
  return [6, 5, 4, 3, 2, 1].flatMap((face) =>
    ranked(
      seats.filter((_, index) => faces[index] === face),
      roll,
    ),
  );
}
