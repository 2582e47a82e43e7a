import type { State } from "#shared/engine/state.ts";
import type { Types } from "#shared/engine/types.ts";
import type { Piece } from "#shared/space/piece.ts";
import type { Size } from "#shared/space/point.ts";
import type { Guide } from "./guide.ts";
import type { Feature } from "./looks.ts";
import type { Asked, Offers, Preview, Selection } from "./offers.ts";
import type { Part } from "./parts.ts";
import type { Scene, Seen, Sight } from "./scene.ts";

/**
 * How a game is shown and played, as pure functions. It is apart from the `Game`, so that neither the referee
 * nor the lobby loads it. A game with only a `scene` is played from the list of its choices.
 */
export interface Presentation<T extends Types = Types, S extends Selection<T> = Selection<T>> {
  scene(sight: Sight<T>): Scene;
  offers?(asked: Asked<T>, selection: S): Offers<T, S> | undefined;
  /** It is asked only about legal orders. */
  preview?(asked: Asked<T>, order: T["order"]): Preview | undefined;

  /** A map with no game on it, for the editor and for printing. Otherwise each kind of piece names its drawing. */
  terrain?(size: Size, pieces: readonly Piece[], scenario: T["scenario"]): readonly Feature[];
  /** The opening card, the names of terrain, and the lines of the score. */
  guide?: Guide<T>;
  /** A selection lasts while this stays the same. Otherwise it lasts until anything at all changes. */
  occasion?(asked: Asked<T>): string | undefined;
  /** Shown in the sheet while others play: my hand, say. */
  meanwhile?(sight: Sight<T>): readonly Part[];
  /** Shown above the scores at the end. */
  outcome?(sight: Sight<T>): readonly Part[];
  /** One or two short lines for the top bar: "3 safe", "2 lost". */
  tally?(state: Pick<State<T>, "open" | "scenario">): readonly string[];
  /** Set where a row of running scores would mean nothing. */
  hidesScores?: boolean;
  /** How many milliseconds to dwell on a fact, where the usual time will not do. */
  pace?(seen: Seen<T>): number | undefined;
  /** By kind of step: what to tell a player the first time that it is theirs to decide. */
  hints?: Readonly<Partial<Record<T["step"]["kind"], string>>>;
  /** In rem: room for the fullest of its usual sheets, so that the board keeps its size from tap to tap. */
  sheetHeight?(seat: number | null): number;
}
