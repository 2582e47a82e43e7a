import type { JSX } from "solid-js";
import "./odds-tile.css";

interface OddsTileProps {
  value: JSX.Element;
  label: JSX.Element;
  detail?: JSX.Element;
  tone?: "act" | "threat" | "plain";
}

export function OddsTile(props: OddsTileProps): JSX.Element {
  return (
    <div class="odds-tile">
      <span class={`display odds-value odds-${props.tone ?? "plain"}`}>{props.value}</span>
      <span>
        {props.label} <span class="odds-detail">{props.detail}</span>
      </span>
    </div>
  );
}
