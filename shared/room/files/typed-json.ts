import { type AnyNode, evaluate, type MemberNode, parse, type ValueNode } from "@humanwhocodes/momoa";
import type { Parsed } from "#shared/engine/parse.ts";
import type { Path } from "#shared/engine/scenario/fields.ts";
import { type Bounds, measureJson, messageOf } from "../protocol/json.ts";
import { failure } from "./file-text.ts";

/** JSON as a person typed it: JSON5, with the line of each part. */
export interface TypedJson {
  value: unknown;
  /** The line of a field, or of the nearest thing around it if it is missing. */
  lineOf(path: Path): number;
}

export const LENGTH_UNIT = 'Lengths in a file are in hundredths of an inch, so 18" is written 1800.';

const keyOf = ({ name }: MemberNode): string => String(evaluate(name));

/** The parser says only where it stopped. This says what a person most likely did there. */
function slipAt(text: string, offset: number): string {
  const before = text.slice(Math.max(0, offset - 200), offset);
  const [here = ""] = text.slice(offset, offset + 40).match(/^\w+|^./su) ?? [];
  const previous = before.trimEnd();
  const line = before.slice(before.lastIndexOf("\n") + 1);
  // The parser stops at the end of a line only inside a string.
  const unclosed = here.trim() === "";
  if (/[“”‘’„]/.test(here) || (unclosed && /[”’][\s,}\]]*$/.test(line)))
    return 'it has curly quotation marks, as a word processor makes. Use straight ones: ".';
  if (/:\s*[\d.]+("(?!\w)| ?(″|in))/.test(line + text.slice(offset, offset + 2)))
    return `a number has a unit. ${LENGTH_UNIT}`;
  if (unclosed) return "a closing quotation mark is missing.";
  if (/\d,$/.test(before) && /^\d/.test(here)) return "a number has a comma in it. Write it in digits alone.";
  if (previous.endsWith(":") && /^\p{L}/u.test(here))
    return `${here} needs quotation marks, unless it is a number, true, false or null.`;
  if (/[{,]\s*("[^"]*"|[a-z]\w*)$/i.test(previous)) return "a colon is missing after the name of a field.";
  if (/^[\w"'{[]/.test(here) && /[\w"'}\]]$/.test(previous))
    return /\n\s*$/.test(before)
      ? "a comma is missing at the end of the line before."
      : `a comma is missing before ${text.slice(offset, offset + 20).split(/[\s:,]/)[0]}.`;
  return `${here} was not expected here. Check the commas, quotation marks and brackets.`;
}

/** Why a text is not JSON5. `open` is how many of its brackets are never closed. */
function syntaxFault(text: string, open: number, thrown: unknown): string {
  const { line, offset } = thrown as { line?: number; offset?: number };
  if (line === undefined || offset === undefined) return `This file cannot be read (${messageOf(thrown)}).`;
  const onLastLine = !text.slice(offset).trim().includes("\n");
  if (/end of input/.test(messageOf(thrown)) || (open > 0 && onLastLine))
    return "This file ends too soon. A closing bracket or quotation mark is missing, or it was cut short.";
  return `Line ${line}: ${slipAt(text, offset)}`;
}

/** JSON keeps the last of two fields with one name, which silently drops the first. */
function repeatIn(node: ValueNode): string | undefined {
  const members = node.type === "Object" ? node.members : [];
  const lines = new Map<string, number>();
  for (const member of members) {
    const [key, { line }] = [keyOf(member), member.loc.start];
    if (lines.has(key))
      return `Line ${line}: "${key.slice(0, 40)}" is given twice, first on line ${lines.get(key)}. Join the two, or remove one.`;
    lines.set(key, line);
  }
  for (const { value } of node.type === "Array" ? node.elements : members) {
    const repeat = repeatIn(value);
    if (repeat) return repeat;
  }
  return undefined;
}

function lineOf(node: ValueNode, [step, ...rest]: Path, line: number): number {
  let inner: (AnyNode & { value: ValueNode }) | undefined;
  if (node.type === "Object") inner = node.members.find((member) => keyOf(member) === step);
  else if (node.type === "Array" && typeof step === "number") inner = node.elements[step];
  return inner ? lineOf(inner.value, rest, inner.loc.start.line) : line;
}

/** `why` is a whole sentence, for the player. */
export function parseTypedJson(text: string, bounds: Bounds): Parsed<TypedJson> {
  const open = measureJson(text, bounds);
  if (!open.ok) return failure(`This file is past a limit: ${open.why}.`);
  let body: ValueNode;
  try {
    body = parse(text, { mode: "json5" }).body;
  } catch (thrown) {
    return failure(syntaxFault(text, open.value, thrown));
  }
  const repeat = repeatIn(body);
  if (repeat) return failure(repeat);
  return {
    ok: true,
    value: { value: evaluate(body), lineOf: (path) => lineOf(body, path, body.loc.start.line) },
  };
}
