import { createMemo, For, type JSX, Show } from "solid-js";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import type { IconName } from "#web/ui/icon.tsx";
import "./menu.css";

/** One line of the menu. It opens a panel, or does something at once. */
export type MenuItem = { id: string; title: string; icon: IconName; when?: () => unknown } & (
  | { panel(section: string | undefined): JSX.Element }
  | { act(): void }
);

interface MenuProps {
  items: readonly MenuItem[];
  /** "menu", or the id of an item, perhaps with "#" and a section of it. */
  open: string | undefined;
  onOpen(id: string | undefined): void;
  /** Stays in sight under whichever panel is open. */
  children?: JSX.Element;
}

export function Menu(props: MenuProps): JSX.Element {
  const offered = (): MenuItem[] => props.items.filter(({ when }) => !when || when());
  const item = createMemo(() => offered().find(({ id }) => id === props.open?.split("#")[0]));
  const pick = (picked: MenuItem): void => {
    props.onOpen("act" in picked ? undefined : picked.id);
    if ("act" in picked) picked.act();
  };
  const list = (): JSX.Element => (
    <div class="menu">
      <For each={offered()}>
        {(line) => (
          <Button icon={line.icon} onClick={() => pick(line)}>
            {line.title}
          </Button>
        )}
      </For>
    </div>
  );
  return (
    <Dialog
      open={props.open === "menu" || item() !== undefined}
      title={item()?.title ?? "Menu"}
      actions={props.children}
      onClose={() => props.onOpen(undefined)}
    >
      <Show when={item()} keyed fallback={list()}>
        {(shown) => "panel" in shown && shown.panel(props.open?.split("#")[1])}
      </Show>
    </Dialog>
  );
}
