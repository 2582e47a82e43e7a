import type { Fact } from "#shared/engine/facts.ts";
import { at } from "#shared/engine/lists.ts";
import type { NewGame } from "../protocol/api.ts";
import type { Founder } from "../protocol/rows.ts";
import { progressOf } from "../protocol/seat-progress.ts";
import { judgedOf } from "./holdings.ts";
import type { Lender } from "./lender.ts";

/** What was played under a loan as an online game of its own, with everyone in their seats. */
export function newRoomFor({ lending, table }: Lender, why: string | undefined): NewGame {
  const { terms, pool, whos } = lending;
  const { places, state, settings } = pool.room;
  const { room } = table.referee;
  const sitters = places.map(({ name, player, bot }, seat): Founder => {
    const who = whos[player ?? 0];
    const holder = room.places[seat]?.player;
    const brought = {
      progress: progressOf(at(room.seatStates, seat)),
      judged: judgedOf(room, (who ? player : holder) ?? 0),
    };
    if (who) return { kind: "theirs", name, who, ...brought };
    return holder ? { kind: "mine", name, ...brought } : { kind: "bot", bot: bot ?? "advise" };
  });
  const secrets = (state?.own ?? []).flatMap((own, seat): Fact[] =>
    own === null ? [] : [{ type: "$secrets", own, secretTo: seat }],
  );
  const items = [...pool.past, { facts: secrets }, ...table.entries];
  const notes = [...pool.past, ...table.entries].flatMap(({ notes = [] }) => notes);
  return {
    game: terms.game,
    sitters,
    scenario: state?.scenario ?? {},
    settings: { ...settings, dice: "room" },
    history: items.flatMap(({ facts }) => (facts?.length ? [facts] : [])),
    origin: {
      loan: terms.loan,
      ...(terms.number > 0 && { from: terms.address, why }),
      chat: notes.flatMap((note) => (note.type === "chat" ? [{ name: note.name, text: note.text }] : [])),
    },
  };
}
