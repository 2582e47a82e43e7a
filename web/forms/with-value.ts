import type { Path } from "#shared/engine/scenario/fields.ts";

/** A copy of a value with one field, however deep, replaced. */
export function withValue<Value>(whole: Value, [key, ...rest]: Path, value: unknown): Value {
  if (key === undefined) return value as Value;
  const inner = withValue((whole as Record<string, unknown> | undefined)?.[key], rest, value);
  return (Array.isArray(whole) ? whole.with(Number(key), inner) : { ...whole, [key]: inner }) as Value;
}
