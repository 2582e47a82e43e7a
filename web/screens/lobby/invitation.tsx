import { createMemo, type JSX } from "solid-js";
import { encode } from "uqr";
import { playPath } from "#shared/room/api.ts";
import { shareLink } from "#web/app/share.ts";
import type { Session } from "#web/session/session.ts";
import { Button } from "#web/ui/button.tsx";
import "./invitation.css";

export function QrCode(props: { text: string }): JSX.Element {
  const code = createMemo(() => encode(props.text, { border: 2 }));
  const squares = (): string =>
    code()
      .data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")))
      .join("");
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${code().size} ${code().size}`}
      role="img"
      aria-label={`QR code for ${props.text}`}
    >
      <path d={squares()} />
    </svg>
  );
}

/** The ways to bring a friend to this table. */
export function Invitation(props: { session: Session }): JSX.Element {
  const { game, id } = props.session;
  const link = location.origin + playPath(game.id, id);
  return (
    <div class="invitation card">
      <QrCode text={link} />
      <div class="stack">
        <p class="hint">Scan to join</p>
        <Button icon="share" onClick={() => shareLink(link, `Play ${game.name} with me`)}>
          Share link
        </Button>
      </div>
    </div>
  );
}
