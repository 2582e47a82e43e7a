import { createEffect, createMemo, type JSX, Match, on, onMount, Show, Switch, untrack } from "solid-js";
import type { State } from "#shared/engine/state.ts";
import { listed } from "#shared/engine/words.ts";
import { isLive, isOver, loanOut, nameOfPlayer } from "#shared/room/state/status.ts";
import { keepAwake } from "#web/app/wake-lock.ts";
import { createComponents } from "#web/play/components.tsx";
import type { GameCard, GameScreens } from "#web/play/contract.ts";
import { PushOffer } from "#web/play/status/push-offer.tsx";
import { createSaid } from "#web/session/said.ts";
import type { Session } from "#web/session/session.ts";
import { syncWords } from "#web/session/sync-words.ts";
import { preferences } from "#web/storage/preferences.ts";
import { endAnimationsOnTouch } from "#web/ui/behaviour/animations.ts";
import { focusOn } from "#web/ui/behaviour/focus.ts";
import { dropSecondTaps } from "#web/ui/behaviour/tap-guard.ts";
import { keepUpWhenTranslated } from "#web/ui/behaviour/translation.ts";
import { Button } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Countdown } from "#web/ui/pieces/countdown.tsx";
import { SheetNote } from "#web/ui/sheet.tsx";
import { createLiveViewer } from "#web/viewer/live-viewer.ts";
import { createMarking } from "./marking.tsx";
import { DiceProposal } from "./menu/dice-agreement.tsx";
import { Log } from "./menu/log.tsx";
import { Menu } from "./menu/menu.tsx";
import { roomItems } from "./menu/room-items.tsx";
import { tableItems } from "./menu/table-items.tsx";
import { OrderReport } from "./plan/order-report.tsx";
import { PlanBar, PlanReadySheet } from "./plan/plan-sheets.tsx";
import { playItems } from "./play-items.tsx";
import { OpeningCard } from "./reading/briefing.tsx";
import { createSeatOffer } from "./seats/seat-offer.tsx";
import { EndSheet } from "./sheet/end-sheet.tsx";
import { createHint } from "./sheet/hint.tsx";
import { PassSheet, WaitingSheet } from "./sheet/waiting-sheets.tsx";
import { Announcer } from "./status/announcer.tsx";
import { Bar } from "./status/bar.tsx";
import { createCue } from "./status/cue.ts";
import { Deadline } from "./status/deadline.tsx";
import { Scores } from "./status/scores.tsx";
import { sound } from "./status/sounds.ts";
import { TableNotices } from "./status/table-notices.tsx";
import { Troubles } from "./status/troubles.tsx";
import { Unread } from "./status/unread.tsx";
import { createWide } from "./wide.ts";
import "./game-screen.css";

function settledWords(session: Session): string {
  const { places } = session.room();
  const { present, player } = session.replica();
  const loan = loanOut(session.room());
  if (loan) return `${nameOfPlayer(session.room(), loan.referee)}'s phone has the game`;
  if (session.seats().length === 0) return "Watching";
  const company = places.filter(
    (place) => place.player && place.player !== player && present.includes(place.player),
  );
  if (!isLive(session.room()) || company.length === 0) return "Saved and sent";
  return `Live with ${company.length > 2 ? `${company.length} others` : listed(company.map(({ name }) => name))}`;
}

