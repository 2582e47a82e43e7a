import type { Fact } from "#shared/engine/facts.ts";
import { at } from "#shared/engine/lists.ts";
import { parseValue } from "#shared/engine/parse.ts";
import { withAbout } from "../protocol/about.ts";
import type { NewGame } from "../protocol/api.ts";
import type { Player } from "../protocol/entry.ts";
import { LIMITS } from "../protocol/limits.ts";
import { type Brought, type Founder, RowSchema } from "../protocol/rows.ts";
import { progressOf } from "../protocol/seat-progress.ts";
import { judgedOf } from "./holdings.ts";
import type { Lender } from "./lender.ts";
import { Story } from "./story.ts";

/** A player's rows that were set aside since the last point that their phone is known to have reached. */
function untoldAside({ lending: { pool, steps }, table }: Lender, player: Player): Brought["aside"] {
  const reached = steps.findLast(({ sent }) => sent?.player === player)?.sent?.point.events ?? 0;
  const story = new Story(pool.past);
  const planned = new Map(pool.room.seatStates.flatMap(({ plan }) => plan).map((row) => [row.id, row]));
  const untold: Brought["aside"] = [];
  for (const entry of table.entries) {
    const isTold = story.add([entry]).events.length < reached;
    for (const note of entry.notes ?? []) {
      if (note.type === "planned") planned.set(note.row.id, note.row);
      if (isTold || note.to !== player) continue;
      if (note.type === "unplanned" && note.how === "aside")
        untold.push({ rule: note.rule, why: note.why, row: planned.get(note.id) });
      if (note.type !== "verdict" || !note.aside) continue;
      const row = parseValue(RowSchema, note.aside.row);
      untold.push({ ...note.aside, row: row.ok ? row.value : undefined });
    }
  }
  return untold.slice(-LIMITS.plan);
}

/** What was played under a loan as an online game of its own, with everyone in their seats. */
export function newRoomFor(lender: Lender, why: string | undefined): NewGame {
  const { lending, table } = lender;
  const { terms, pool, whos } = lending;
  const { places, state, settings } = pool.room;
  const { room } = table.referee;
  const sitters = places.map(({ name, player, bot }, seat): Founder => {
    const who = whos[player ?? 0];
    const holder = room.places[seat]?.player;
    const brought = {
      progress: progressOf(at(room.seatStates, seat)),
      judged: judgedOf(room, (who ? player : holder) ?? 0),
      aside:
        player && places.findIndex((place) => place.player === player) === seat
          ? untoldAside(lender, player)
          : [],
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
    scenario: withAbout(state?.scenario ?? {}, pool.room.about),
    settings: { ...settings, dice: "room" },
    history: items.flatMap(({ facts }) => (facts?.length ? [facts] : [])),
    origin: {
      loan: terms.loan,
      ...(terms.number > 0 && { from: terms.address, why }),
      chat: notes.flatMap((note) => (note.type === "chat" ? [{ name: note.name, text: note.text }] : [])),
    },
  };
}
