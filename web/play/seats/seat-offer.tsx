import { type Accessor, createMemo, createSignal, For, type JSX, Match, Show, Switch } from "solid-js";
import type { Seat } from "#shared/engine/types.ts";
import { listed } from "#shared/engine/words.ts";
import type { Place } from "#shared/room/protocol/entry.ts";
import { approversOf } from "#shared/room/state/people.ts";
import { hasResigned, isOver, nameOfPlayer } from "#shared/room/state/status.ts";
import { NameForm } from "#web/seating/name-form.tsx";
import { TRUST_WORDS } from "#web/seating/trust.tsx";
import type { Session } from "#web/session/session.ts";
import { prefer, preferences } from "#web/storage/preferences.ts";
import { Button } from "#web/ui/button.tsx";
import { Sheet } from "#web/ui/sheet.tsx";

function seatsWhere({ room }: Session, suits: (place: Place) => boolean): Seat[] {
  if (isOver(room())) return [];
  return room().places.flatMap((place, seat) => (suits(place) && !hasResigned(room(), seat) ? [seat] : []));
}

/** The seats of a game under way that wait for someone with the link. */
export const openSeatsOf = (session: Session): Seat[] =>
  seatsWhere(session, ({ player, bot }) => !player && !bot);

/** Offers someone with no seat their own back, an open one, or a bot's, until they choose to watch. */
export function createSeatOffer(session: Session): { made: Accessor<boolean>; Sheet(): JSX.Element } {
  const [declined, setDeclined] = createSignal(false);
  const me = (): number => session.replica().player;
  const cutOff = (): boolean => session.sync().link !== "synced";
  const own = () => seatsWhere(session, ({ owner }) => owner !== undefined && owner === me());
  /** A game that was carried on has seats that wait for people by name. */
  const awaiting = () => seatsWhere(session, ({ player, bot, owner }) => !player && !bot && !owner);
  const spare = () =>
    [...openSeatsOf(session), ...seatsWhere(session, ({ bot, owner }) => bot !== null && !owner)][0];
  const request = () => session.room().requests.find(({ player }) => player === me());
  const sit = (name: string, seat?: Seat): void => {
    if (!preferences().name) prefer({ name });
    session.replica().join(name, seat);
  };
  const hint = (usual: string): string => {
    if (cutOff()) return "Sitting down needs a connection. Still trying…";
    return session.room().settings.dice === "phone"
      ? `${usual} The dice are on trust, and sitting down agrees. ${TRUST_WORDS}`
      : usual;
  };
  const watch = (): JSX.Element => <Button onClick={() => setDeclined(true)}>Just watch</Button>;
  return {
    made: createMemo(
      () =>
        !declined() &&
        !session.local &&
        session.seats().length === 0 &&
        (own().length > 0 || spare() !== undefined || request() !== undefined),
    ),
    Sheet: () => (
      <Switch>
        <Match when={own().length > 0}>
          <Sheet
            steady
            title={`${session.names()[own()[0] ?? 0]} has your seat`}
            hint={cutOff() ? hint("") : "It is still yours, and you can take it back at any time."}
            actions={
              <>
                {watch()}
                <Button
                  variant="primary"
                  data-aside
                  disabled={cutOff()}
                  onClick={() => sit(nameOfPlayer(session.room(), me()), own()[0])}
                >
                  Take my seat back
                </Button>
              </>
            }
          />
        </Match>
        <Match when={request()}>
          {(asked) => (
            <Sheet
              steady
              title={`You have asked for ${session.names()[asked().seat]}'s seat`}
              hint={`Waiting for ${listed(approversOf(session.room(), asked()).map((player) => nameOfPlayer(session.room(), player)))} to agree.`}
              actions={watch()}
            />
          )}
        </Match>
        <Match when={awaiting().length > 0}>
          <Sheet
            steady
            title="Is one of these seats yours?"
            hint={hint("The game is under way.")}
            actions={
              <>
                {watch()}
                <For each={awaiting()}>
                  {(seat) => (
                    <Button
                      variant="primary"
                      data-aside
                      disabled={cutOff()}
                      onClick={() => sit(session.names()[seat] ?? "", seat)}
                    >
                      I am {session.names()[seat]}
                    </Button>
                  )}
                </For>
              </>
            }
          />
        </Match>
        <Match when={true}>
          <Sheet
            steady
            title={`Take over from ${session.names()[spare() ?? 0]}?`}
            hint={hint(
              openSeatsOf(session).length > 0
                ? "The seat is open."
                : "The game has started, so everyone at the table must agree.",
            )}
            actions={watch()}
          >
            <Show when={me() > 0 && !session.room().names.some(({ player }) => player === me())}>
              <p class="hint">Your last request was not taken up.</p>
            </Show>
            <NameForm
              label="Your name"
              name={preferences().name}
              action={openSeatsOf(session).length > 0 ? "Sit down" : "Ask to play"}
              disabled={cutOff()}
              onName={(name) => sit(name, spare())}
            />
          </Sheet>
        </Match>
      </Switch>
    ),
  };
}
