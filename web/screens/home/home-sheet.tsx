import { A } from "@solidjs/router";
import { type JSX, Show } from "solid-js";
import { counted } from "#shared/engine/words.ts";
import { playPath } from "#shared/room/protocol/api.ts";
import { CARDS, cardOf } from "#web/games/list.ts";
import { type MyGames, waitsForMe } from "#web/session/my-games.ts";
import { untoldAside } from "#web/session/reports.ts";
import { type SyncWords, unsentWords } from "#web/session/sync-words.ts";
import { isLocal, type Listing } from "#web/storage/library.ts";
import { Icon } from "#web/ui/icon.tsx";
import { Sheet } from "#web/ui/sheet.tsx";

function statusOf({ listings, reach }: MyGames): SyncWords {
  const total = (kind: "unsent" | "chat" | "changes"): number =>
    listings().reduce(
      (sum, listing) => sum + (listing.gone || !listing.unsent ? 0 : (listing[kind] ?? 0)),
      0,
    );
  const unsent = unsentWords({ unsent: total("unsent"), chat: total("chat"), changes: total("changes") });
  const saved = unsent ? ` - ${unsent} saved on this phone` : "";
  if (reach() === "outdated") return { icon: "warning", text: `Update needed${saved}` };
  if (reach() === "offline") return { icon: "offline", text: `Offline${saved}` };
  if (listings().length === 0) return { icon: "check", text: "No account needed" };
  if (listings().every(({ id }) => isLocal(id))) return { icon: "check", text: "Saved on this phone" };
  if (unsent) return { icon: "cloud", text: `Sending ${unsent}…` };
  const setAside = listings().reduce((sum, listing) => sum + untoldAside(listing), 0);
  if (setAside > 0) return { icon: "warning", text: `${counted(setAside, "move")} set aside` };
  return reach() ? { icon: "check", text: "Up to date" } : { icon: "cloud", text: "Looking for news…" };
}

/** What to do next. `children` are the buttons to the left of the main one. */
export function HomeSheet(props: { games: MyGames; children?: JSX.Element }): JSX.Element {
  const { listings } = props.games;
  const waiting = (): Listing[] => listings().filter(waitsForMe);
  const title = (): string => {
    if (waiting().length > 0) return `Your go in ${counted(waiting().length, "game")}`;
    return listings().length > 0 ? "Nothing waits for you" : "Pull up a chair";
  };
  const [first] = CARDS;
  return (
    <Sheet
      title={title()}
      hint={
        <span class="home-status" data-sync>
          <Icon name={statusOf(props.games).icon} />
          {statusOf(props.games).text}
        </span>
      }
      actions={
        <>
          {props.children}
          <Show
            when={waiting()[0]}
            fallback={
              first && (
                <A class="button button-primary" href={`/solo/${first.id}`}>
                  Play against a bot
                </A>
              )
            }
          >
            {(next) => (
              <A class="button button-primary" href={playPath(next().game, next().id)}>
                Continue {cardOf(next().game)?.name}
              </A>
            )}
          </Show>
        </>
      }
    />
  );
}
