import { For, type JSX, Show } from "solid-js";
import type { Sitter } from "#shared/room/protocol/rows.ts";
import type { Session } from "#web/session/session.ts";
import { ownName, prefer } from "#web/storage/preferences.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { NameForm } from "./name-form.tsx";
import { rightsTo } from "./seat-rights.ts";

const BOTS = [
  ["easy", "An easy bot"],
  ["advise", "A normal bot"],
  ["search", "A hard bot"],
] as const;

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

export default function SeatDialog(props: {
  session: Session;
  changing: { seat: number } | undefined;
  onClose(): void;
}): JSX.Element {
  return (
    <Dialog open={Boolean(props.changing)} title="Who sits here?" onClose={props.onClose}>
      <Show when={props.changing} keyed>
        {({ seat }) => <SeatChoices session={props.session} seat={seat} onDone={props.onClose} />}
      </Show>
    </Dialog>
  );
}
