import { at } from "#shared/engine/lists.ts";
import type { Rules } from "#shared/engine/steps.ts";
import type { Seat } from "#shared/engine/types.ts";
import { nearestSquare } from "#shared/space/grid-move.ts";
import { ATTACKER, DEFENDER, type Open, type Play, type Raid, rivalOf, SEATS } from "../types.ts";
import { canAct } from "./actions.ts";
import { recover, testMorale } from "./combat/morale.ts";
import { draw, drawPastJokers } from "./decks.ts";
import { endGame, endingOf, hasFled } from "./endings.ts";
import { groundOf } from "./ground.ts";
import { burn } from "./plunder/fire.ts";
import { cowsIn, figuresIn, onBoard, roomIn } from "./zones.ts";

/** The chief cannot sit out the raid in safety beyond this turn. */
const CHIEF_ENTERS_BY = 2;

function summonChief(play: Play): void {
  const { open } = play;
  const chief = open.figures.find((figure) => figure.chief && figure.seat === ATTACKER);
  if (!chief || chief.status === "killed" || onBoard(open, chief)) return;
  const { grid } = groundOf(open.field);
  const empty = (square: number): boolean =>
    cowsIn(open, square).length === 0 && SEATS.every((seat) => figuresIn(open, square, seat).length === 0);
  const square =
    nearestSquare(grid, chief.at, empty) ??
    nearestSquare(grid, chief.at, (other) => roomIn(open, other, ATTACKER) > 0);
  if (square !== undefined) play.emit({ type: "summoned", figure: chief.id, square });
}

const hasFigures = (open: Open, seat: Seat): boolean =>
  open.figures.some((figure) => figure.seat === seat && figure.status === "standing");

export const turnRules: Rules<Raid, "turn" | "draw" | "carry-on" | "turn-end"> = {
  turn: {
    run(play) {
      const turn = play.open.turn + 1;
      const given = turn === 1 && play.scenario.mission === "raid";
      const cards = given
        ? []
        : SEATS.map((seat) => drawPastJokers(play, { seat, check: "initiative", subject: seat }));
      // Each side has its own deck, so both can draw the very same card: then they draw again.
      if (!given && cards[0] === cards[1]) return play.next({ kind: "turn" });
      const first = given || at(cards, ATTACKER) > at(cards, DEFENDER) ? ATTACKER : DEFENDER;
      play.emit({ type: "turn-began", turn, first, cards });
      play.next({ kind: "draw", seat: first }, { kind: "turn-end" });
    },
  },

  draw: {
    run(play, { seat }) {
      const [card] = draw(play, { seat, check: "action-points", subject: seat }) ?? [];
      if (card === undefined) return;
      // A side with nobody on his feet still draws, since its card may be the Joker.
      if (hasFigures(play.open, seat) && !hasFled(play, seat)) {
        play.beginGo(seat);
        play.emit({ type: "go-began", seat, card });
        play.next({ kind: "act", seat }, { kind: "carry-on", seat });
      }
      play.next({ kind: "draw", seat: rivalOf(seat) });
    },
  },

  "carry-on": {
    run(play, step) {
      const ending = endingOf(play, play.open.turn - 1);
      if (ending) return endGame(play, ending);
      const { open } = play;
      if (open.figures.some((figure) => canAct(open, figure)))
        return play.next({ kind: "act", seat: step.seat }, step);
      if (open.go) play.emit({ type: "go-ended" });
      play.handover();
    },
  },

  "turn-end": {
    run(play) {
      const { turn } = play.open;
      testMorale(play);
      const rout = endingOf(play, turn - 1);
      if (rout) return endGame(play, rout);
      recover(play);
      const ending = endingOf(play, turn);
      if (ending) return endGame(play, ending);
      burn(play);
      for (const seat of SEATS) play.emit({ type: "shuffled", seat });
      if (turn >= CHIEF_ENTERS_BY) summonChief(play);
      play.next({ kind: "turn" });
    },
  },
};
