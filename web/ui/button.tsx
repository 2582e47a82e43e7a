import { type JSX, Show, splitProps } from "solid-js";
import { Icon, type IconName } from "./icon.tsx";
import "./button.css";

type Native = JSX.ButtonHTMLAttributes<HTMLButtonElement>;

interface ButtonProps extends Native {
  /** `stacked` puts the icon over a small label. `quiet` has no outline. */
  variant?: "primary" | "plain" | "stacked" | "quiet" | "danger";
  icon?: IconName;
}

export function Button(props: ButtonProps): JSX.Element {
  const [own, native] = splitProps(props, ["variant", "icon", "class", "children"]);
  return (
    <button type="button" {...native} class={`button button-${own.variant ?? "plain"} ${own.class ?? ""}`}>
      <Show when={own.icon} keyed>
        {(icon) => <Icon name={icon} />}
      </Show>
      {own.children}
    </button>
  );
}

/** An icon alone, in the surrounding text's colour. */
export function IconButton(props: Native & { icon: IconName; label: string }): JSX.Element {
  const [own, native] = splitProps(props, ["icon", "label", "class"]);
  return (
    <button
      type="button"
      {...native}
      class={`button button-icon ${own.class ?? ""}`}
      aria-label={own.label}
      title={own.label}
    >
      <Icon name={own.icon} />
    </button>
  );
}
