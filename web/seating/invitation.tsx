import { type JSX, lazy, Show } from "solid-js";
import { playPath } from "#shared/room/protocol/api.ts";
import { shareLink } from "#web/app/share.ts";
import type { Session } from "#web/session/session.ts";
import { Afterwards } from "#web/ui/behaviour/afterwards.tsx";
import { Button } from "#web/ui/button.tsx";
import { createCode } from "./invitation-code.ts";
import "./invitation.css";

const QrSquares = lazy(() => import("./qr-squares.tsx"));

export function QrCode(props: { text: string; label?: string }): JSX.Element {
  return (
    <svg class="qr-code" viewBox="0 0 1 1" role="img" aria-label={props.label ?? `QR code for ${props.text}`}>
      <Afterwards>
        <QrSquares text={props.text} />
      </Afterwards>
    </svg>
  );
}

/** The ways to bring a friend to this table. A `distant` screen cannot be tapped, so it says where to go. */
export function Invitation(props: { session: Session; distant?: boolean }): JSX.Element {
  const { game, id } = props.session;
  const link = location.origin + playPath(game.id, id);
  const code = createCode(props.session);
  return (
    <div class="invitation card">
      <QrCode text={link} />
      <div class="stack">
        <div class="invitation-words">
          <Show when={code()} fallback={<p class="hint">Scan to join</p>}>
            {(live) => (
              <>
                <p class="hint">Scan, or join with code</p>
                <p class="invitation-code display" translate="no">
                  {live().replace(/(...)(...)(...)(...)/, "$1 $2\n$3 $4")}
                </p>
              </>
            )}
          </Show>
        </div>
        <Show when={!props.distant} fallback={<p class="hint">{location.host}/join</p>}>
          <Button icon="share" onClick={() => shareLink(link, `Play ${game.name} with me`)}>
            Share link
          </Button>
        </Show>
      </div>
    </div>
  );
}
