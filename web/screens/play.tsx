import { useParams, useSearchParams } from "@solidjs/router";
import {
  createResource,
  createSignal,
  ErrorBoundary,
  type JSX,
  lazy,
  Match,
  onCleanup,
  Show,
  Suspense,
  Switch,
} from "solid-js";
import { messageOf } from "#shared/room/protocol/json.ts";
import { Loading, Lost } from "#web/app/lost.tsx";
import { precache } from "#web/app/precache.ts";
import { applyUpdate } from "#web/app/updates.ts";
import { fetchWorkers } from "#web/board/paint/workers.ts";
import { cardOf } from "#web/games/list.ts";
import type { GameCard } from "#web/play/contract.ts";
import type { Session } from "#web/session/session.ts";
import { createTabLock } from "#web/session/tab-lock.ts";
import { isLocal } from "#web/storage/library.ts";
import { painted } from "#web/ui/behaviour/painted.ts";
import { Button } from "#web/ui/button.tsx";
import { Lobby } from "./lobby/lobby.tsx";
import { createOpenGame } from "./open-game.ts";

const GameScreen = lazy(() => import("#web/play/game-screen.tsx"));
const Broken = lazy(async () => ({ default: (await import("./broken.tsx")).Broken }));
const BigScreen = lazy(() => import("./big-screen.tsx"));
const Replay = lazy(async () => ({ default: (await import("#web/replay/of-session.tsx")).SessionReplay }));

/** True once some milliseconds have passed: what usually ends sooner should not flash on screen. */
function createDelay(milliseconds: number): () => boolean {
  const [passed, setPassed] = createSignal(false);
  const timer = setTimeout(() => setPassed(true), milliseconds);
  onCleanup(() => clearTimeout(timer));
  return passed;
}

function Room(props: { card: GameCard; session: Session }): JSX.Element {
  const { card, session } = props;
  // The lobby is usable before the rules and the board's code are asked for, and the rest of the app follows that.
  const [screens] = createResource(
    () => session.room().game !== "",
    async () => {
      if (!session.shown()) await painted();
      const [loaded] = await Promise.all([
        card.screens(),
        card.rules().then(session.takeRules),
        GameScreen.preload(),
        Broken.preload(),
        fetchWorkers(),
      ]).finally(precache);
      return loaded;
    },
  );
  const [query] = useSearchParams();
  const slow = createDelay(4000);
  const refused = () => session.sync().refused;
  return (
    <Switch fallback={<Loading />}>
      <Match when={session.hasRules() && session.room().broken}>
        {(why) => <Broken session={session} card={card} why={why()} />}
      </Match>
      <Match when={query.at !== undefined && session.hasRules() && session.shown()}>
        <Suspense fallback={<Loading />}>
          <Replay session={session} />
        </Suspense>
      </Match>
      <Match when={session.shown()}>
        {(shown) => (
          <ErrorBoundary
            fallback={(fault) => <Broken session={session} card={card} why={messageOf(fault)} />}
          >
            <Suspense fallback={<Loading />}>
              <Show when={screens()} keyed>
                {(loaded) => (
                  <GameScreen session={session} card={card} screens={loaded} first={shown().state} />
                )}
              </Show>
            </Suspense>
          </ErrorBoundary>
        )}
      </Match>
      <Match when={refused()?.cause === "gone"}>
        <Lost title="No game here">{refused()?.why}</Lost>
      </Match>
      <Match when={session.room().game}>
        <Lobby session={session} card={card} screens={screens.state === "ready" ? screens() : undefined} />
      </Match>
      <Match when={refused()}>
        {(refusal) => (
          <Lost
            title="The table cannot be opened"
            action={
              refusal().cause === "outdated" && (
                <Button variant="primary" onClick={applyUpdate}>
                  Update
                </Button>
              )
            }
          >
            {refusal().why}
          </Lost>
        )}
      </Match>
      <Match when={session.local && session.sync().storageFailure}>
        {(failure) => (
          <Lost title="The table cannot be opened">{failure()} It opens once it can be saved.</Lost>
        )}
      </Match>
      <Match when={slow() && !session.local}>
        <Lost title="Looking for the table…">
          This phone has not opened this game before, so it needs a connection. It keeps trying by itself.
        </Lost>
      </Match>
    </Switch>
  );
}

function Opened(props: { id: string; card: GameCard }): JSX.Element {
  const { opening, nearby } = createOpenGame(props.id, props.card);
  return (
    <>
      <Show when={opening()} keyed fallback={<Loading />}>
        {(open) => {
          const session = open();
          return <Room card={props.card} session={session} />;
        }}
      </Show>
      <Show when={nearby()} keyed>
        {({ Dialog }) => <Dialog />}
      </Show>
    </>
  );
}

function InThisTab(props: { id: string; card: GameCard }): JSX.Element {
  // Once the app is cached, the board's code costs the link nothing. `Room` asks again, and reports a failure.
  if (navigator.serviceWorker?.controller)
    void Promise.allSettled([props.card.screens(), GameScreen.preload()]);
  const lock = createTabLock(props.id);
  const waited = createDelay(400);
  const playHere = (
    <Button variant="primary" onClick={lock.steal}>
      Play here
    </Button>
  );
  return (
    <Switch fallback={<Loading />}>
      <Match when={lock.held()}>
        <Suspense fallback={<Loading />}>
          <Opened id={props.id} card={props.card} />
        </Suspense>
      </Match>
      <Match when={waited()}>
        <Lost title="Open in another tab" action={playHere}>
          One tab plays a game at a time. Nothing is lost by moving it here.
        </Lost>
      </Match>
    </Switch>
  );
}

export default function Play(): JSX.Element {
  const params = useParams<{ game: string; id: string }>();
  const [query] = useSearchParams();
  return (
    <Show when={params.id} keyed>
      {(id) => {
        const card = cardOf(params.game);
        if (!card) return <Lost title="No such game" />;
        return (
          <Show when={query.screen === "big" && !isLocal(id)} fallback={<InThisTab id={id} card={card} />}>
            <BigScreen id={id} card={card} />
          </Show>
        );
      }}
    </Show>
  );
}
