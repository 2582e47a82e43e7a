import { Index, type JSX, Show } from "solid-js";
import { LIMITS } from "#shared/room/protocol/limits.ts";
import type { Said } from "#web/session/said.ts";
import type { Session } from "#web/session/session.ts";
import { createEnteredText } from "#web/storage/entered.ts";
import { Button } from "#web/ui/button.tsx";
import "./chat.css";

export function Chat(props: { session: Session; said: readonly Said[] }): JSX.Element {
  const [text, setText] = createEnteredText("chat");
  const send = (event: SubmitEvent): void => {
    event.preventDefault();
    if (text().trim() && props.session.post({ type: "chat", text: text() })) setText(undefined);
  };
  return (
    <div class="stack">
      <div class="chat-scroll">
        <ol class="chat rows" aria-label="Chat" aria-live="polite">
          <Index each={props.said} fallback={<li class="hint">Nobody has said anything yet.</li>}>
            {(line) => (
              <li classList={{ hint: !line().name }}>
                <bdi class="chat-name">{line().name}</bdi> <bdi>{line().text}</bdi>
                <Show when={line().unsent}>
                  <span class="hint"> (not sent yet)</span>
                </Show>
              </li>
            )}
          </Index>
        </ol>
      </div>
      <Show
        when={props.session.seats().length > 0}
        fallback={<p class="hint">Only players can write here.</p>}
      >
        <form class="row chat-form" onSubmit={send}>
          <input
            aria-label="Message"
            value={text()}
            maxlength={LIMITS.chat}
            autocomplete="off"
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <Button type="submit">Send</Button>
        </form>
      </Show>
    </div>
  );
}
