import { createSignal, type JSX, Show } from "solid-js";
import * as v from "valibot";
import { listed } from "#shared/engine/words.ts";
import { isOver } from "#shared/room/state/status.ts";
import { LinkOffer } from "#web/seating/link-offer.tsx";
import type { Session } from "#web/session/session.ts";
import { persisted } from "#web/storage/persisted.ts";
import { Button } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import type { Viewer } from "#web/viewer/viewer.ts";
import { StoppingNotices } from "../menu/stopping.tsx";
import { openSeatsOf } from "../seats/seat-offer.tsx";
import { SeatRequests } from "../seats/seat-requests.tsx";
import { LoanNotices } from "./loan-notices.tsx";

/** What a player should know of where this game came from, and who is missing. */
export function TableNotices(props: { session: Session; viewer: Viewer }): JSX.Element {
  const { session } = props;
  const [told, setTold] = persisted(`continued.${session.id}`, v.boolean(), false);
  const [invited, setInvited] = createSignal(false);
  const [heard, keepHeard] = persisted(`resigned.${session.id}`, v.number(), 0);
  const resigned = (): string[] =>
    (session.room().state?.flow.resigned ?? [])
      .slice(heard())
      .flatMap((seat) =>
        session.replica().playing.length === 0 && session.seats().includes(seat)
          ? []
          : (session.names()[seat] ?? []),
      );
  const atTable = (): boolean => !session.local && session.seats().length > 0 && !isOver(session.room());
  const missing = (): string[] => openSeatsOf(session).map((seat) => session.names()[seat] ?? "");
  return (
    <>
      <SeatRequests session={session} />
      <StoppingNotices session={session} />
      <Show when={!isOver(session.room()) && resigned().length > 0}>
        <Notice onDismiss={() => keepHeard(session.room().state?.flow.resigned.length ?? 0)}>
          <b>{listed(resigned())} resigned.</b> A bot plays on for them, and cannot win.
        </Notice>
      </Show>
      <LinkOffer session={session} onOpen={() => props.viewer.show("seat-link")} />
      <LoanNotices session={session} deciding={Boolean(props.viewer.prompt() ?? props.viewer.window())} />
      <Show
        when={
          session.room().inherited > 0 && !session.room().loans.some(({ number }) => number === 0) && !told()
        }
      >
        <Notice onDismiss={() => setTold(true)}>
          Carried on from another game, whose dice cannot be checked.
        </Notice>
      </Show>
      <Show when={atTable() && missing().length > 0 && !invited()}>
        <Notice
          onDismiss={() => setInvited(true)}
          action={<Button onClick={() => props.viewer.show("invite")}>Invite</Button>}
        >
          {listed(missing())} can sit down by link or code.
        </Notice>
      </Show>
    </>
  );
}
