import type { BaseIssue } from "valibot";

type Issue = BaseIssue<unknown>;

const KINDS: Readonly<Record<string, string>> = {
  string: "text",
  number: "a number",
  integer: "a whole number",
  safe_integer: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
};

/** Whether the issue is a key that its object does not have. */
export const isStray = ({ type, expected }: Issue): boolean =>
  type === "strict_object" && expected === "never";

/** What is wrong with a value, where its schema has no words of its own. It follows the name of the field. */
export function plainMessage(issue: Issue): string {
  const { type, expected, requirement, input } = issue;
  const units = typeof input === "string" ? "characters" : "items";
  if (isStray(issue)) return "is not a known field";
  if (input === undefined) return "is missing";
  if (KINDS[type]) return `must be ${KINDS[type]}`;
  if (expected === "Object") return "must be a group of fields, in { }";
  switch (type) {
    case "min_value":
      return `must be at least ${requirement}`;
    case "max_value":
      return `must be at most ${requirement}`;
    case "non_empty":
      return "cannot be empty";
    case "min_length":
      return `must have at least ${requirement} ${units}`;
    case "max_length":
      return `can have at most ${requirement} ${units}`;
    case "length":
      return `must have ${requirement} ${units}`;
    case "literal":
    case "null":
    case "picklist":
    case "variant":
      return `must be ${expected?.replace(/^\(|\)$/g, "").replaceAll(" | ", " or ")}`;
    default:
      return "is not in the right form";
  }
}
