// The usual ways in which a game lists the `problems` of a scenario.
import type { Problem } from "../game.ts";

/** Something that may be wrong with a scenario: whether it is, the field at fault, and what to say. */
export type Fault = readonly [found: boolean, path: Problem["path"], text: string];

export const problemsAmong = (faults: readonly Fault[]): Problem[] =>
  faults.flatMap(([found, path, text]) => (found ? [{ path, text }] : []));

/** A problem for each piece of terrain in which `faultOf` finds something wrong. */
export const pieceProblems = <Piece>(
  pieces: readonly Piece[] | null,
  faultOf: (piece: Piece, index: number) => string | undefined,
): Problem[] =>
  (pieces ?? []).flatMap((piece, index) => {
    const text = faultOf(piece, index);
    return text ? [{ path: ["terrain", index], text }] : [];
  });
