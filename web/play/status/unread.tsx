import { createEffect, createMemo, type JSX, on, Show } from "solid-js";
import { fromOthers, keptRead, type Said } from "#web/session/said.ts";
import type { Session } from "#web/session/session.ts";
import { Icon } from "#web/ui/icon.tsx";
import { toast } from "#web/ui/toast.tsx";
import "../menu/chat.css";

const PASSING = 120;

function passingWords({ name, text }: Said): string {
  const letters = [...(name ? `${name}: ${text}` : text)];
  return letters.length > PASSING ? `${letters.slice(0, PASSING).join("")}…` : letters.join("");
}

/** For the bar: a mark while the chat has lines that I have not read. The latest also passes as a notice. */
export function Unread(props: {
  session: Session;
  said: readonly Said[];
  /** The chat is on screen. */
  reading: boolean;
  onOpen(): void;
}): JSX.Element {
  const [read, keepRead] = keptRead(props.session.id);
  const heard = createMemo(() => (props.session.local ? [] : fromOthers(props.said)));
  const count = createMemo(() => heard().length);
  const unread = (): number => count() - read();
  createEffect(() => props.reading && keepRead(count()));
  createEffect(
    on(count, () => {
      const latest = heard().at(-1);
      if (latest && unread() > 0 && !props.reading) toast(passingWords(latest), "info");
    }),
  );
  return (
    <Show when={unread() > 0}>
      <button
        type="button"
        class="button button-icon unread"
        aria-label={`Chat, ${unread()} unread`}
        onClick={() => props.onOpen()}
      >
        <Icon name="chat" />
        <span class="unread-count">{unread() > 9 ? "9+" : unread()}</span>
      </button>
    </Show>
  );
}
