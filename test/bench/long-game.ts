import { stepOf } from "#shared/engine/prompts.ts";
import { tearsLikeRain } from "#shared/games/tears-like-rain/game.ts";
import { isStanding } from "#shared/games/tears-like-rain/rules/figures.ts";
import { HOST } from "#shared/room/protocol/entry.ts";
import { makeSlice } from "#shared/room/protocol/list.ts";
import { recordOf } from "#shared/room/protocol/messages.ts";
import { rowsFor } from "#shared/room/referee/records.ts";
import { Table } from "#test/kit/table.ts";

/** The entries past the last snapshot, which waking has to fold. A game of 20 entries has no snapshot yet. */
const TAIL = 20;

/** Tears like Rain goes on for ever if its one soldier falls and nobody leaves. */
const SCENARIO = {
  soldiers: { rifles: 0, pistols: 1, mounted: 0 },
  fewestSoldiers: 0,
  limits: { apply: false },
};

/** Gives one order that brings the end no nearer. */
export function dawdle({ replica }, follow) {
  const { state } = replica.shown;
  const { kind, moved, villager, braves } = stepOf(state);
  if (!kind.endsWith("-villager") || braves) return follow();
  const id = villager ?? state.open.villagers.find((one) => isStanding(one) && !moved.includes(one.id)).id;
  const aim = state.open.soldiers.some(isStanding) ? "fight" : "stay";
  const refusal = replica.act(replica.deciding[0], { type: "send", errands: [{ villager: id, aim }] });
  if (refusal) throw new Error(refusal.why);
}

/** One game of four seats, all Ann's, at each of some lengths: what its room has stored, and her record. */
export function longGameAt(lengths) {
  const bots = ["advise", "advise", "advise"];
  const table = new Table(tearsLikeRain, { names: ["Ann"], bots, scenario: SCENARIO, start: false });
  // A real room would delete a game that was last played at the kit's own date, in 1970.
  table.now = Date.now() - 86_400_000;
  const [phone] = table.phones;
  for (const seat of [1, 2, 3])
    phone.post({ type: "setSeat", seat, sitter: { kind: "mine", name: `Ann ${seat}` } });
  phone.post({ type: "start" });
  const { ledger } = table;
  const tail = () => ledger.rows.length - (ledger.snapshot()?.tally.entries ?? 0);
  return lengths.map((length) => {
    while (ledger.rows.length < length || tail() < TAIL) {
      if (table.state.flow.result) throw new Error(`The long game ended at ${ledger.rows.length} entries`);
      dawdle(phone, () => phone.follow());
      phone.replica.seal();
      table.wait(1000);
    }
    const [list, rows] = [recordOf(HOST), rowsFor(ledger.entries(0), HOST)];
    const stored = { entries: ledger.entries(0), snapshot: ledger.snapshot(), table: [...ledger.table()] };
    return { stored: JSON.stringify(stored), record: makeSlice({ list, from: 0, rows }) };
  });
}
