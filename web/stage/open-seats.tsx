import { type Accessor, createMemo, createSignal, For, type JSX } from "solid-js";
import type { Seat } from "#shared/engine/types.ts";
import { hasResigned, isOver } from "#shared/room/state/status.ts";
import type { Session } from "#web/session/session.ts";
import { prefer, preferences } from "#web/storage/preferences.ts";
import { Button } from "#web/ui/button.tsx";
import { Sheet } from "#web/ui/sheet.tsx";

/** The seats of a game under way that wait for their owners. */
export function openSeatsOf({ room }: Session): Seat[] {
  if (isOver(room())) return [];
  return room().places.flatMap(({ player, bot }, seat) =>
    player || bot || hasResigned(room(), seat) ? [] : [seat],
  );
}

/** Offers a visitor those seats by name, until they take one or choose to watch. */
export function createSeatOffer(session: Session): { made: Accessor<boolean>; Sheet(): JSX.Element } {
  const [declined, setDeclined] = createSignal(false);
  const cutOff = (): boolean => session.sync().link !== "synced";
  const sit = (seat: Seat): void => {
    const name = session.names()[seat] ?? "";
    if (!preferences().name) prefer({ name });
    session.replica().join(name, seat);
  };
  return {
    made: createMemo(() => !declined() && session.seats().length === 0 && openSeatsOf(session).length > 0),
    Sheet: () => (
      <Sheet
        steady
        title="Is one of these seats yours?"
        hint={cutOff() ? "Sitting down needs a connection. Still trying…" : "The game is under way."}
        actions={
          <>
            <Button onClick={() => setDeclined(true)}>Just watch</Button>
            <For each={openSeatsOf(session)}>
              {(seat) => (
                <Button variant="primary" data-aside disabled={cutOff()} onClick={() => sit(seat)}>
                  I am {session.names()[seat]}
                </Button>
              )}
            </For>
          </>
        }
      />
    ),
  };
}
