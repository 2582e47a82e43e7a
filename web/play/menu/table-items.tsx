import { A, useSearchParams } from "@solidjs/router";
import { createResource, ErrorBoundary, type JSX, lazy, Show, Suspense } from "solid-js";
import { historyOf } from "#shared/room/files/game-file.ts";
import { playPath } from "#shared/room/protocol/api.ts";
import { messageOf } from "#shared/room/protocol/json.ts";
import { isOver } from "#shared/room/state/status.ts";
import { Invitation } from "#web/seating/invitation.tsx";
import { fileOf } from "#web/session/games.ts";
import type { Session } from "#web/session/session.ts";
import { Notice } from "#web/ui/notice.tsx";
import { PlayOn } from "../sheet/play-on.tsx";
import type { MenuItem } from "./menu.tsx";

const afterwards = () => import("#web/replay/of-session.tsx");
const Report = lazy(async () => ({ default: (await afterwards()).SessionReport }));
const Share = lazy(async () => ({ default: (await afterwards()).SessionSharing }));
const Dice = lazy(async () => ({ default: (await afterwards()).SessionDice }));

/** A panel that loads or fails by itself, and leaves the game behind it alone. */
function Patiently(props: { children: JSX.Element }): JSX.Element {
  return (
    <ErrorBoundary fallback={(fault) => <Notice tone="problem">{messageOf(fault)}</Notice>}>
      <Suspense fallback={<p class="hint">Reading the game…</p>}>{props.children}</Suspense>
    </ErrorBoundary>
  );
}

function PutOnline(props: { session: Session }): JSX.Element {
  const { id, game, shown, seats, sync } = props.session;
  // Orders that are open to undo have not reached even this phone's referee, so they are added to its file.
  const [moved] = createResource(
    () => sync().unsent === 0 && shown(),
    async ({ facts }) => ({ file: await fileOf(id), staged: [...facts] }),
  );
  return (
    <Show when={moved()} keyed>
      {({ file, staged }) => (
        <PlayOn
          game={game}
          file={file}
          history={[...historyOf(file), staged]}
          seat={seats()[0]}
          paces={["live", "days"]}
        />
      )}
    </Show>
  );
}

/** The lines of a game's menu for bringing people to the table, moving it, and looking back over it. */
export function tableItems(session: Session): MenuItem[] {
  const [, setQuery] = useSearchParams();
  // Plain http has no service worker, so what playing on without signal needs is fetched while there is signal.
  if (!("serviceWorker" in navigator) && !session.local) {
    Promise.all([import("#web/nearby/nearby.tsx"), import("qr/decode.js")]).catch((fault) =>
      console.warn("Not fetched ahead.", fault),
    );
  }
  const movable = (): boolean => session.seats().length > 0 && !isOver(session.room());
  return [
    {
      id: "invite",
      title: "Invite",
      icon: "share",
      when: () => !session.local && !session.room().nearby,
      panel: () => (
        <>
          <Invitation session={session} />
          <p class="hint">
            Anyone with the link or the code can watch, take an open seat, or ask for a bot's.
          </p>
          <A class="button" href={`${playPath(session.game.id, session.id)}?screen=big`}>
            Watch on a big screen
          </A>
        </>
      ),
    },
    { id: "replay", title: "Replay", icon: "play", act: () => setQuery({ at: 0 }) },
    {
      id: "share",
      title: "Share this game",
      icon: "share",
      when: () => session.local && isOver(session.room()),
      panel: () => (
        <Patiently>
          <Share session={session} />
        </Patiently>
      ),
    },
    {
      id: "report",
      title: "Battle report",
      icon: "book",
      panel: () => (
        <Patiently>
          <Report session={session} />
        </Patiently>
      ),
    },
    {
      id: "dice",
      title: "Check the dice",
      icon: "dice",
      when: () => isOver(session.room()) && !session.room().nearby,
      panel: () => (
        <Patiently>
          <Dice session={session} />
        </Patiently>
      ),
    },
    {
      id: "nearby",
      get title() {
        return session.room().nearby ? "Phone to phone" : "Play on without signal";
      },
      icon: "offline",
      when: () => session.room().nearby ?? (movable() && !session.local),
      act: session.nearby.open,
    },
    {
      id: "put-online",
      title: "Put this game online",
      icon: "cloud",
      when: () => movable() && session.local,
      panel: () => (
        <Patiently>
          <PutOnline session={session} />
        </Patiently>
      ),
    },
  ];
}
