import { lazy, Suspense } from "solid-js";
import { API_LIMITS } from "#shared/room/protocol/api.ts";
import { HOST } from "#shared/room/protocol/entry.ts";
import { telling } from "#web/app/problems.ts";
import type { GameCard } from "#web/play/contract.ts";
import { PushPanel, wouldNotify } from "#web/play/status/push-offer.tsx";
import { Seats } from "#web/seating/seats.tsx";
import { bestFile, saveGameFile } from "#web/session/files.ts";
import type { Said } from "#web/session/said.ts";
import type { Session } from "#web/session/session.ts";
import { Chat } from "./chat.tsx";
import { Deleting } from "./leaving.tsx";
import type { MenuItem } from "./menu.tsx";
import { Rules } from "./rules.tsx";
import { SETTINGS_ITEM } from "./settings-item.tsx";

const SeatLink = lazy(() => import("#web/seating/seat-link.tsx"));

/** The lines of the menu that need no rules to run, and so work in the lobby and in a game whose rules fail. */
export function roomItems(
  session: Session,
  card: GameCard,
  said: () => readonly Said[],
  scenario = (): unknown => session.room().state?.scenario,
): MenuItem[] {
  return [
    {
      id: "rules",
      title: "Rules",
      icon: "book",
      panel: (section) => <Rules card={card} scenario={scenario()} at={section} />,
    },
    {
      id: "chat",
      title: "Chat",
      icon: "chat",
      when: () => !session.local,
      panel: () => <Chat session={session} said={said()} />,
    },
    {
      id: "seats",
      title: "Seats",
      icon: "person",
      when: () => session.room().state,
      panel: () => (
        <div class="stack">
          <Seats session={session} />
          <p class="hint" hidden={session.local}>
            Everyone is told when a seat changes hands. This game is kept for {API_LIMITS.idleDays} days after
            it was last played.
          </p>
        </div>
      ),
    },
    {
      id: "seat-link",
      title: "A link to my seat",
      icon: "copy",
      when: () =>
        !session.local &&
        !session.room().nearby &&
        (session.seats().length > 0 || session.replica().player === HOST),
      panel: () => (
        <Suspense>
          <SeatLink session={session} />
        </Suspense>
      ),
    },
    {
      id: "push",
      title: "Notifications",
      icon: "bell",
      when: () => wouldNotify(session),
      panel: () => <PushPanel />,
    },
    SETTINGS_ITEM,
    {
      id: "export",
      title: "Export the game",
      icon: "download",
      when: () => session.room().state,
      act: () => telling(async () => saveGameFile(await bestFile(session))),
    },
    {
      id: "delete",
      title: "Delete the game",
      icon: "trash",
      when: () => session.replica().player === HOST && !session.room().nearby,
      panel: () => <Deleting session={session} />,
    },
  ];
}
