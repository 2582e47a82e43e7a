import { parseSlice } from "#shared/room/protocol/list.ts";
import { unpack } from "#shared/room/protocol/packing.ts";

const textOf = (bytes, encoding) =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString(encoding);

function jsonOf(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The rows in a message, if its first part is a slice of a list. */
function rowsIn({ who, bytes }, kinds) {
  const [head, part] = unpack(bytes) ?? [];
  const slice = part && kinds.includes(jsonOf(textOf(head, "utf8"))?.t) && parseSlice(part);
  if (!slice) return [];
  return slice.rows.map((text, offset) => ({
    who,
    list: slice.list,
    number: slice.from + offset,
    text,
  }));
}

function rowsOf(message) {
  message.rows ??= rowsIn(message, ["rows"]).map((row) => ({ ...row, row: jsonOf(row.text) }));
  return message.rows;
}

/** Every outbox row that reached the room. */
export const rowsReceived = (world) => world.received.flatMap(rowsOf);

/** For each token and record, between one restore and the next: the distinct items that it was sent, in order. */
function toldIn(world, playerOf) {
  const records = new Map();
  for (const sent of world.sent) {
    for (const { who, list, number, text } of rowsIn(sent, ["welcome", "record"])) {
      const key = `${who}/${list}/${sent.restores}`;
      if (!records.has(key)) records.set(key, { who, list, restores: sent.restores, texts: new Map() });
      records.get(key).texts.set(`${number} ${text}`, { number, text });
    }
  }
  const told = [];
  for (const { who, list, restores, texts } of records.values()) {
    const own = [...texts.values()].sort((a, b) => a.number - b.number);
    // What a phone kept through a restore is not sent again.
    const earlier = told.findLast((other) => other.who === who && other.list === list)?.rows ?? [];
    const rows = [...earlier.filter(({ number }) => number < own[0].number), ...own];
    const whole = rows.every(({ number }, index) => number <= index);
    told.push({
      who,
      list,
      restores,
      rows,
      whole,
      player: list % 1000 && playerOf(who, restores),
      items: rows.map(({ text }) => JSON.parse(text)),
    });
  }
  return told;
}

/** What the detectors go by: the ledger as stored, and the bytes on the wire. None of it is the referee's word. */
export function gatherEvidence(world) {
  const entries = world.ledger.entries(0);
  const notes = entries.flatMap((entry) => entry.notes ?? []);
  const players = notes.filter(({ type }) => type === "player").map(({ who }) => who);
  const verdicts = entries.flatMap((entry, index) =>
    (entry.notes ?? [])
      .filter(({ type }) => type === "verdict")
      .map((verdict) => {
        const { to, outbox, row: number } = verdict;
        const sent = rowsOf(world.causes[index]).find((row) => row.list === outbox && row.number === number);
        const row = players.indexOf(sent?.who) + 1 === to ? sent.row : undefined;
        return {
          ...verdict,
          key: `${to}/${outbox}/${number}`,
          entry,
          row,
          id: row?.type === "chat" ? row.text : row?.type === "order" ? row.id : undefined,
        };
      }),
  );
  const planned = new Map(notes.filter(({ type }) => type === "planned").map(({ row }) => [row.id, row]));
  /** Each order and chat line that took effect, whether at once or from a plan. */
  const applied = [
    ...verdicts.filter(
      ({ aside, id, row, took }) => !aside && id !== undefined && (took || row.type === "chat"),
    ),
    ...entries.flatMap((entry) =>
      (entry.notes ?? [])
        .filter(({ how }) => how === "played")
        .map(({ id, to }) => ({ id, to, entry, row: planned.get(id), fromPlan: true })),
    ),
  ];
  const playerOf = (who, restores) => (world.playersBefore[restores] ?? players).indexOf(who) + 1;
  const wire = world.sent.map(({ who, bytes, restores }) => ({
    who,
    player: playerOf(who, restores),
    text: textOf(bytes, "latin1"),
  }));
  return { world, entries, notes, verdicts, applied, told: toldIn(world, playerOf), wire };
}
