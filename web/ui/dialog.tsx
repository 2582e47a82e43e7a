import { createEffect, createUniqueId, type JSX, Show } from "solid-js";
import { IconButton } from "./button.tsx";
import "./dialog.css";

interface DialogProps {
  open: boolean;
  title: string;
  /** Called for the close button, Escape, and a tap outside. */
  onClose: () => void;
  actions?: JSX.Element;
  children?: JSX.Element;
}

/** A modal. The native element traps the focus and hands it back. */
export function Dialog(props: DialogProps): JSX.Element {
  const id = createUniqueId();
  let pressedOutside = false;
  const connect = (dialog: HTMLDialogElement): void => {
    createEffect(() => (props.open ? dialog.showModal() : dialog.close()));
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
      if (props.open && dialog.isConnected) dialog.showModal();
    });
  };
  return (
    <dialog ref={connect} class="dialog" aria-labelledby={id}>
      <Show when={props.open}>
        <div class="dialog-head">
          <h2 id={id}>{props.title}</h2>
          <IconButton icon="close" label="Close" onClick={() => props.onClose()} />
        </div>
        <div class="dialog-body">{props.children}</div>
        <div class="dialog-actions">{props.actions}</div>
      </Show>
    </dialog>
  );
}
