import { A } from "@solidjs/router";
import { createSignal, type JSX, Match, Show, Switch as Which } from "solid-js";
import { messageOf } from "#shared/room/protocol/json.ts";
import { isOver } from "#shared/room/state/status.ts";
import { telling } from "#web/app/problems.ts";
import { declinePush, pushDecided, pushState, startPush, stopPush } from "#web/push/subscription.ts";
import { isOverDays } from "#web/session/listing.ts";
import type { Session } from "#web/session/session.ts";
import { Button } from "#web/ui/button.tsx";
import { Switch } from "#web/ui/fields/switch.tsx";
import { Notice } from "#web/ui/notice.tsx";

/** Whether this game would notify this phone's player. */
export const wouldNotify = (session: Session): boolean =>
  isOverDays(session.replica()) && session.seats().length > 0 && !isOver(session.room());

function Installing(): JSX.Element {
  return (
    <>
      <p>
        An iPhone or iPad only notifies you from the installed app, which starts with no games of its own.
      </p>
      <ol>
        <li>Tap Share in the browser, then Add to Home Screen.</li>
        <li>Come back here, tap Move my player, and make a code.</li>
        <li>Open Sandtable from the Home Screen, tap Join and enter the code. Your seats come with you.</li>
        <li>Open this game there, and turn notifications on.</li>
      </ol>
      <A class="button button-primary" href="/move">
        Move my player
      </A>
    </>
  );
}

export function PushPanel(): JSX.Element {
  const [busy, setBusy] = createSignal(false);
  const [failure, setFailure] = createSignal<string>();
  async function turn(on: boolean): Promise<void> {
    setBusy(true);
    setFailure();
    await (on ? startPush() : stopPush()).catch((fault: unknown) => setFailure(messageOf(fault)));
    setBusy(false);
  }
  return (
    <div class="stack">
      <Which>
        <Match when={pushState() === "install"}>
          <Installing />
        </Match>
        <Match when={pushState() === "unsupported"}>
          <p>
            {isSecureContext ? "This browser has no notifications." : "Notifications need an https address."}{" "}
            The home page still shows which games wait for you.
          </p>
        </Match>
        <Match when={pushState() === "blocked"}>
          <p>Notifications are blocked for this site. Allow them in the browser's settings, and come back.</p>
        </Match>
        <Match when={true}>
          <Switch
            label="Notify this phone"
            detail="In all my games over days: when it is my go, when time is short, and at the end."
            checked={pushState() === "on"}
            disabled={busy()}
            onChange={turn}
          />
          <Show when={failure()}>
            <Notice tone="problem">{failure()}</Notice>
          </Show>
        </Match>
      </Which>
    </div>
  );
}

/** Offers notifications until the player has said yes or no, and never while they have a decision to make. */
export function PushOffer(props: { session: Session; onExplain(): void }): JSX.Element {
  const { session } = props;
  const offered = (): boolean =>
    !pushDecided() &&
    wouldNotify(session) &&
    session.sync().link === "synced" &&
    session.replica().deciding.length === 0 &&
    // Last, because asking the browser about its permission is slow.
    ["off", "install"].includes(pushState());
  const accept = (): void => (pushState() === "install" ? props.onExplain() : void telling(startPush));
  return (
    <Show when={offered()}>
      <Notice onDismiss={declinePush} action={<Button onClick={accept}>Notify me</Button>}>
        Hear when it is your go?
      </Notice>
    </Show>
  );
}
