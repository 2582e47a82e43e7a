import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import {
  createComputed,
  createMemo,
  createResource,
  createSignal,
  Index,
  type JSX,
  Match,
  on,
  Show,
  Suspense,
  Switch,
} from "solid-js";
import type { Game } from "#shared/engine/game.ts";
import type { State } from "#shared/engine/state.ts";
import { playPath } from "#shared/room/protocol/api.ts";
import type { Place } from "#shared/room/protocol/entry.ts";
import { EMPTY_STORE } from "#shared/room/replica/store.ts";
import { loanOut } from "#shared/room/state/status.ts";
import { Loading, Lost } from "#web/app/lost.tsx";
import { keepAwake } from "#web/app/wake-lock.ts";
import { createComponents } from "#web/play/components.tsx";
import type { GameCard, GameScreens } from "#web/play/contract.ts";
import { Log } from "#web/play/menu/log.tsx";
import { Menu } from "#web/play/menu/menu.tsx";
import { Rules } from "#web/play/menu/rules.tsx";
import { Announcer } from "#web/play/status/announcer.tsx";
import { Bar } from "#web/play/status/bar.tsx";
import { headline } from "#web/replay/headline.ts";
import { Invitation } from "#web/seating/invitation.tsx";
import { sidesOf } from "#web/seating/sides.ts";
import { createSession, type Session } from "#web/session/session.ts";
import { syncWords } from "#web/session/sync-words.ts";
import { reachableIfScrolling } from "#web/ui/behaviour/scrolling.ts";
import { Notice } from "#web/ui/notice.tsx";
import { SeatBadge } from "#web/ui/pieces/seat-badge.tsx";
import { createPlayback } from "#web/viewer/playback.ts";
import { Timeline } from "#web/viewer/timeline.ts";
import type { Viewer } from "#web/viewer/viewer.ts";
import { paceOf, watchingViewer } from "#web/viewer/watching.ts";
import "#web/play/game-screen.css";
import "./big-screen.css";

interface Watched {
  session: Session;
  card: GameCard;
  screens: GameScreens;
}

/** Opens at the present, and plays out whatever follows. */
function createSpectatorViewer({ session, screens }: Watched, first: State): Viewer {
  const { game, names, replica } = session;
  const timeline = new Timeline(game, first.scenario, first.seats);
  const { transitions } = timeline;
  timeline.follow(replica().items, []);
  const { played, transition, resume } = createPlayback(transitions, transitions.length, (next) =>
    paceOf(game, screens, next, names(), null),
  );
  createComputed(on(session.room, () => resume(timeline.follow(replica().items, []))));
  const state = createMemo(() => {
    const now = session.room().state ?? first;
    return played() >= transitions.length ? now : (transitions[played() - 1]?.after ?? timeline.start);
  });
  return watchingViewer({
    game,
    state,
    names,
    seat: () => null,
    eyes: () => null,
    transitions,
    played,
    transition,
  });
}

function Players(props: {
  session: Session;
  scores?: readonly number[];
  active?: number | null;
}): JSX.Element {
  const { session } = props;
  const presence = ({ player, bot }: Place): string => {
    if (!player) return bot ? "Bot" : "Free seat";
    if (session.sync().link !== "synced") return "";
    return session.replica().present.includes(player) ? "Connected" : "Away";
  };
  return (
    <ul class="big-players card rows" aria-label="Players">
      <Index each={session.room().places}>
        {(place, seat) => (
          <li aria-current={props.active === seat}>
            <SeatBadge seat={seat} name={place().name} bot={Boolean(place().bot)} />
            <bdi>{place().name}</bdi>
            <span class="hint">
              {[sidesOf(session)?.[seat], presence(place())].filter(Boolean).join(" · ")}
            </span>
            <Show when={props.scores}>
              <b class="display" data-score={seat}>
                {props.scores?.[seat]}
              </b>
            </Show>
          </li>
        )}
      </Index>
    </ul>
  );
}

