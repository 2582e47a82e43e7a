import { createUniqueId, type JSX } from "solid-js";
import { IconButton } from "../button.tsx";
import "./setting.css";

interface StepperProps {
  label: string;
  detail?: JSX.Element;
  value: number;
  min: number;
  max: number;
  step?: number;
  format?: (value: number) => string;
  onChange: (value: number) => void;
  disabled?: boolean;
}

export function Stepper(props: StepperProps): JSX.Element {
  const id = createUniqueId();
  // At a limit the button only looks disabled, so that it keeps the keyboard's focus.
  const change = (steps: number): void => {
    if (steps < 0 ? props.value <= props.min : props.value >= props.max) return;
    props.onChange(Math.max(props.min, Math.min(props.max, props.value + steps * (props.step ?? 1))));
  };
  return (
    <div class="setting">
      <span class="setting-words">
        <span id={id}>{props.label}</span> <span class="hint">{props.detail}</span>
      </span>
      <span class="stepper">
        <IconButton
          icon="minus"
          label={`Decrease ${props.label}`}
          disabled={props.disabled}
          aria-disabled={props.value <= props.min}
          onClick={() => change(-1)}
        />
        <output class="display" aria-labelledby={id}>
          {props.format?.(props.value) ?? props.value}
        </output>
        <IconButton
          icon="plus"
          label={`Increase ${props.label}`}
          disabled={props.disabled}
          aria-disabled={props.value >= props.max}
          onClick={() => change(1)}
        />
      </span>
    </div>
  );
}
