import { createSignal, type JSX, onCleanup } from "solid-js";
import "./countdown.css";

interface CountdownProps {
  /** When time runs out, in milliseconds on this phone's clock. */
  until: number;
  /** The whole allowance, in milliseconds. */
  total: number;
}

/** Shows the time left. It decides nothing: the referee keeps the deadline. */
export function Countdown(props: CountdownProps): JSX.Element {
  const [now, setNow] = createSignal(Date.now());
  const timer = setInterval(() => setNow(Date.now()), 200);
  onCleanup(() => clearInterval(timer));
  const left = (): number => Math.max(0, props.until - now());
  const seconds = (): number => Math.ceil(left() / 1000);
  return (
    <span class="countdown display" role="timer" aria-label={`${seconds()} seconds left`}>
      <svg viewBox="-21 -21 42 42" aria-hidden="true">
        <circle r="18.5" stroke="var(--paper-lo)" />
        <circle
          r="18.5"
          stroke="var(--threat)"
          pathLength="100"
          stroke-dasharray={`${(100 * left()) / props.total} 100`}
        />
      </svg>
      {seconds() < 100 ? `${seconds()}s` : `${Math.ceil(seconds() / 60)}m`}
    </span>
  );
}
