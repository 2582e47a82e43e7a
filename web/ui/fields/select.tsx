import { Index, type JSX } from "solid-js";
import { same } from "#shared/engine/same.ts";

export interface SelectOption<Value> {
  value: Value;
  label: string;
  disabled?: boolean;
}

interface SelectProps<Value> {
  /** The list's name, for screen readers. */
  label: string;
  options: readonly SelectOption<Value>[];
  value: Value;
  disabled?: boolean;
  onChange(value: Value): void;
}

/** A native drop-down list whose values may be any JSON. */
export function Select<Value>(props: SelectProps<Value>): JSX.Element {
  function choose({ selectedIndex }: HTMLSelectElement): void {
    const option = props.options[selectedIndex];
    if (option) props.onChange(option.value);
  }
  return (
    <select
      aria-label={props.label}
      disabled={props.disabled}
      onChange={(event) => choose(event.currentTarget)}
    >
      <Index each={props.options}>
        {(option) => (
          <option selected={same(option().value, props.value)} disabled={option().disabled}>
            {option().label}
          </option>
        )}
      </Index>
    </select>
  );
}
