import { sum } from "#shared/engine/lists.ts";
import { Table } from "./table.ts";

/** A game in a real room in which one seat plans every go blind, with the stand-in finishing. Both are the normal bot. */
export function blindGame(game, seed) {
  const table = new Table(game, { seed, settings: { hours: 24 } });
  const seat = seed % 2;
  const planner = table.phones[seat];
  const isMyGo = () => table.state.flow.go.seat === seat;
  let live = 0;
  while (!table.state.flow.result) {
    table.playUntil(() => isMyGo() && table.active === planner);
    if (table.state.flow.result) break;
    const { number } = table.state.flow.go;
    planner.offline().planAll({ standIn: true }).online();
    if (table.state.flow.go.number === number && table.active === planner) live++;
  }
  if (table.faults.length > 0) throw table.faults[0];
  const notes = table.ledger.entries(0).flatMap((entry) => entry.notes ?? []);
  const standIn = notes.filter((note) => note.type === "played" && note.seat === seat).length;
  const { winners } = table.state.flow.result;
  return {
    planned: planner.replica.played.length,
    unplanned: standIn + live,
    won: winners.includes(seat) ? 1 / winners.length : 0,
  };
}

/** The share of the planner's decisions that came from its plans, and of the games that it won. A draw is half a win. */
export function worthOfPlans(game, games) {
  const all = Array.from({ length: games }, (_, seed) => blindGame(game, seed));
  const total = (field) => sum(all.map((one) => one[field]));
  return { fromPlan: total("planned") / (total("planned") + total("unplanned")), wins: total("won") / games };
}
