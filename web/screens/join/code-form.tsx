import { useNavigate } from "@solidjs/router";
import { createSignal, type JSX, Show } from "solid-js";
import { Refusal } from "#shared/engine/refusal.ts";
import { CODE_SHAPE, findInvitation, movePath } from "#shared/room/protocol/access/codes.ts";
import { type GameAddress, playPath, type Statuses } from "#shared/room/protocol/api.ts";
import { messageOf } from "#shared/room/protocol/json.ts";
import { callJson } from "#web/connection/api.ts";
import { createEnteredText } from "#web/storage/entered.ts";
import { ownToken } from "#web/storage/player.ts";
import { Button } from "#web/ui/button.tsx";
import { Scanner } from "#web/ui/fields/scanner.tsx";
import { Notice } from "#web/ui/notice.tsx";

/** One server can have several names, so a link under another name may still be to a game here. */
async function isHere(id: string): Promise<boolean> {
  const { games } = await callJson<Statuses>("/games/status", { token: ownToken(), json: { ids: [id] } });
  return games[id] !== "gone";
}

/** Where some typed, pasted or scanned text leads: a path, or the address of another Sandtable. */
async function destinationOf(text: string): Promise<string | URL> {
  if (text.startsWith("SANDTABLE:")) return (await import("#web/nearby/scanned.ts")).pathOfOffer(text);
  const found = findInvitation(text);
  if (!found) throw new Error(`There is no code or link in that. ${CODE_SHAPE}`);
  if (found.kind === "move") return movePath(found.code);
  if (found.kind === "code") {
    const { game, id } = await callJson<GameAddress>(`/codes/${found.code}`);
    return playPath(game, id);
  }
  const moment = text.match(new RegExp(`${found.id}(\\?at=\\d+)`))?.[1] ?? "";
  const path = playPath(found.game, found.id) + moment;
  const { origin = location.origin } = found;
  return origin === location.origin || (await isHere(found.id)) ? path : new URL(path, origin);
}

/** Takes any code or link of ours, typed, pasted or scanned, and goes where it leads. */
export function CodeForm(props: { label: string; example: string; action: string }): JSX.Element {
  const navigate = useNavigate();
  const [text, setText] = createEnteredText("code");
  const [busy, setBusy] = createSignal(false);
  const [scanning, setScanning] = createSignal(false);
  const [failure, setFailure] = createSignal<string>();
  const [elsewhere, setElsewhere] = createSignal<URL>();

  async function follow(given: string): Promise<void> {
    setFailure();
    setElsewhere();
    setBusy(true);
    try {
      const destination = await destinationOf(given);
      setText(undefined);
      if (destination instanceof URL) setElsewhere(destination);
      else navigate(destination, { replace: true });
    } catch (fault) {
      setFailure(fault instanceof Refusal ? fault.why : messageOf(fault));
    }
    setBusy(false);
  }
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    void follow(text());
  };

  return (
    <form class="code-form stack" onSubmit={submit}>
      <label class="stack">
        {props.label}
        <input
          required
          placeholder={props.example}
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="go"
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <Show when={failure()}>
        <Notice tone="problem">{failure()}</Notice>
      </Show>
      <Show when={elsewhere()}>
        {(link) => (
          <Notice
            action={
              <a class="button" href={link().href}>
                Go there
              </a>
            }
          >
            That game is not on this Sandtable. The link leads to {link().host}.
          </Notice>
        )}
      </Show>
      <Button type="submit" variant="primary" disabled={busy()}>
        {props.action}
      </Button>
      <Button icon="scan" aria-pressed={scanning()} onClick={() => setScanning(!scanning())}>
        Scan a QR code
      </Button>
      <Show when={scanning()}>
        <Scanner onRead={follow} />
      </Show>
    </form>
  );
}
