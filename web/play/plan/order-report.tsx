import { createEffect, createMemo, createSignal, For, type JSX, on, Show } from "solid-js";
import { counted } from "#shared/engine/words.ts";
import type { Row } from "#shared/room/protocol/rows.ts";
import type { SetAside } from "#shared/room/replica/record.ts";
import { keptAside, keptPlayed } from "#web/session/reports.ts";
import type { Session } from "#web/session/session.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { toast } from "#web/ui/toast.tsx";
import type { LiveViewer } from "#web/viewer/live-viewer.ts";
import { orderWords } from "#web/viewer/planning.ts";
import "./plan.css";

/** What became of my orders, where that is news. It stays until it is dismissed, or play has moved on from it. */
export function OrderReport(props: { session: Session; viewer: LiveViewer }): JSX.Element {
  const { session, viewer } = props;
  const [asideTold, keepAside] = keptAside(session.id);
  const [playedTold, keepPlayed] = keptPlayed(session.id);
  const allAside = createMemo(() => session.replica().setAside);
  const allPlayed = createMemo(() => session.replica().played);
  // A record that was fetched afresh may hold fewer than were told.
  createEffect(
    () => session.sync().link === "synced" && asideTold() > allAside().length && keepAside(allAside().length),
  );
  createEffect(
    () =>
      session.sync().link === "synced" && playedTold() > allPlayed().length && keepPlayed(allPlayed().length),
  );

  const mine = (row: Row | undefined): boolean => !row || !("seat" in row) || viewer.seat() !== null;
  const aside = createMemo(() =>
    allAside()
      .slice(asideTold())
      .filter(({ row }) => mine(row)),
  );
  const played = createMemo(() =>
    allPlayed()
      .slice(playedTold())
      .filter(({ row }) => mine(row)),
  );
  const orders = (): number => aside().filter(({ row }) => row?.type === "order").length;
  const worthTelling = (): boolean => aside().length > 0 || played().some(({ row, why }) => row.next || why);
  const shown = createMemo(() => viewer.caughtUp() && worthTelling());
  const [detailed, setDetailed] = createSignal(false);

  const tell = (counts: readonly [number, number]): void => {
    keepAside(Math.max(asideTold(), counts[0]));
    keepPlayed(Math.max(playedTold(), counts[1]));
  };
  const dismiss = (): void => {
    setDetailed(false);
    tell([allAside().length, allPlayed().length]);
  };

  // A plan that went as planned, in front of me, is no news here or on the home page.
  createEffect(() => {
    const planning = session.shown()?.planned.length;
    if (viewer.caughtUp() && viewer.seat() !== null && !planning && !worthTelling() && played().length > 0)
      dismiss();
  });
  // What was on screen in an earlier go is old news once my next go has begun, or I have acted in a later one.
  let seen: { go: number; counts: readonly [number, number] } | undefined;
  const go = createMemo(() => viewer.real().flow.go);
  createEffect(() => {
    if (!viewer.caughtUp() || viewer.seat() === null) return;
    const { number } = go();
    if (seen && seen.go < number && !detailed()) tell(seen.counts);
    if (session.sync().link === "synced" && !document.hidden)
      seen = { go: number, counts: [allAside().length, allPlayed().length] };
  });
  createEffect(
    on(viewer.acted, () => [...aside(), ...played()].every((told) => told.go < go().number) && dismiss(), {
      defer: true,
    }),
  );

  /** Only this go's orders, and none that a bot has replaced. */
  const isRetriable = ({ row, rule }: SetAside): boolean =>
    row?.type === "order" &&
    rule === "sync" &&
    !row.next &&
    row.go === go().number &&
    row.seat === viewer.seat();
  function retry(): void {
    const rows = aside().filter(isRetriable);
    dismiss();
    for (const { row } of rows) {
      const refusal = row?.type === "order" && viewer.give(row.seat, row.order);
      if (refusal) toast(`"${words(row)}" cannot be given now. ${refusal.why}`, "problem");
    }
  }

  const words = (row: Row | undefined): string =>
    row?.type === "order" ? orderWords(session.game, viewer.real(), row) : "Something that you sent";
  const headline = (): string => {
    const setAside = orders() > 0 ? `${counted(orders(), "order")} set aside.` : "That was set aside.";
    if (played().length === 0) return setAside;
    return `Your plan: ${counted(played().length, "order")} played${aside().length > 0 ? `, ${aside().length} set aside` : ""}.`;
  };
  const lines = () => [
    ...played().map(({ row, why }) => ({ row, fate: `Played. ${why ?? ""}` })),
    ...aside().map(({ row, why }) => ({ row, fate: `Set aside. ${why}` })),
  ];
  return (
    <Show when={shown() || detailed()}>
      <Notice
        tone={played().length > 0 ? "info" : "problem"}
        onDismiss={dismiss}
        action={
          <Show
            when={viewer.prompt() && aside().some(isRetriable)}
            fallback={
              lines().length > 1 && (
                <Button variant="quiet" onClick={() => setDetailed(true)}>
                  Details
                </Button>
              )
            }
          >
            <Button onClick={retry}>Try again</Button>
          </Show>
        }
      >
        <b>{headline()}</b> {aside()[0]?.why ?? played().find(({ why }) => why)?.why}
      </Notice>
      <Dialog open={detailed()} title="What became of your orders" onClose={dismiss}>
        <ul class="plan-list rows card">
          <For each={lines()}>
            {({ row, fate }) => (
              <li>
                <span class="plan-words">
                  {words(row)} <span class="hint">{fate}</span>
                </span>
              </li>
            )}
          </For>
        </ul>
      </Dialog>
    </Show>
  );
}
