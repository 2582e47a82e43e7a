import { formatInches } from "#shared/space/point.ts";
import { capitalised } from "../words.ts";
import { type FieldNotes, isRecord, type Path } from "./fields.ts";

/** The parts of a valibot schema that a form reads. */
interface Inspected {
  type: string;
  wrapped?: Inspected;
  pipe?: readonly Inspected[];
  metadata?: FieldNotes;
  requirement?: unknown;
  entries?: Record<string, Inspected>;
  options?: readonly unknown[];
  item?: Inspected;
}

/** A schema, reduced to what it takes to draw it. */
export interface FormField extends Partial<FieldNotes> {
  type: string;
  least?: number;
  most?: number;
  entries?: Readonly<Record<string, object>>;
  options?: readonly unknown[];
  item?: object;
}

const BOUNDS: Record<string, "least" | "most"> = {
  min_value: "least",
  max_value: "most",
  min_length: "least",
  max_length: "most",
};

export function fieldOf(schema: object): FormField {
  const { type, wrapped, pipe, entries, options, item } = schema as Inspected;
  const [base, ...actions] = pipe ?? [];
  const inner = base ?? wrapped;
  let field: FormField = inner ? fieldOf(inner) : { type, entries, options, item };
  for (const action of actions) {
    const bound = BOUNDS[action.type];
    field = {
      ...field,
      ...action.metadata,
      ...(action.item && { item: action.item }),
      ...(bound && { [bound]: action.requirement }),
    };
  }
  return field;
}

/** A field's own title, or one made from its key. */
export const titleOf = ({ title }: FormField, key: string | number = ""): string =>
  title ?? capitalised(String(key).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));

/** The field at each step of a path, as far as the schema knows it. */
export function fieldsAlong(schema: object, path: Path): FormField[] {
  const [step, ...rest] = path;
  if (step === undefined) return [];
  const { item, entries = {} } = fieldOf(schema);
  const inner = typeof step === "number" ? item : Object.hasOwn(entries, step) && entries[step];
  return inner ? [fieldOf(inner), ...fieldsAlong(inner, rest)] : [];
}

/** A field as the editor names it: "Ranges › Rifle", "Terrain › Piece 3 › Width". */
export const labelOf = (schema: object, path: Path): string =>
  fieldsAlong(schema, path)
    .map((field, depth) => {
      const step = path[depth];
      return typeof step === "number" ? `${field.title ?? "Line"} ${step + 1}` : titleOf(field, step);
    })
    .join(" › ");

/** A value in words. Within a record, a switch is named only if it is on, and a nought is left out. */
export function wordsFor(schema: object, value: unknown): string {
  const { length, names, entries } = fieldOf(schema);
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (!entries) return length ? formatInches(Number(value)) : (names?.[String(value)] ?? String(value));
  const parts = Object.entries(entries).flatMap(([key, inner]) => {
    const field = (value as Record<string, unknown>)[key];
    const title = titleOf(fieldOf(inner), key);
    return field ? [field === true ? title : `${title}: ${wordsFor(inner, field)}`] : [];
  });
  return parts.join(" · ");
}

/** Whether a field counts, given the record that it is in. */
export const isInUse = ({ only = {} }: FormField, record: unknown): boolean =>
  Object.entries(only).every(([key, values]) => isRecord(record) && values.includes(record[key]));
