// No two people at a table may have names that look alike, even if one of them has left.
import unhomoglyph from "unhomoglyph";
import { refuse } from "#shared/engine/refusal.ts";
import type { Player } from "../protocol/entry.ts";
import { LIMITS } from "../protocol/limits.ts";

/** Accents, spaces, controls, and whatever else leaves no mark. U+2800 is the blank of Braille. */
const UNSEEN = /[\p{M}\p{Z}\p{C}\p{Default_Ignorable_Code_Point}\u2800]/gu;
/** Controls, and the marks that reorder the text round a name. */
const DISRUPTIVE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

const plain = (name: string): string => name.normalize("NFKD").replace(UNSEEN, "");

/** Unicode's skeletons of a name: as typed, where I looks like l, and in lower case, where it does not. */
const looksOf = (name: string): string[] =>
  [plain(name), plain(name).toLowerCase()].map((text) => unhomoglyph(text).toLowerCase());

export const lookAlike = (a: string, b: string): boolean =>
  looksOf(a).some((look) => looksOf(b).includes(look));

const tidied = (name: string): string => name.replace(DISRUPTIVE, " ").replace(/\s+/g, " ").trim();

/** A name in use, and whose it is. A bot's is nobody's. */
export interface Claim {
  name: string;
  player: Player | null;
}

/** A name that a person has typed, or a refusal. */
export function checkedName(name: string, taken: readonly Claim[]): string {
  if (plain(name) === "") refuse("seats", "That name shows nothing. Use some letters.");
  const rival = taken.find((other) => lookAlike(other.name, name));
  if (rival)
    refuse("seats", `That looks like "${rival.name}", which is taken at this table. Add an initial.`);
  return tidied(name);
}

/** A name that nobody is there to be asked about, numbered if it is taken. */
export function numberedName(name: string, taken: readonly Claim[]): string {
  const base = plain(name) === "" ? "Player" : tidied(name);
  let numbered = base;
  for (let n = 2; taken.some((other) => lookAlike(other.name, numbered)); n++)
    numbered = `${base.slice(0, LIMITS.name - 4)} ${n}`;
  return numbered;
}