export default function GameScreen(props: {
  session: Session;
  card: GameCard;
  screens: GameScreens;
  first: State;
}): JSX.Element {
  const { session, card, screens } = props;
  const viewer = createLiveViewer(
    session,
    screens,
    untrack(() => props.first),
  );
  const components = createComponents(viewer, screens);
  const said = createSaid(session);
  const marking = createMarking(session, viewer.seat);
  const items = [
    ...playItems(session, viewer, screens, components),
    marking.item,
    ...tableItems(session),
    ...roomItems(session, card, said),
  ];
  const Hint = createHint(viewer, screens);
  const cue = createCue(session, viewer);
  const wide = createWide();
  const seatOffer = createSeatOffer(session);
  keepAwake(() => isLive(session.room()) && !isOver(session.room()));
  const result = createMemo(() => viewer.caughtUp() && viewer.real().flow.result);
  const passTo = createMemo(() => (viewer.caughtUp() ? session.names()[viewer.passTo() ?? -1] : undefined));
  const isAway = (seat: number): boolean => {
    const { player } = session.room().places[seat] ?? {};
    return (
      Boolean(player) && session.sync().link === "synced" && !session.replica().present.includes(player ?? 0)
    );
  };

  const myGo = createMemo(
    () => (viewer.plan()?.next ? undefined : viewer.prompt()?.view.flow.go.number) ?? viewer.window()?.until,
  );
  let lastBuzz: number | undefined;
  createEffect(
    on(myGo, (go) => {
      if (go === undefined || go === lastBuzz) return;
      lastBuzz = go;
      if (preferences().vibrate) navigator.vibrate?.(60);
      sound("go");
    }),
  );
  keepUpWhenTranslated(document.body);

  /** A countdown must neither run out unseen behind what the player has open, nor close that. */
  const Call = (): JSX.Element => (
    <Show when={viewer.window()}>
      {(window) => (
        <div class="row play-call">
          <Countdown until={window().until} total={window().total} />
          <Button
            variant="primary"
            onClick={() => {
              viewer.closePanel();
              marking.stop();
            }}
          >
            You may react now
          </Button>
        </div>
      )}
    </Show>
  );

  return (
    <div class="screen game-screen" data-over={result() ? "" : undefined}>
      <Bar
        title={session.room().about.name?.trim() || card.name}
        state={viewer.plan() ? "Planning" : viewer.prompt() ? "Your go" : undefined}
        status={
          session.nearby.view()?.words() ?? syncWords(session.sync(), session.local, settledWords(session))
        }
        tally={screens.tally(viewer.real())}
        onMenu={() => viewer.show("menu")}
      >
        <Unread
          session={session}
          said={said()}
          reading={viewer.panel() === "chat"}
          onOpen={() => viewer.show("chat")}
        />
      </Bar>
      <div class="play-head">
        <div inert={Boolean(viewer.plan())}>
          <Show when={!screens.hidesScores}>
            <Scores
              viewer={viewer}
              me={session.seats().length === 1 ? session.seats()[0] : undefined}
              isBot={(seat) => Boolean(session.room().places[seat]?.bot)}
              isAway={isAway}
              onOpen={screens.guide?.score && (() => viewer.show("scores"))}
            />
          </Show>
        </div>
        <Show when={viewer.plan()}>
          {(plan) => <PlanBar session={session} viewer={viewer} plan={plan()} />}
        </Show>
      </div>
      <main
        ref={endAnimationsOnTouch}
        class="with-sheet"
        style={{ "--sheet-height": `${screens.sheetHeight(viewer.seat())}rem` }}
      >
        <div class="play-table">
          <components.Board pins={marking.pins} />
          <div class="play-notices">
            <Show when={marking.active()}>
              <Call />
            </Show>
            <Troubles session={session} />
            <OrderReport session={session} viewer={viewer} />
            <DiceProposal session={session} />
            <TableNotices session={session} viewer={viewer} />
            <Show when={viewer.caughtUp() && !marking.active()}>
              <PushOffer session={session} onExplain={() => viewer.show("push")} />
            </Show>
            <Show when={screens.guide}>
              {(guide) => <OpeningCard viewer={viewer} guide={guide()} about={session.room().about} />}
            </Show>
          </div>
        </div>
        {/* Sheets come and go, so the focus rests here between them and speech is not cut short. */}
        <section
          class="play-side"
          aria-label="Play"
          data-keeps-focus
          ref={(side) => {
            onMount(() => focusOn(side));
            dropSecondTaps(side, () => viewer.window() ?? viewer.prompt() ?? viewer.caughtUp());
          }}
        >
          <Show when={viewer.prompt()}>
            <Deadline session={session} />
          </Show>
          <Show when={session.seats().length > 0 && !result()}>
            <Button class="skip-link" onClick={() => viewer.show("choices")}>
              List my choices
            </Button>
          </Show>
          <Switch fallback={<WaitingSheet session={session} viewer={viewer} components={components} />}>
            <Match when={marking.active()}>
              <marking.Sheet />
            </Match>
            <Match when={result()}>
              {(ended) => (
                <EndSheet
                  session={session}
                  viewer={viewer}
                  screens={screens}
                  components={components}
                  result={ended()}
                />
              )}
            </Match>
            <Match when={seatOffer.made()}>
              <seatOffer.Sheet />
            </Match>
            <Match when={passTo()}>
              {(name) => <PassSheet viewer={viewer} name={name()} onReveal={viewer.reveal} />}
            </Match>
            <Match when={!viewer.prompt() && viewer.plan()}>
              {(plan) => <PlanReadySheet session={session} viewer={viewer} plan={plan()} />}
            </Match>
            <Match when={viewer.window() ?? viewer.prompt()}>
              <SheetNote.Provider value={Hint}>
                <components.Decision />
              </SheetNote.Provider>
            </Match>
          </Switch>
          <Show when={viewer.explained()}>
            {(refusal) => (
              <Notice
                tone="problem"
                onDismiss={viewer.dismissRefusal}
                action={
                  <Button variant="quiet" onClick={() => viewer.show(`rules#${refusal().rule}`)}>
                    Rule
                  </Button>
                }
              >
                {refusal().why}
              </Notice>
            )}
          </Show>
          <Show when={wide()}>
            <div class="play-log">
              <Log viewer={viewer} locate={components.locate} />
            </div>
          </Show>
        </section>
        <Announcer viewer={viewer} from={viewer.opensAt} cue={cue()} held={viewer.panel() !== undefined} />
      </main>
      <Menu items={items} open={viewer.panel()} onOpen={(id) => (id ? viewer.show(id) : viewer.closePanel())}>
        <Call />
      </Menu>
    </div>
  );
}
