import { createSignal, For, Index, type JSX, lazy, Show } from "solid-js";
import type { Game } from "#shared/engine/game.ts";
import { capitalised } from "#shared/engine/words.ts";
import { HOST, type Place } from "#shared/room/protocol/entry.ts";
import type { Row } from "#shared/room/protocol/rows.ts";
import { hasResigned, nameOfPlayer } from "#shared/room/state/status.ts";
import type { Session } from "#web/session/session.ts";
import { Afterwards } from "#web/ui/behaviour/afterwards.tsx";
import { Button } from "#web/ui/button.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { SeatBadge } from "#web/ui/pieces/seat-badge.tsx";
import { rightsTo } from "./seat-rights.ts";
import { sidesOf } from "./sides.ts";
import "./seats.css";

const SeatDialog = lazy(() => import("./seat-dialog.tsx"));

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

/** A change of seats that the room has not heard of, in words. */
function pendingWords({ names }: Session, row: Row): string[] {
  if (row.type === "removeSeat") return [`${names()[row.seat]} is removed`];
  if (row.type !== "addSeat" && row.type !== "setSeat") return [];
  const { sitter } = row;
  const who =
    sitter.kind === "mine" ? sitter.name : sitter.kind === "bot" ? "a bot" : "a friend with the link";
  return [row.type === "addSeat" ? `A seat is added for ${who}` : `Seat ${row.seat + 1} goes to ${who}`];
}

/** The seats and who is in them, in the lobby and during play. `drafted` is the game as its draft tailors it. */
export function Seats(props: { session: Session; drafted?: Game }): JSX.Element {
  const { session } = props;
  const most = (): number => (props.drafted ?? session.game).seats.max;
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
                  {[
                    capitalised((props.drafted?.sides ?? sidesOf(session))?.[seat] ?? ""),
                    roleOf(session, place(), seat),
                  ]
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
        <Show when={seated() && !session.room().state && places().length < most()}>
          <li>
            <Button variant="quiet" icon="plus" onClick={() => setChanging({ seat: places().length })}>
              Add a seat (up to {most()})
            </Button>
          </li>
        </Show>
      </ul>
      <Show when={!session.local && session.sync().link !== "synced"}>
        <For each={session.replica().unjudged.flatMap((row) => pendingWords(session, row))}>
          {(words) => <Notice>{words} when the signal returns.</Notice>}
        </For>
      </Show>
      <Afterwards>
        <SeatDialog session={session} changing={changing()} onClose={() => setChanging()} />
      </Afterwards>
    </>
  );
}
