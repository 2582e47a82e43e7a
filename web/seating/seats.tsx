import { createSignal, For, Index, type JSX, Show } from "solid-js";
import { capitalised } from "#shared/engine/words.ts";
import { HOST, type Place } from "#shared/room/protocol/entry.ts";
import type { Sitter } from "#shared/room/protocol/rows.ts";
import { isAbsent } from "#shared/room/state/people.ts";
import { hasResigned, isOver, nameOfPlayer } from "#shared/room/state/status.ts";
import type { Session } from "#web/session/session.ts";
import { ownName, prefer } from "#web/storage/preferences.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { SeatBadge } from "#web/ui/pieces/seat-badge.tsx";
import { NameForm } from "./name-form.tsx";
import "./seats.css";

const BOTS = [
  ["easy", "An easy bot"],
  ["advise", "A normal bot"],
  ["search", "A hard bot"],
] as const;

function roleOf(session: Session, { player, bot, owner }: Place, seat: number): string {
  if (hasResigned(session.room(), seat)) return "Resigned";
  if (owner && (player || bot))
    return `Playing for ${nameOfPlayer(session.room(), owner)}, who can come back`;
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

/** What I may do with a seat. The referee has the last word. */
function rightsTo(session: Session, seat: number): { sit: boolean; open: boolean; bot: boolean } {
  const { game, local } = session;
  const room = session.room();
  const { player: me, now } = session.replica();
  const place = room.places[seat];
  if (isOver(room) || hasResigned(room, seat)) return { sit: false, open: false, bot: false };
  const mine = place?.player === me;
  const seated = session.seats().length > 0 || me === HOST;
  if (!room.state || local || !place) {
    const gives = mine || !place || me === HOST;
    return {
      sit: mine || (!place?.player && seated),
      open: gives && !local && Boolean(!place || place.player || place.bot),
      bot: gives,
    };
  }
  if (mine) return { sit: true, open: !place.owner, bot: true };
  const absent = place.player !== null && isAbsent(game, room, seat, now);
  const guarded =
    Boolean(game.secrets) &&
    (session.seats().length > 0 || Boolean(place.player || (place.bot && place.owner)));
  const sit = (place.owner !== undefined && place.owner === me) || (!guarded && (absent || !place.player));
  return { sit, open: false, bot: absent ? seated : !place.player && me === HOST };
}

/** Who is to sit in a seat, or in a new one. */
function SeatChoices(props: { session: Session; seat: number; onDone(): void }): JSX.Element {
  const { session, seat } = props;
  const { places, state } = session.room();
  const place = places[seat];
  const mine = session.seats().includes(seat);
  const rights = rightsTo(session, seat);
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
      <Show when={rights.sit}>
        <NameForm
          label={isMe ? "My name" : "Someone on this phone"}
          name={mine ? (place?.name ?? "") : usual}
          action={mine ? "Rename" : state ? (session.local ? "Take over" : "Ask to take over") : "Sit down"}
          onName={(name) => seatThem({ kind: "mine", name })}
        />
      </Show>
      <Show when={rights.bot}>
        <Show when={rights.open}>
          <Button icon="person" onClick={() => seatThem({ kind: "open" })}>
            {state
              ? `Give the seat to whoever opens the link next${session.game.secrets ? ", secrets and all" : ""}`
              : "A friend with the link"}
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
              <Show when={Object.values(rightsTo(session, seat)).includes(true)}>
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
