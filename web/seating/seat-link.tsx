import { type JSX, Show } from "solid-js";
import { seatPath, seatTokenOf } from "#shared/room/protocol/access/seat-link.ts";
import { whoIs } from "#shared/room/protocol/access/token.ts";
import { shareLink } from "#web/app/share.ts";
import type { Session } from "#web/session/session.ts";
import { Button } from "#web/ui/button.tsx";

/** Makes my personal link, and hands it over once the room knows it. */
export default function SeatLink(props: { session: Session }): JSX.Element {
  const { session } = props;
  const { game, id } = session;
  const seatToken = seatTokenOf(session.token, id);
  const link = location.origin + seatPath(game.id, id, seatToken);
  const pending = (): boolean => session.replica().unjudged.some(({ type }) => type === "link");
  if (!pending()) session.post({ type: "link", who: whoIs(seatToken) });
  return (
    <div class="stack">
      <p>
        Your seat lives in this browser's storage. This link gives it back to you in any browser, so keep it
        somewhere of your own, such as your notes.
      </p>
      <p class="hint">
        Whoever has it can play as you in this game, and see your secrets. It opens no other game.
      </p>
      <Show
        when={!pending()}
        fallback={<p role="status">The link needs a moment of signal. Still trying…</p>}
      >
        <input
          readonly
          aria-label="My seat's link"
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button variant="primary" icon="share" onClick={() => shareLink(link, `My seat in ${game.name}`)}>
          Save the link
        </Button>
      </Show>
    </div>
  );
}
