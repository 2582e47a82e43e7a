import { createSignal, For, Index, type JSX, Show } from "solid-js";
import { capitalised } from "#shared/engine/words.ts";
import { HOST, type Place } from "#shared/room/protocol/entry.ts";
import type { Sitter } from "#shared/room/protocol/rows.ts";
import { hasResigned, isOver } from "#shared/room/state/status.ts";
import type { Session } from "#web/session/session.ts";
import { ownName, prefer } from "#web/storage/preferences.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { SeatBadge } from "#web/ui/seat-badge.tsx";
import { NameForm } from "./name-form.tsx";
import "./seats.css";

const BOTS = [
  ["easy", "An easy bot"],
  ["advise", "A normal bot"],
  ["search", "A hard bot"],
] as const;

function roleOf(session: Session, { player, bot }: Place, seat: number): string {
  if (hasResigned(session.room(), seat)) return "Resigned";
  if (bot) return session.local ? "Bot" : "Plays until a friend takes the seat";
  if (!player)
    return session.room().state ? "Free for anyone with the link" : "A bot plays it if nobody sits down";
  const first = session.room().places.findIndex((place) => place.player === player);
  if (first < seat)
    return player === session.replica().player
      ? "Sharing this phone"
      : `Sharing ${session.names()[first]}'s phone`;
  const role = player === HOST ? "Host" : "Joined by link";
  return player === session.replica().player ? `You · ${role.toLowerCase()}` : role;
}

/** Who is to sit in a seat, or in a new one. */
function SeatChoices(props: { session: Session; seat: number; onDone(): void }): JSX.Element {
  const { session, seat } = props;
  const { places, state } = session.room();
  const place = places[seat];
  const mine = session.seats().includes(seat);
  const free = !place?.player;
  const mayGive = mine || !place || session.replica().player === HOST;
  const isMe = session.seats().length === 0 || session.seats()[0] === seat;
  const seatThem = (sitter: Sitter): void => {
    if (sitter.kind === "mine" && isMe) prefer({ name: sitter.name });
    if (sitter.kind === "mine" && session.seats().length === 0) session.replica().join(sitter.name, seat);
    else session.post(place ? { type: "setSeat", seat, sitter } : { type: "addSeat", sitter });
    props.onDone();
  };
  const remove = (): void => {
    session.post({ type: "removeSeat", seat });
    props.onDone();
  };
  const usual = isMe ? ownName() : `Player ${seat + 1}`;
  return (
    <div class="stack choice-buttons">
      <Show when={mine || free}>
        <NameForm
          label={isMe ? "My name" : "Someone on this phone"}
          name={mine ? (place?.name ?? "") : usual}
          action={mine ? "Rename" : state ? "Take over" : "Sit down"}
          onName={(name) => seatThem({ kind: "mine", name })}
        />
      </Show>
      <Show when={mayGive}>
        <Show when={!session.local && (!place || place.player || place.bot)}>
          <Button icon="person" onClick={() => seatThem({ kind: "open" })}>
            {state ? "Free the seat for anyone with the link" : "A friend with the link"}
          </Button>
        </Show>
        <For each={BOTS}>
          {([bot, words]) => (
            <Button
              icon="dice"
              aria-pressed={place?.bot === bot}
              onClick={() => seatThem({ kind: "bot", bot })}
            >
              {state && place?.player ? `Hand the seat to ${words.toLowerCase()}` : words}
            </Button>
          )}
        </For>
        <Show when={place && !state && places.length > session.game.seats.min}>
          <Button variant="danger" icon="trash" onClick={remove}>
            Remove this seat
          </Button>
        </Show>
      </Show>
    </div>
  );
}

/** The seats and who is in them, in the lobby and during play. */
export function Seats(props: { session: Session }): JSX.Element {
  const { session } = props;
  const { game } = session;
  const [changing, setChanging] = createSignal<{ seat: number }>();
  const places = () => session.room().places;
  const seated = (): boolean => session.seats().length > 0 || session.replica().player === HOST;
  const mayChange = ({ player }: Place, seat: number): boolean => {
    if (isOver(session.room()) || hasResigned(session.room(), seat)) return false;
    const { player: me } = session.replica();
    return me === HOST || player === me || (!player && (seated() || Boolean(session.room().state)));
  };
  const connected = ({ player }: Place): boolean =>
    !session.local && session.replica().present.includes(player ?? 0);
  return (
    <>
      <ul class="seats card rows" aria-label="Seats">
        <Index each={places()}>
          {(place, seat) => (
            <li>
              <SeatBadge
                seat={seat}
                name={place().player || place().bot ? place().name : "?"}
                bot={Boolean(place().bot)}
              />
              <span class="seat-words">
                <bdi>{place().name}</bdi>
                <span class="hint">
                  {[capitalised(game.sides?.[seat] ?? ""), roleOf(session, place(), seat)]
                    .filter(Boolean)
                    .join(" · ")}
                </span>
              </span>
              <Show when={connected(place())}>
                <span class="seat-here hint">
                  <Icon name="check" /> Here
                </span>
              </Show>
              <Show when={mayChange(place(), seat)}>
                <Button
                  variant="quiet"
                  aria-label={`Change seat ${seat + 1}, ${place().name}`}
                  onClick={() => setChanging({ seat })}
                >
                  Change
                </Button>
              </Show>
            </li>
          )}
        </Index>
        <Show when={seated() && !session.room().state && places().length < game.seats.max}>
          <li>
            <Button variant="quiet" icon="plus" onClick={() => setChanging({ seat: places().length })}>
              Add a seat (up to {game.seats.max})
            </Button>
          </li>
        </Show>
      </ul>
      <Dialog open={Boolean(changing())} title="Who sits here?" onClose={() => setChanging()}>
        <Show when={changing()} keyed>
          {({ seat }) => <SeatChoices session={session} seat={seat} onDone={() => setChanging()} />}
        </Show>
      </Dialog>
    </>
  );
}
