import { createEffect, createMemo, createUniqueId, type JSX, on, onCleanup, Show } from "solid-js";
import { catchBack } from "./behaviour/back.ts";
import { focusOn } from "./behaviour/focus.ts";
import { reachableIfScrolling } from "./behaviour/scrolling.ts";
import { IconButton } from "./button.tsx";
import { toastsIn } from "./toast.tsx";
import "./dialog.css";

interface DialogProps {
  open: boolean;
  title: string;
  /** Called for the close button, Escape, Back, and a tap outside. */
  onClose: () => void;
  actions?: JSX.Element;
  children?: JSX.Element;
}

/** A modal. The native element traps the focus and hands it back. */
export function Dialog(props: DialogProps): JSX.Element {
  const id = createUniqueId();
  const open = createMemo(() => props.open);
  const title = createMemo(() => props.title);
  let pressedOutside = false;
  const connect = (dialog: HTMLDialogElement): void => {
    createEffect(() => {
      if (!open()) return dialog.close();
      dialog.showModal();
      catchBack();
      onCleanup(toastsIn(dialog));
    });
    // One dialog may show several panels in turn, and each is read from its start.
    createEffect(
      on([open, title], () => {
        const start = dialog.querySelector<HTMLElement>("[autofocus]");
        const heading = dialog.querySelector("h2");
        if (start) start.focus();
        else if (heading) focusOn(heading);
      }),
    );
    // A text selection that is dragged out of the dialog also ends in a click on the backdrop.
    dialog.addEventListener("pointerdown", (event) => {
      pressedOutside = event.target === dialog;
    });
    dialog.addEventListener("click", (event) => {
      if (pressedOutside && event.target === dialog) props.onClose();
    });
    dialog.addEventListener("close", () => {
      if (dialog.open || !props.open) return;
      props.onClose();
      if (!props.open || !dialog.isConnected) return;
      dialog.showModal();
      catchBack();
    });
  };
  return (
    <dialog ref={connect} class="dialog" aria-labelledby={id}>
      <Show when={props.open}>
        <div class="dialog-head">
          <h2 id={id}>{title()}</h2>
          <IconButton icon="close" label="Close" onClick={() => props.onClose()} />
        </div>
        <div class="dialog-body" ref={reachableIfScrolling}>
          {props.children}
        </div>
        <div class="dialog-actions">{props.actions}</div>
      </Show>
    </dialog>
  );
}
