import { Index, type JSX, Show } from "solid-js";
import { same } from "#shared/engine/same.ts";

export interface SelectOption<Value> {
  value: Value;
  label: string;
  disabled?: boolean;
}

export interface SelectProps<Value> {
  /** The list's name, for screen readers, unless it stands in a `<label>`. */
  label?: string;
  options: readonly SelectOption<Value>[];
  value: Value;
  disabled?: boolean;
  onChange(value: Value): void;
}

/** A native drop-down list whose values may be any JSON. A value that is not on the list shows as "Choose…". */
export function Select<Value>(props: SelectProps<Value>): JSX.Element {
  const isListed = (): boolean => props.options.some(({ value }) => same(value, props.value));
  function choose({ value }: HTMLSelectElement): void {
    const option = props.options[Number(value)];
    if (option) props.onChange(option.value);
  }
  return (
    <select
      aria-label={props.label}
      disabled={props.disabled}
      onChange={(event) => choose(event.currentTarget)}
    >
      <Show when={!isListed()}>
        <option value="-1" selected>
          Choose…
        </option>
      </Show>
      <Index each={props.options}>
        {(option, nth) => (
          <option value={nth} selected={same(option().value, props.value)} disabled={option().disabled}>
            {option().label}
          </option>
        )}
      </Index>
    </select>
  );
}
