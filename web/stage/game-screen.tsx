import { createEffect, createMemo, type JSX, Match, on, onMount, Show, Switch, untrack } from "solid-js";
import { Dynamic } from "solid-js/web";
import type { State } from "#shared/engine/state.ts";
import { listed } from "#shared/engine/words.ts";
import { hasResigned, isLive, isOver } from "#shared/room/state/status.ts";
import { keepAwake } from "#web/app/wake-lock.ts";
import type { GameCard, GameScreens } from "#web/games/screens.ts";
import type { Scenery } from "#web/play/scenery.tsx";
import { createScenery } from "#web/play/scenery.tsx";
import { PushOffer } from "#web/push/panel.tsx";
import { createSaid } from "#web/session/said.ts";
import type { Session } from "#web/session/session.ts";
import { syncWords } from "#web/session/sync-words.ts";
import { preferences } from "#web/storage/preferences.ts";
import { Button } from "#web/ui/button.tsx";
import { focusOn } from "#web/ui/focus.ts";
import { Notice } from "#web/ui/notice.tsx";
import { SheetNote } from "#web/ui/sheet.tsx";
import { dropSecondTaps } from "#web/ui/tap-guard.ts";
import { Announcer } from "./announcer.tsx";
import { Bar } from "./bar.tsx";
import { Choices } from "./choices.tsx";
import { createCue } from "./cue.ts";
import { Deadline } from "./deadline.tsx";
import { DicePanel, DiceProposal } from "./dice-agreement.tsx";
import { EndSheet } from "./end-sheet.tsx";
import { createHint } from "./hint.tsx";
import { Resigning } from "./leaving.tsx";
import { createLiveStage, type LiveStage } from "./live-stage.ts";
import { Log } from "./log.tsx";
import { createMarking } from "./marking.tsx";
import { Menu, type MenuItem } from "./menu.tsx";
import { OrderReport } from "./plan/order-report.tsx";
import { PlanBar, PlanList, PlanReadySheet } from "./plan/plan-sheets.tsx";
import { roomItems } from "./room-items.tsx";
import { Scores } from "./scores.tsx";
import { createSeatOffer } from "./seats/seat-offer.tsx";
import { PassSheet, WaitingSheet } from "./sheets.tsx";
import { StandingOrders } from "./standing-orders.tsx";
import { tableItems } from "./table-items.tsx";
import { TableNotices } from "./table-notices.tsx";
import { Troubles } from "./troubles.tsx";
import { Unread } from "./unread.tsx";
import { createWide } from "./wide.ts";
import "./game-screen.css";

function playItems(session: Session, stage: LiveStage, scenery: Scenery): MenuItem[] {
  const { game } = session;
  const playing = (): boolean =>
    stage.seat() !== null && !isOver(session.room()) && !hasResigned(session.room(), stage.seat() ?? 0);
  return [
    { id: "log", title: "Log", icon: "log", panel: () => <Log stage={stage} /> },
    {
      id: "scores",
      title: "Scores",
      icon: "chart",
      when: () => scenery.Breakdown,
      panel: () => <Dynamic component={scenery.Breakdown} />,
    },
    {
      id: "choices",
      title: "List my choices",
      icon: "target",
      when: playing,
      panel: () => <Choices stage={stage} />,
    },
    {
      id: "plan",
      title: "My plan",
      icon: "edit",
      when: stage.plan,
      panel: () => (
        <Show when={stage.plan()}>
          {(plan) => <PlanList session={session} stage={stage} plan={plan()} />}
        </Show>
      ),
    },
    {
      id: "fair-dice",
      title: "Dice",
      icon: "dice",
      when: () => playing() && !session.local,
      panel: () => <DicePanel session={session} />,
    },
    {
      id: "standing",
      title: "Standing orders",
      icon: "bell",
      when: () => playing() && (game.policy || game.reactions),
      panel: () => (
        <StandingOrders session={session} stage={stage} scenery={scenery} seat={stage.seat() ?? 0} />
      ),
    },
    {
      id: "resign",
      title: "Resign",
      icon: "flag",
      when: () => playing() && !session.room().places[stage.seat() ?? 0]?.owner,
      panel: () => <Resigning session={session} seat={stage.seat() ?? 0} onDone={stage.closePanel} />,
    },
  ];
}

