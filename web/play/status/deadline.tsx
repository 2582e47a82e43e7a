import { type JSX, Show } from "solid-js";
import { deadlineOf, isLive } from "#shared/room/state/status.ts";
import { createNow, spanOf } from "#web/app/now.ts";
import type { Session } from "#web/session/session.ts";
import { Icon } from "#web/ui/icon.tsx";
import "./deadline.css";

/** A live clock restarts with every order, so it is only worth showing near its end. */
const LIVE_WARNING = 60_000;
const SHORT = 3_600_000;

/** How long I have, while play waits for me. */
export function Deadline(props: { session: Session }): JSX.Element {
  const { session } = props;
  const now = createNow(() => session.replica().now);
  const left = (): number => (deadlineOf(session.room()) ?? Number.POSITIVE_INFINITY) - now();
  const shown = (): boolean =>
    session.replica().deciding.length > 0 &&
    left() < (isLive(session.room()) ? LIVE_WARNING : Number.POSITIVE_INFINITY);
  return (
    <Show when={shown()}>
      <p class="deadline" classList={{ "deadline-short": left() < SHORT }} role="timer">
        <Icon name="clock" />
        {left() > 0 ? `${spanOf(left())} left` : "Time is up: play before the stand-in does"}
      </p>
    </Show>
  );
}
