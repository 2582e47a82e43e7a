// The ways that play stops short of a game's own ending: a resignation, an agreed end, and a pause.
import type { Fact } from "#shared/engine/facts.ts";
import { refuse } from "#shared/engine/refusal.ts";
import { same } from "#shared/engine/same.ts";
import type { State } from "#shared/engine/state.ts";
import { leaders, type Seat, seatsOf } from "#shared/engine/types.ts";
import type { Note, Player, Proposal } from "../protocol/entry.ts";
import type { Row } from "../protocol/rows.ts";
import { peopleAt } from "../state/people.ts";
import { openProposal, undecided } from "../state/proposals.ts";
import { deadlineOf, hasResigned, nameOfPlayer } from "../state/status.ts";
import type { Ruling, Transaction } from "./transaction.ts";

const contenders = ({ room }: Transaction): Seat[] =>
  seatsOf(room.places.length).filter((seat) => !hasResigned(room, seat));

const scoresOf = (tx: Transaction, state: State): number[] =>
  tx.spare(() => tx.game.scores(state.open, state.scenario)) ?? seatsOf(state.seats).map(() => 0);

function ending(
  tx: Transaction,
  state: State,
  among: readonly Seat[],
  how: string,
): Required<Omit<Ruling, "state">> {
  const scores = scoresOf(tx, state).slice(0, state.seats);
  return {
    notes: tx.room.window ? [{ type: "windowClosed" }] : [],
    facts: [{ type: "$end", result: { winners: leaders(scores, among), scores, ending: how } }],
  };
}

/** A bot plays on for whoever resigns, unless too few are left. It must work though the rules do not. */
export function resign(tx: Transaction, state: State, seat: Seat, stuck: boolean): Ruling {
  const resigned: Fact = { type: "$resigned", seat };
  const left = contenders(tx).filter((other) => other !== seat);
  if (left.length > 1 && !stuck) return { facts: [resigned] };
  const { notes, facts } = ending(tx, state, left, "resigned");
  return { notes, facts: [resigned, ...facts] };
}

const CLOSED: Note = { type: "proposal", proposal: null };
const WORDS = { pause: "pause", end: "end the game now" } as const;

function underWay({ room }: Transaction, player: Player): State {
  if (!room.state) refuse("turn", "The game has not started.");
  if (room.state.flow.result) refuse("turn", "The game ended first.");
  if (!peopleAt(room).includes(player)) refuse("turn", "You have resigned.");
  return room.state;
}

/** One person's yes makes or joins a proposal, and their no ends it. It is carried once all have said yes. */
export function propose(tx: Transaction, player: Player, row: Row & { type: "propose" }): Ruling {
  const { game, room } = tx;
  const { to } = row;
  const state = underWay(tx, player);
  const open = openProposal(game, room);
  const earlier = open?.to === to ? open.agreed : [];
  if (!row.agrees) {
    const text = `${nameOfPlayer(room, player)} would rather not ${WORDS[to]}.`;
    return earlier.length > 0 ? { notes: [CLOSED, { type: "notice", text }] } : {};
  }
  const scores = scoresOf(tx, state);
  if (to === "pause" && deadlineOf(room) === null) refuse("turn", "No clock is running.");
  if (to === "end" && state.seats < 2) refuse("turn", "A game for one can only be resigned.");
  if (to === "end" && !same(row.scores, scores))
    refuse("turn", "The score changed first, so the game goes on.");
  const proposal: Proposal = { to, agreed: [...new Set([...earlier, player])], scores };
  if (undecided(room, proposal).length > 0) {
    const text = `${nameOfPlayer(room, player)} would like to ${WORDS[to]}.`;
    return {
      notes: [
        { type: "proposal", proposal },
        ...(earlier.length > 0 ? [] : [{ type: "notice", text } as const]),
      ],
    };
  }
  if (to === "pause")
    return {
      notes: [CLOSED, { type: "paused", on: true }, { type: "notice", text: "The game was paused." }],
    };
  const { notes, facts } = ending(tx, state, contenders(tx), "agreed");
  return { notes: [CLOSED, ...notes], facts };
}

/** Anyone may start the clock again, and it starts afresh. */
export function unpause(tx: Transaction, player: Player): Ruling {
  underWay(tx, player);
  const text = `${nameOfPlayer(tx.room, player)} started the clock again.`;
  return tx.room.paused
    ? {
        notes: [
          { type: "paused", on: false },
          { type: "notice", text },
        ],
      }
    : {};
}