function settledWords(session: Session): string {
  const { places } = session.room();
  const { present, player } = session.replica();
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
  const stage = createLiveStage(
    session,
    screens,
    untrack(() => props.first),
  );
  const scenery = createScenery(stage, screens);
  const said = createSaid(session);
  const marking = createMarking(session, stage.seat);
  const items = [
    ...playItems(session, stage, scenery),
    marking.item,
    ...tableItems(session),
    ...roomItems(session, card, said),
  ];
  const Hint = createHint(stage, screens);
  const cue = createCue(session, stage);
  const wide = createWide();
  const seatOffer = createSeatOffer(session);
  keepAwake(() => isLive(session.room()) && !isOver(session.room()));
  const result = createMemo(() => stage.caughtUp() && stage.real().flow.result);
  const passTo = createMemo(() => (stage.caughtUp() ? session.names()[stage.passTo() ?? -1] : undefined));
  const isAway = (seat: number): boolean => {
    const { player } = session.room().places[seat] ?? {};
    return (
      Boolean(player) && session.sync().link === "synced" && !session.replica().present.includes(player ?? 0)
    );
  };

  const myGo = createMemo(
    () => (stage.plan()?.next ? undefined : stage.prompt()?.view.flow.go.number) ?? stage.window()?.until,
  );
  let lastBuzz: number | undefined;
  createEffect(
    on(myGo, (go) => {
      if (go === undefined || go === lastBuzz) return;
      lastBuzz = go;
      if (preferences().vibrate) navigator.vibrate?.(60);
    }),
  );
  // A countdown must never run out behind a dialog.
  createEffect(() => stage.window() && stage.closePanel());
  createEffect(() => stage.window() && marking.stop());

  return (
    <div class="screen game-screen" data-over={result() ? "" : undefined}>
      <Bar
        title={card.name}
        state={stage.plan() ? "Planning" : stage.prompt() ? "Your go" : undefined}
        status={syncWords(session.sync(), session.local, settledWords(session))}
        tally={screens.tally(stage.real())}
        onMenu={() => stage.show("menu")}
      >
        <Unread
          session={session}
          said={said()}
          reading={stage.panel() === "chat"}
          onOpen={() => stage.show("chat")}
        />
      </Bar>
      <div class="stage-head">
        <div inert={Boolean(stage.plan())}>
          <Show when={!screens.hidesScores}>
            <Scores
              stage={stage}
              me={session.seats().length === 1 ? session.seats()[0] : undefined}
              isBot={(seat) => Boolean(session.room().places[seat]?.bot)}
              isAway={isAway}
              onOpen={scenery.Breakdown && (() => stage.show("scores"))}
            />
          </Show>
        </div>
        <Show when={stage.plan()}>{(plan) => <PlanBar session={session} stage={stage} plan={plan()} />}</Show>
      </div>
      <main class="with-sheet" style={{ "--sheet-height": `${screens.sheetHeight(stage.seat())}rem` }}>
        <div class="stage-table">
          <scenery.Board pins={marking.pins} />
          <div class="stage-notices">
            <Troubles session={session} />
            <OrderReport session={session} stage={stage} />
            <DiceProposal session={session} />
            <TableNotices session={session} stage={stage} />
            <Show when={stage.caughtUp() && !marking.active()}>
              <PushOffer session={session} onExplain={() => stage.show("push")} />
            </Show>
            <Show when={stage.explained()}>
              {(refusal) => (
                <Notice
                  tone="problem"
                  onDismiss={stage.dismissRefusal}
                  action={
                    <Button variant="quiet" onClick={() => stage.show(`rules#${refusal().rule}`)}>
                      Rule
                    </Button>
                  }
                >
                  {refusal().why}
                </Notice>
              )}
            </Show>
          </div>
        </div>
        {/* Sheets come and go, so the focus rests here between them and speech is not cut short. */}
        <section
          class="stage-side"
          aria-label="Play"
          data-keeps-focus
          ref={(side) => {
            onMount(() => focusOn(side));
            dropSecondTaps(side, () => stage.window() ?? stage.prompt() ?? stage.caughtUp());
          }}
        >
          <Show when={stage.prompt()}>
            <Deadline session={session} />
          </Show>
          <Show when={session.seats().length > 0 && !result()}>
            <Button class="skip-link" onClick={() => stage.show("choices")}>
              List my choices
            </Button>
          </Show>
          <Switch fallback={<WaitingSheet session={session} stage={stage} scenery={scenery} />}>
            <Match when={marking.active()}>
              <marking.Sheet />
            </Match>
            <Match when={result()}>
              {(ended) => (
                <EndSheet
                  session={session}
                  stage={stage}
                  screens={screens}
                  scenery={scenery}
                  result={ended()}
                />
              )}
            </Match>
            <Match when={seatOffer.made()}>
              <seatOffer.Sheet />
            </Match>
            <Match when={passTo()}>{(name) => <PassSheet name={name()} onReveal={stage.reveal} />}</Match>
            <Match when={!stage.prompt() && stage.plan()}>
              {(plan) => <PlanReadySheet session={session} stage={stage} plan={plan()} />}
            </Match>
            <Match when={stage.window() ?? stage.prompt()}>
              <SheetNote.Provider value={Hint}>
                <scenery.Decision />
              </SheetNote.Provider>
            </Match>
          </Switch>
          <Show when={wide()}>
            <div class="stage-log">
              <Log stage={stage} />
            </div>
          </Show>
        </section>
        <Announcer stage={stage} from={stage.opensAt} cue={cue()} held={stage.panel() !== undefined} />
      </main>
      <Menu items={items} open={stage.panel()} onOpen={(id) => (id ? stage.show(id) : stage.closePanel())} />
    </div>
  );
}
