import { type JSX, Show } from "solid-js";
import { IconButton } from "./button.tsx";
import { Icon } from "./icon.tsx";
import "./notice.css";

const ICONS = { info: "info", done: "check", problem: "warning" } as const;

export type NoticeTone = keyof typeof ICONS;

interface NoticeProps {
  tone?: NoticeTone;
  action?: JSX.Element;
  onDismiss?: () => void;
  children: JSX.Element;
}

/** A message that stays on screen. */
export function Notice(props: NoticeProps): JSX.Element {
  const tone = (): NoticeTone => props.tone ?? "info";
  return (
    <div class={`notice notice-${tone()}`} role={tone() === "problem" ? "alert" : "status"}>
      <Icon name={ICONS[tone()]} />
      <div class="notice-words">{props.children}</div>
      {props.action}
      <Show when={props.onDismiss}>
        <IconButton icon="close" label="Dismiss" onClick={() => props.onDismiss?.()} />
      </Show>
    </div>
  );
}
