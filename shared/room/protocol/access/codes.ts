import type { GameAddress } from "../api.ts";

/** No vowels, so that no code spells a word, and no Q, which is read as 0. */
const LETTERS = "BCDFGHJKLMNPRSTVWXZ";
const DIGITS = "0123456789";
/** Crockford's base 32. */
const MOVE_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const MOVE_LENGTH = 16;

const swapping = (from: string, to: string) => (text: string) =>
  Array.from(text, (letter) => to[from.indexOf(letter)] ?? letter).join("");

const asLatin = swapping("АВЕКМНОРСТХЗΑΒΕΖΗΙΚΜΝΟΡΤΧ", "ABEKMHOPCTX3ABEZHIKMNOPTX");
// A character's place says whether it is a letter or a digit, so each look-alike has one reading.
const asLetters = swapping("0OQ1I25678U", "DDDLLZSGTBV");
const asDigits = swapping("OQDILZSGTB", "0001125678");
const asCrockford = swapping("OILU", "011V");

const bare = (typed: string): string =>
  asLatin(typed.normalize("NFKC").toUpperCase()).replace(/[^\p{L}\p{N}]/gu, "");

function pick(alphabet: string, count: number): string {
  const words = crypto.getRandomValues(new Uint32Array(count));
  return Array.from(words, (word) => alphabet.charAt(word % alphabet.length)).join("");
}

const CODE_LENGTH = 12;
export const EXAMPLE_CODE = "KTB 742 MXR 915";
export const CODE_SHAPE: string = `A game's code is three letters and three digits, twice over, like ${EXAMPLE_CODE}.`;

function pickHalf(): string {
  const letters = pick(LETTERS, 3);
  return /(.)\1\1/.test(letters) ? pickHalf() : letters + pick(DIGITS, 3);
}

/** A game's code, such as "KTB742MXR915". There are 47 million million. */
export const makeCode = (): string => pickHalf() + pickHalf();

const inThrees = (text: string): string[] => text.match(/.{1,3}/g) ?? [];

/** Forgives case, spaces, punctuation and look-alike characters. */
export function parseCode(typed: string): string | undefined {
  const text = bare(typed);
  if (text.length !== CODE_LENGTH) return undefined;
  const code = inThrees(text)
    .map((group, index) => (index % 2 === 0 ? asLetters(group) : asDigits(group)))
    .join("");
  return /^([A-Z]{3}\d{3}){2}$/.test(code) ? code : undefined;
}

/** A code that moves a player. It is also the key to their token, so it has 80 bits. */
export const makeMoveCode = (): string => pick(MOVE_ALPHABET, MOVE_LENGTH);

export function parseMoveCode(typed: string): string | undefined {
  const code = asCrockford(bare(typed));
  return code.length === MOVE_LENGTH && [...code].every((letter) => MOVE_ALPHABET.includes(letter))
    ? code
    : undefined;
}

/** Either kind of code, grouped to be read out: "KTB 742 MXR 915", "7F3K-…". */
export const showCode = (code: string): string =>
  code.length === MOVE_LENGTH ? code.replace(/(.{4})(?!$)/g, "$1-") : inThrees(code).join(" ");

/** The code is in the fragment, which a browser never sends. */
export const movePath = (code: string): string => `/move#${code}`;

export type Invitation =
  /** `origin` is that of the link, if it had one: it may be another Sandtable's. */
  | ({ kind: "game"; origin: string | undefined } & GameAddress)
  | { kind: "code"; code: string }
  | { kind: "move"; code: string };

const GAME_LINK = /(https?:\/\/[^\s/]{1,260})?\/play\/([a-z0-9-]+)\/([0-9A-Za-z]+)/;
const MOVE_IN_TEXT = /\/move#([0-9A-Za-z-]+)|\b([0-9A-Z]{4}(?:-[0-9A-Z]{4}){3})\b/;
/** It only looks ahead, so that matches may overlap, as in "bus 142 KTB 742 MXR 915". */
const CODE_IN_TEXT =
  /(?<![\p{L}\p{N}])(?=([a-z]{3}[\s-]{0,2}\d{3}[\s,-]{0,3}[a-z]{3}[\s-]{0,2}\d{3})(?![\p{L}\p{N}]))/giu;

/** Other words can be shaped like a code, so one that could have been issued wins. */
function codeIn(text: string): string | undefined {
  const found = Array.from(text.matchAll(CODE_IN_TEXT), ([, words = ""]) => bare(words));
  const issuable = found.find((code) => [...code].every((letter) => (LETTERS + DIGITS).includes(letter)));
  return parseCode(issuable ?? found[0] ?? "");
}

/** Finds a game's link, a game's code or a move's code in whatever was typed or pasted. */
export function findInvitation(pasted: string): Invitation | undefined {
  // Chat apps put invisible characters into long words, and some wrap a link in a redirect of their own.
  const text = pasted
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/%(2F|3A|23)/gi, decodeURIComponent);
  const [, origin, game, id] = text.match(GAME_LINK) ?? [];
  if (game && id) return { kind: "game", game, id, origin };
  const [, linked, grouped] = text.match(MOVE_IN_TEXT) ?? [];
  const move = parseMoveCode(linked ?? grouped ?? "");
  if (move) return { kind: "move", code: move };
  const code = parseCode(text) ?? codeIn(text);
  if (code) return { kind: "code", code };
  const typed = parseMoveCode(text);
  return typed === undefined ? undefined : { kind: "move", code: typed };
}
