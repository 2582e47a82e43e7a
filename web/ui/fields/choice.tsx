import { createUniqueId, Index, type JSX } from "solid-js";
import { Icon } from "../icon.tsx";
import "./choice.css";

export interface ChoiceOption<Value> {
  value: Value;
  label: JSX.Element;
  detail?: JSX.Element;
  disabled?: boolean;
}

interface ChoiceProps<Value> {
  /** The group's name, for screen readers. */
  label: string;
  options: readonly ChoiceOption<Value>[];
  value: Value | undefined;
  onChange: (value: Value) => void;
  /** One option a line, for longer words. */
  list?: boolean;
  disabled?: boolean;
}

/** One of a few, as cards over native radio buttons. */
export function Choice<Value>(props: ChoiceProps<Value>): JSX.Element {
  const name = createUniqueId();
  return (
    <div class="choice" classList={{ "choice-list": props.list }} role="radiogroup" aria-label={props.label}>
      <Index each={props.options}>
        {(option) => (
          <label class="choice-card" classList={{ "choice-chosen": option().value === props.value }}>
            <input
              type="radio"
              name={name}
              checked={option().value === props.value}
              disabled={props.disabled || option().disabled}
              onChange={(event) => {
                props.onChange(option().value);
                // The owner may have refused, and then this option must be free to be picked again.
                event.currentTarget.checked = option().value === props.value;
              }}
            />
            <span class="display choice-label">{option().label}</span>
            <span class="choice-detail">{option().detail}</span>
            <Icon name="check" />
          </label>
        )}
      </Index>
    </div>
  );
}
