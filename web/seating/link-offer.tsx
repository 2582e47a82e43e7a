import { type JSX, Show } from "solid-js";
import * as v from "valibot";
import { isLive, isOver } from "#shared/room/state/status.ts";
import type { Session } from "#web/session/session.ts";
import { persisted } from "#web/storage/persisted.ts";
import { Button } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";

/** Android marks its web views, and an iPhone's leave out Safari's name, as the installed app does too. */
function isInChatApp(): boolean {
  const agent = navigator.userAgent;
  if (/; wv\)|FBA[NV]|Instagram|Line\/|MicroMessenger|Snapchat|Telegram/.test(agent)) return true;
  return (
    /iPhone|iPad/.test(agent) &&
    !agent.includes("Safari/") &&
    !matchMedia("(display-mode: standalone)").matches
  );
}

/** Offers my personal link where this browser's storage may not outlast the game. */
export function LinkOffer(props: { session: Session; onOpen(): void }): JSX.Element {
  const { session } = props;
  const [done, keepDone] = persisted(`link.${session.id}`, v.boolean(), false);
  const long = (): boolean => session.room().state !== null && !isLive(session.room());
  const open = (): void => {
    keepDone(true);
    props.onOpen();
  };
  return (
    <Show
      when={
        !done() &&
        !session.local &&
        !session.room().nearby &&
        session.seats().length > 0 &&
        !isOver(session.room()) &&
        (long() || isInChatApp())
      }
    >
      <Notice onDismiss={() => keepDone(true)} action={<Button onClick={open}>Get link</Button>}>
        {isInChatApp()
          ? "This app's browser may forget your seat."
          : "This game may outlast this browser's storage."}{" "}
        Save a link to your seat.
      </Notice>
    </Show>
  );
}