function Frame(props: Watched & { tally?: readonly string[]; children: JSX.Element }): JSX.Element {
  const { session } = props;
  return (
    <div class="screen game-screen big-screen">
      <Bar
        title={session.room().about.name?.trim() || props.card.name}
        state="Big screen"
        status={syncWords(
          session.sync(),
          false,
          loanOut(session.room()) ? "Being played phone to phone" : "Watching",
        )}
        tally={props.tally}
        back={playPath(session.game.id, session.id)}
      />
      <main class="with-sheet">{props.children}</main>
    </div>
  );
}

function UnderWay(props: Watched & { first: State }): JSX.Element {
  const { session, screens } = props;
  const [panel, show] = createSignal<string>();
  const viewer = { ...createSpectatorViewer(props, props.first), show };
  const { Board } = createComponents(viewer, screens);
  const scores = () =>
    viewer.state().flow.result?.scores ?? session.game.scores(viewer.open(), viewer.scenario());
  return (
    <Frame {...props} tally={screens.tally(viewer.state())}>
      <div class="play-table">
        <Board />
      </div>
      <div class="big-side" ref={reachableIfScrolling}>
        <h2>{headline(viewer)}</h2>
        <Show when={session.sync().refused}>
          {(refused) => <Notice tone="problem">{refused().why}</Notice>}
        </Show>
        <Players
          session={session}
          scores={screens.hidesScores ? undefined : scores()}
          active={viewer.state().flow.go.seat}
        />
        <Show when={session.room().inherited > 0}>
          <p class="hint">Carried on from another game, whose dice cannot be checked.</p>
        </Show>
        <div class="big-log">
          <Log viewer={viewer} />
        </div>
        <Invitation session={session} distant />
        <Announcer viewer={viewer} held={panel() !== undefined} />
      </div>
      <Menu
        items={[
          {
            id: "rules",
            title: "Rules",
            icon: "book",
            panel: (at) => <Rules card={props.card} scenario={viewer.scenario()} at={at} />,
          },
        ]}
        open={panel()}
        onOpen={show}
      />
    </Frame>
  );
}

function Watching(props: { id: string; card: GameCard; game: Game; screens: GameScreens }): JSX.Element {
  // A stranger's token and no storage: it is sent no secret even on a player's laptop, and locks no tab out.
  const session = createSession(props.id, props.game, {
    token: bytesToHex(randomBytes(16)),
    store: { write: (_writes, done) => done(), close: () => undefined },
    stored: EMPTY_STORE,
    failure: null,
  });
  const watched = { session, card: props.card, screens: props.screens };
  // A long record comes in several messages, and only what follows the last is news.
  const arrived = createMemo((once) => once || session.sync().link === "synced", false);
  keepAwake(() => !session.room().state?.flow.result);
  return (
    <Switch fallback={<Loading words="Looking for the table…" />}>
      <Match when={session.room().broken}>
        {(why) => <Lost title="This game cannot be shown">{why()}</Lost>}
      </Match>
      <Match when={arrived() && session.room().state}>
        {(state) => <UnderWay {...watched} first={state()} />}
      </Match>
      <Match when={session.sync().refused}>
        {(refused) => <Lost title="The table cannot be opened">{refused().why}</Lost>}
      </Match>
      <Match when={arrived()}>
        <Frame {...watched}>
          <div class="big-cover cover">
            <Suspense>
              <props.card.Cover />
            </Suspense>
            <Invitation session={session} distant />
          </div>
          <div class="big-side" ref={reachableIfScrolling}>
            <h2>Waiting for players</h2>
            <Players session={session} />
          </div>
        </Frame>
      </Match>
    </Switch>
  );
}

/** A game for a room to watch: the board, the players, the log and the way in. */
export default function BigScreen(props: { id: string; card: GameCard }): JSX.Element {
  const [loaded] = createResource(() => Promise.all([props.card.rules(), props.card.screens()]));
  return (
    <Show when={loaded()} keyed>
      {([game, screens]) => <Watching id={props.id} card={props.card} game={game} screens={screens} />}
    </Show>
  );
}
