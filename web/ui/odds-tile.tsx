import { children, type JSX } from "solid-js";
import "./odds-tile.css";

/** A chance from 0 to 1 as a percentage. Only a certainty reads as 0% or 100%. */
function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1%";
  if (rounded === 100 && chance < 1) return ">99%";
  return `${rounded}%`;
}

interface OddsTileProps {
  /** A chance from 0 to 1, or any other figure as text. */
  value: JSX.Element;
  label: JSX.Element;
  detail?: JSX.Element;
  tone?: "act" | "threat" | "plain";
}

export function OddsTile(props: OddsTileProps): JSX.Element {
  const value = children(() => props.value);
  const isChance = (): boolean => typeof value() === "number";
  return (
    <div class="odds-tile">
      <span class={`display odds-value odds-${props.tone ?? (isChance() ? "act" : "plain")}`}>
        {isChance() ? percent(Number(value())) : value()}
      </span>
      <span>
        {props.label} <span class="odds-detail">{props.detail}</span>
      </span>
    </div>
  );
}
