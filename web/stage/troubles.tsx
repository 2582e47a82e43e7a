import { createEffect, createMemo, createSignal, type JSX, lazy, Show, Suspense } from "solid-js";
import * as v from "valibot";
import { same } from "#shared/engine/same.ts";
import { counted } from "#shared/engine/words.ts";
import type { SetAside } from "#shared/room/replica/record.ts";
import { lostEdits } from "#shared/room/table/own-edits.ts";
import { draftIn } from "#shared/room/table/table.ts";
import { applyUpdate, checkForUpdate } from "#web/app/updates.ts";
import type { Session } from "#web/session/session.ts";
import { kept } from "#web/storage/kept.ts";
import { keptOwnEdits } from "#web/storage/own-edits.ts";
import { Button } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { toast } from "#web/ui/toast.tsx";

const LostEdits = lazy(() => import("#web/workshop/lost-edits.tsx"));

/** Rows that the referee did not apply. They stay on screen until they are tried again or dismissed. */
function SetAsideNotice(props: { session: Session }): JSX.Element {
  const { session } = props;
  const [dealtWith, keepDealtWith] = kept(`aside.${session.id}`, v.number(), 0);
  const rows = (): readonly SetAside[] => session.replica().setAside.slice(dealtWith());
  const orders = (): number => rows().filter(({ row }) => row?.type === "order").length;
  const canRetry = (): boolean => orders() > 0 && session.replica().deciding.length > 0;

  /** Gives the orders again in turn, as far as they are still legal. */
  function retry(): void {
    for (const { row } of rows()) {
      const refusal = row?.type === "order" ? session.replica().act(row.seat, row.order) : undefined;
      if (!refusal) continue;
      toast(`That order cannot be given now. ${refusal.why}`, "problem");
      break;
    }
    dismiss();
  }
  const dismiss = (): void => keepDealtWith(session.replica().setAside.length);

  return (
    <Show when={rows()[0]}>
      {(first) => (
        <Notice
          tone="problem"
          onDismiss={dismiss}
          action={canRetry() && <Button onClick={retry}>Try again</Button>}
        >
          <b>{orders() > 0 ? `${counted(orders(), "order")} set aside.` : "That was set aside."}</b>{" "}
          {first().why}
        </Notice>
      )}
    </Show>
  );
}

/** Whatever has gone wrong between this phone, its storage and the room. */
export function Troubles(props: { session: Session }): JSX.Element {
  const { session } = props;
  const outdated = (): boolean => session.sync().refused?.cause === "outdated";
  createEffect(() => outdated() && checkForUpdate());
  const [own, setOwn] = keptOwnEdits(session.id);
  const lost = createMemo(() => lostEdits(own() ?? {}, draftIn(session.replica().table)), [], {
    equals: same,
  });
  createEffect(() => {
    const { link, tableUnsent } = session.sync();
    // The draft is final, and holds all of mine.
    if (own() && session.room().state && link === "synced" && !tableUnsent && lost().length === 0)
      setOwn(undefined);
  });
  const [dismissed, setDismissed] = createSignal<unknown>();
  const dismiss = (): void => void setDismissed(session.sync().refused);
  const forbidden = (): boolean => session.sync().refused?.cause === "forbidden";
  /** After the start, the notice of lost edits says all that their refusal does. */
  const needless = (): boolean =>
    forbidden() &&
    (dismissed() === session.sync().refused || (lost().length > 0 && Boolean(session.room().state)));
  return (
    <>
      <Show when={session.sync().storageFailure}>
        {(failure) => (
          <Notice tone="problem">
            {failure()}{" "}
            {session.local
              ? "Play waits until it can be saved. Keep this page open and make room, or export the game from the menu."
              : "You can play on while there is signal, but unsent moves will not survive a reload."}
          </Notice>
        )}
      </Show>
      <Show when={!needless() && session.sync().refused}>
        {(refused) => (
          <Notice
            tone="problem"
            onDismiss={forbidden() ? dismiss : undefined}
            action={outdated() && <Button onClick={applyUpdate}>Update</Button>}
          >
            {refused().why}
          </Notice>
        )}
      </Show>
      <Show when={lost().length > 0}>
        <Suspense>
          <LostEdits session={session} lost={lost()} onDismiss={dismiss} />
        </Suspense>
      </Show>
      <SetAsideNotice session={session} />
    </>
  );
}
