import { createEffect, createMemo, type JSX, Match, on, Show, Switch, untrack } from "solid-js";
import { Dynamic } from "solid-js/web";
import { choicesOf } from "#shared/engine/prompts.ts";
import type { State } from "#shared/engine/state.ts";
import { listed } from "#shared/engine/words.ts";
import { hasResigned, isLive, isOver } from "#shared/room/standing.ts";
import { keepAwake } from "#web/app/wake-lock.ts";
import type { GameCard, GameScreens, Scenery } from "#web/games/screens.ts";
import { PushOffer } from "#web/push/panel.tsx";
import type { Session } from "#web/session/session.ts";
import { syncWords } from "#web/session/sync-words.ts";
import { preferences } from "#web/storage/preferences.ts";
import { Button } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Bar } from "./bar.tsx";
import { createSaid } from "./chat.tsx";
import { Deadline } from "./deadline.tsx";
import { EndSheet } from "./end-sheet.tsx";
import { Hint } from "./hint.tsx";
import { Resigning } from "./leaving.tsx";
import { createLiveStage, type LiveStage } from "./live-stage.ts";
import { Log, linesOf } from "./log.tsx";
import { createMarking } from "./marking.tsx";
import { Menu, type MenuItem } from "./menu.tsx";
import { createSeatOffer } from "./open-seats.tsx";
import { roomItems } from "./room-items.tsx";
import { Scores } from "./scores.tsx";
import { askOf, ChoiceList, PassSheet, WaitingSheet, WindowSheet } from "./sheets.tsx";
import { OverlayContext } from "./stage-board.tsx";
import { StandingOrders } from "./standing-orders.tsx";
import { tableItems } from "./table-items.tsx";
import { TableNotices } from "./table-notices.tsx";
import { Troubles } from "./troubles.tsx";
import { Unread } from "./unread.tsx";
import { createWide } from "./wide.ts";
import "./game-screen.css";

/** My decision as a list of named orders, for a keyboard or a screen reader. It stays open for the next. */
function Choices(props: { stage: LiveStage }): JSX.Element {
  const { stage } = props;
  return (
    <Show when={stage.prompt()} fallback={<p class="hint">There is nothing for you to decide just now.</p>}>
      {(asked) => (
        <div class="stack">
          <h3 aria-live="polite">{askOf(stage, asked())}</h3>
          <ChoiceList
            choices={choicesOf(stage.game, asked().view)}
            onPick={({ order }) => {
              stage.closePanel();
              stage.act(order);
            }}
          />
        </div>
      )}
    </Show>
  );
}

function playItems(session: Session, stage: LiveStage, scenery: Scenery): MenuItem[] {
  const { game } = session;
  const playing = (): boolean =>
    stage.seat() !== null && !isOver(session.books()) && !hasResigned(session.books(), stage.seat() ?? 0);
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
      when: playing,
      panel: () => <Resigning session={session} seat={stage.seat() ?? 0} onDone={stage.closePanel} />,
    },
  ];
}

function settledWords(session: Session): string {
  const { places } = session.books();
  const { present, player } = session.replica();
  if (session.seats().length === 0) return "Watching";
  const company = places.filter(
    (place) => place.player && place.player !== player && present.includes(place.player),
  );
  if (!isLive(session.books()) || company.length === 0) return "Saved and sent";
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
  const scenery = screens.scenery(stage);
  const said = createSaid(session);
  const marking = createMarking(session, stage.seat);
  const items = [
    ...playItems(session, stage, scenery),
    marking.item,
    ...tableItems(session),
    ...roomItems(session, card, said),
  ];
  const wide = createWide();
  const seatOffer = createSeatOffer(session);
  keepAwake(() => isLive(session.books()) && !isOver(session.books()));
  const result = createMemo(() => stage.caughtUp() && stage.state().flow.result);
  const passTo = createMemo(() => (stage.caughtUp() ? session.names()[stage.passTo() ?? -1] : undefined));
  const isAway = (seat: number): boolean => {
    const { player } = session.books().places[seat] ?? {};
    return (
      Boolean(player) && session.sync().link === "synced" && !session.replica().present.includes(player ?? 0)
    );
  };

  const myGo = createMemo(() => stage.prompt()?.view.flow.go.number ?? stage.window()?.until);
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
        status={syncWords(session.sync(), session.local, settledWords(session))}
        tally={screens.tally(stage.state())}
        onMenu={() => stage.show("menu")}
      >
        <Unread
          session={session}
          said={said()}
          reading={stage.panel() === "chat"}
          onOpen={() => stage.show("chat")}
        />
      </Bar>
      <Show when={screens.showsScores}>
        <Scores
          stage={stage}
          me={session.seats().length === 1 ? session.seats()[0] : undefined}
          isBot={(seat) => Boolean(session.books().places[seat]?.bot)}
          isAway={isAway}
          onOpen={scenery.Breakdown && (() => stage.show("scores"))}
        />
      </Show>
      <main class="with-sheet">
        <div class="stage-table">
          <OverlayContext.Provider value={marking.overlay}>
            <scenery.Board />
          </OverlayContext.Provider>
          <div class="stage-notices">
            <Troubles session={session} />
            <TableNotices session={session} stage={stage} />
            <Show when={stage.caughtUp() && !marking.active()}>
              <PushOffer session={session} onExplain={() => stage.show("push")} />
            </Show>
            <Show when={stage.explained()} fallback={<Hint stage={stage} screens={screens} />}>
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
        <div class="stage-side">
          <Show when={stage.prompt()}>
            <Deadline session={session} />
          </Show>
          <Show when={stage.prompt()}>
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
            <Match when={stage.window()}>
              <Show when={scenery.Window} fallback={<WindowSheet stage={stage} />}>
                {(own) => <Dynamic component={own()} />}
              </Show>
            </Match>
            <Match when={stage.prompt()}>
              <scenery.Prompt />
            </Match>
          </Switch>
          <Show when={wide()}>
            <div class="stage-log">
              <Log stage={stage} />
            </div>
          </Show>
        </div>
        <p class="visually-hidden" aria-live="polite">
          {linesOf(stage, 1)[0]?.text}
        </p>
      </main>
      <Menu items={items} open={stage.panel()} onOpen={(id) => (id ? stage.show(id) : stage.closePanel())} />
    </div>
  );
}
