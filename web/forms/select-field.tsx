import { Index, type JSX, Show } from "solid-js";

interface SelectProps<Value> {
  title: string;
  help?: string;
  value: unknown;
  options: readonly { value: Value; label: string }[];
  disabled?: boolean;
  onChange(value: Value): void;
}

export function SelectField<Value>(props: SelectProps<Value>): JSX.Element {
  const isKnown = (): boolean => props.options.some(({ value }) => value === props.value);
  function choose({ value }: HTMLSelectElement): void {
    const option = props.options[Number(value)];
    if (option) props.onChange(option.value);
  }
  return (
    <label class="setting">
      <span class="setting-words">
        {props.title} <span class="hint">{props.help}</span>
      </span>
      <select class="form-select" disabled={props.disabled} onChange={(event) => choose(event.currentTarget)}>
        <Show when={!isKnown()}>
          <option value="-1" selected>
            Choose…
          </option>
        </Show>
        <Index each={props.options}>
          {(option, nth) => (
            <option value={nth} selected={option().value === props.value}>
              {option().label}
            </option>
          )}
        </Index>
      </select>
    </label>
  );
}
