import type { FieldNotes } from "#shared/engine/fields.ts";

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
    field = { ...field, ...action.metadata, ...(bound && { [bound]: action.requirement }) };
  }
  return field;
}
