// Set-up by hand: players take turns to put out terrain until everyone has had enough.
import { enforce, Refusal, refuse } from "#shared/engine/refusal.ts";
import type { Rules } from "#shared/engine/steps.ts";
import type { Choice } from "#shared/engine/types.ts";
import type { Piece } from "#shared/space/piece.ts";
import { onTable } from "#shared/space/point.ts";
import { mapProblem } from "../scenario/problems.ts";
import { quarterOf } from "../text/names.ts";
import type { Field, Tears } from "../types.ts";
import { type Ground, MOST_PIECES, PIECES, randomTerrain, standsApart } from "./terrain.ts";

function whyNotLay({ open, scenario }: Field, piece: Piece<Ground>): Refusal | undefined {
  const usual = PIECES[piece.kind];
  if (!onTable(piece, open.table)) return new Refusal("set-up", "Terrain must be on the table.");
  if (piece.w > 2 * usual.w || piece.h > 2 * usual.h) {
    return new Refusal("set-up", "A piece may be at most twice its usual size.");
  }
  const problem = mapProblem(scenario, [...open.terrain, piece]);
  return problem ? new Refusal("set-up", problem) : undefined;
}

/** What the dice would add, until the table is as full as one of their own maps. */
function spare(field: Field, seed: number): Piece<Ground>[] {
  const { open, scenario } = field;
  const planned = randomTerrain(open.table, scenario.ground, seed);
  if (open.terrain.length >= planned.length) return [];
  return planned.filter((piece) => standsApart(open.terrain, piece));
}

export const layingRules: Rules<Tears, "terrain" | "lay-terrain"> = {
  terrain: {
    run(play, step) {
      const { seat, done, auto } = step;
      if (done.length === play.seats || play.open.terrain.length >= MOST_PIECES) return;
      const after = { ...step, seat: (seat + 1) % play.seats };
      if (done.includes(seat)) return play.next(after);
      if (!auto.includes(seat)) return play.next({ ...step, kind: "lay-terrain" });
      const piece = spare(play, step.seed).find((one) => !whyNotLay(play, one));
      if (piece) play.emit({ type: "terrain-laid", pieces: [piece] });
      play.next(piece ? after : { ...after, done: [...done, seat] });
    },
  },

  "lay-terrain": {
    who: (_open, { seat }) => [seat],
    ask: () => "Put out a piece of terrain",
    choices(view, { seed }) {
      const pieces = spare(view, seed).filter((piece, index, all) => all[index - 1]?.kind !== piece.kind);
      const lay = (piece: Piece<Ground>): Choice<Tears> => ({
        label: `${PIECES[piece.kind].name} ${quarterOf(view.open, piece)}`,
        order: { type: "lay", piece },
      });
      return [
        { label: "Place the rest for me", order: { type: "place-rest" } },
        ...pieces.filter((piece) => !whyNotLay(view, piece)).map(lay),
        { label: "That is enough terrain for me", order: { type: "done" } },
      ];
    },
    take(play, step, order, seat) {
      const again = { ...step, kind: "terrain" } as const;
      if (order.type === "place-rest") return play.next({ ...again, auto: [...step.auto, seat] });
      if (order.type === "done") return play.next({ ...again, done: [...step.done, seat] });
      if (order.type !== "lay") refuse("set-up", "Put out a piece of terrain, or say that there is enough.");
      enforce(whyNotLay(play, order.piece));
      play.emit({ type: "terrain-laid", pieces: [order.piece] });
      play.next({ ...again, seat: (seat + 1) % play.seats });
    },
  },
};
