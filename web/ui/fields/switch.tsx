import type { JSX } from "solid-js";
import { Icon } from "../icon.tsx";
import "./setting.css";

interface SwitchProps {
  label: JSX.Element;
  detail?: JSX.Element;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
}

export function Switch(props: SwitchProps): JSX.Element {
  return (
    <button
      type="button"
      class="setting switch"
      role="switch"
      aria-checked={props.checked}
      disabled={props.disabled}
      onClick={() => props.onChange(!props.checked)}
    >
      <span class="setting-words">
        {props.label} <span class="hint">{props.detail}</span>
      </span>
      <span class="switch-track">
        <Icon name={props.checked ? "check" : "close"} />
      </span>
    </button>
  );
}
