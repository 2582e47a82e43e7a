import { createEffect, createMemo, createSignal, type JSX, onCleanup, Show } from "solid-js";
import * as v from "valibot";
import { listed } from "#shared/engine/words.ts";
import { isLive, isOver } from "#shared/room/standing.ts";
import { loadLocalReferee } from "#web/connection/local/link.ts";
import type { Session } from "#web/session/session.ts";
import { kept } from "#web/storage/kept.ts";
import { Button } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { openSeatsOf } from "./open-seats.tsx";
import type { Stage } from "./stage.ts";

/** A connection that comes back within this many milliseconds is not worth a word. */
const BLIP = 3000;

/** Once a live game is held up for want of signal, offers to go on without it. */
function CarryOnOffer(props: { session: Session; stage: Stage }): JSX.Element {
  const { session } = props;
  const [offered, setOffered] = createSignal(false);
  const cutOff = createMemo(() => session.sync().link !== "synced");
  createEffect(() => {
    setOffered(false);
    const timer = cutOff() ? setTimeout(() => setOffered(true), BLIP) : undefined;
    onCleanup(() => clearTimeout(timer));
  });
  // Plain http has no service worker, so what will be needed with no signal is fetched while there is some.
  if (!("serviceWorker" in navigator)) loadLocalReferee();
  return (
    <Show when={offered() && session.replica().deciding.length === 0}>
      <Notice
        onDismiss={() => setOffered(false)}
        action={<Button onClick={() => props.stage.show("carry-on")}>Carry on with one phone</Button>}
      >
        No signal.
      </Notice>
    </Show>
  );
}

/** What a player should know of where this game came from, who is missing, and where it could go. */
export function TableNotices(props: { session: Session; stage: Stage }): JSX.Element {
  const { session } = props;
  const [told, setTold] = kept(`continued.${session.id}`, v.boolean(), false);
  const [invited, setInvited] = createSignal(false);
  const atTable = (): boolean => !session.local && session.seats().length > 0 && !isOver(session.books());
  const missing = (): string[] => openSeatsOf(session).map((seat) => session.names()[seat] ?? "");
  return (
    <>
      <Show when={session.books().inherited > 0 && !told()}>
        <Notice onDismiss={() => setTold(true)}>Continued from unverified history.</Notice>
      </Show>
      <Show when={atTable() && missing().length > 0 && !invited()}>
        <Notice
          onDismiss={() => setInvited(true)}
          action={<Button onClick={() => props.stage.show("invite")}>Invite</Button>}
        >
          {listed(missing())} can sit down by link or code.
        </Notice>
      </Show>
      <Show when={atTable() && isLive(session.books()) && !session.game.secrets}>
        <CarryOnOffer session={session} stage={props.stage} />
      </Show>
    </>
  );
}
