import { parseSlice } from "#shared/room/protocol/list.ts";
import { unpack } from "#shared/room/protocol/messages.ts";

const textOf = (bytes, encoding) =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString(encoding);

function jsonOf(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The rows in a message, if its first part is a stretch of a list. */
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

/** Every outbox row that reached the room. */
export const rowsReceived = (world) =>
  world.received.flatMap((message) => {
    message.rows ??= rowsIn(message, ["rows"]).map((row) => ({ ...row, row: jsonOf(row.text) }));
    return message.rows;
  });

/** What the detectors go by: the ledger as stored, and the bytes on the wire. None of it is the referee's word. */
export function gatherEvidence(world) {
  const entries = world.ledger.entries(0);
  const notes = entries.flatMap((entry) => entry.notes ?? []);
  const players = notes.filter(({ type }) => type === "player").map(({ who }) => who);
  const rows = new Map(
    rowsReceived(world).map(({ who, list, number, row }) => [
      `${players.indexOf(who) + 1}/${list}/${number}`,
      row,
    ]),
  );
  const verdicts = entries.flatMap((entry) =>
    (entry.notes ?? [])
      .filter(({ type }) => type === "verdict")
      .map((verdict) => {
        const key = `${verdict.to}/${verdict.outbox}/${verdict.row}`;
        const row = rows.get(key);
        return { ...verdict, key, entry, row, id: row?.type === "chat" ? row.text : row?.id };
      }),
  );

  /** For each token and record: the distinct items that it was sent, in order. */
  const records = new Map();
  for (const { who, list, number, text } of world.sent.flatMap((sent) =>
    rowsIn(sent, ["welcome", "record"]),
  )) {
    const key = `${who}/${list}`;
    if (!records.has(key)) records.set(key, { player: players.indexOf(who) + 1, texts: new Map() });
    records.get(key).texts.set(`${number} ${text}`, { number, text });
  }
  const told = [...records.values()].map(({ player, texts }) => ({
    player,
    items: [...texts.values()].sort((a, b) => a.number - b.number).map(({ text }) => JSON.parse(text)),
  }));
  const wire = world.sent.map(({ who, bytes }) => ({
    player: players.indexOf(who) + 1,
    text: textOf(bytes, "latin1"),
  }));
  return { world, entries, notes, verdicts, told, wire };
}
