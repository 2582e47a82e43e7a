import { type JSX, Show } from "solid-js";
import { counted } from "#shared/engine/words.ts";
import { telling } from "#web/app/problems.ts";
import { withdrawPush } from "#web/push/subscription.ts";
import { isLocal, type Listing } from "#web/storage/library.ts";
import { ownToken } from "#web/storage/player.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";

function costOf({ id, gone, phase, unsent, token, lent }: Listing): string {
  if (lent)
    return "It is being played phone to phone. If this phone is the referee, what was played cannot go back to the same game.";
  if (gone || isLocal(id))
    return "This phone has the only copy, so it goes for good. To keep it, open it and export it first.";
  const lost = unsent > 0 ? ` You will lose ${counted(unsent, "unsent move")}.` : "";
  const back =
    token === ownToken()
      ? "Its link brings it back."
      : "It came from another device, so its link will only let you watch.";
  const seat = phase === "over" ? "" : " The others will still wait for you, unless you resign first.";
  return `It leaves this phone only. ${back}${seat}${lost}`;
}

/** Asks before a game is taken off my list. */
export function Removing(props: { listing?: Listing; onClose(): void; onRemoved(): void }): JSX.Element {
  const remove = (listing: Listing): Promise<void> =>
    telling(async () => {
      // With no signal the room is not told, and its notices still lead to the game.
      withdrawPush(listing).catch((fault: unknown) => console.warn("The room was not told.", fault));
      const { forgetGame } = await import("#web/session/games.ts");
      await forgetGame(listing.id);
      props.onClose();
      props.onRemoved();
    });
  return (
    <Dialog open={Boolean(props.listing)} title="Remove from my games?" onClose={props.onClose}>
      <Show when={props.listing}>
        {(listing) => (
          <div class="stack">
            <p>{costOf(listing())}</p>
            <Button variant="danger" icon="trash" onClick={() => remove(listing())}>
              Yes, remove it
            </Button>
          </div>
        )}
      </Show>
    </Dialog>
  );
}
