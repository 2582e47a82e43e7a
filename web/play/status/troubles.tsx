import { createEffect, createMemo, createSignal, type JSX, lazy, Show, Suspense } from "solid-js";
import { same } from "#shared/engine/same.ts";
import { lostEdits } from "#shared/room/table/own-edits.ts";
import { draftIn } from "#shared/room/table/table.ts";
import { applyUpdate, checkForUpdate } from "#web/app/updates.ts";
import { keptAside } from "#web/session/reports.ts";
import type { Session } from "#web/session/session.ts";
import { keptOwnEdits } from "#web/storage/own-edits.ts";
import { Button } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";

const LostEdits = lazy(() => import("#web/draft/lost-edits.tsx"));

/** Rows of the lobby that the referee did not apply. In play, `OrderReport` tells of them. */
function SetAsideNotice(props: { session: Session }): JSX.Element {
  const [told, keepTold] = keptAside(props.session.id);
  const all = () => props.session.replica().setAside;
  return (
    <Show when={all()[told()]}>
      {(first) => (
        <Notice tone="problem" onDismiss={() => keepTold(told() + 1)}>
          <b>That was set aside.</b> {first().why}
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
  // While a phone referees there is no draft to compare them with.
  const lost = createMemo(
    () => (session.room().nearby ? [] : lostEdits(own() ?? {}, draftIn(session.replica().table))),
    [],
    {
      equals: same,
    },
  );
  createEffect(() => {
    const { link, tableUnsent } = session.sync();
    // The draft is final, and holds all of mine.
    const { state, nearby } = session.room();
    if (own() && state && !nearby && link === "synced" && !tableUnsent && lost().length === 0)
      setOwn(undefined);
  });
  const [dismissed, setDismissed] = createSignal<unknown>();
  const dismiss = (): void => void setDismissed(session.sync().refused);
  const forbidden = (): boolean => ["forbidden", "seat"].includes(session.sync().refused?.cause ?? "");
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
      <Show when={!session.room().state || session.room().broken}>
        <SetAsideNotice session={session} />
      </Show>
    </>
  );
}
