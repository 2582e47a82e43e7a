import { For, type JSX, Show } from "solid-js";
import { fieldNames } from "#web/forms/field-names.ts";
import type { Session } from "#web/session/session.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import type { Drafting, Replacement } from "./drafting.ts";

function Question(props: { session: Session; replacement: Replacement; onClose(): void }): JSX.Element {
  const { session, replacement, onClose } = props;
  const go = (): void => {
    onClose();
    replacement.go();
  };
  return (
    <Dialog
      open
      title={replacement.title}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Leave it</Button>
          <Button variant="primary" onClick={go}>
            Replace
          </Button>
        </>
      }
    >
      <div class="stack">
        <Show when={replacement.keys.length > 0}>
          <p>
            This replaces what has been set for <b>{fieldNames(session.game.scenario, replacement.keys)}</b>.{" "}
            {session.local ? "You can undo it." : "Whoever set that is told, and you can undo it."}
          </p>
        </Show>
        <For each={replacement.spared}>
          {(seat) => (
            <p>The force of the {session.game.sides?.[seat]} is not yours to change, and stays as it is.</p>
          )}
        </For>
      </div>
    </Dialog>
  );
}

/** Asks before a change that replaces work in the draft. */
export function ReplacingDialog({
  session,
  drafting,
}: {
  session: Session;
  drafting: Drafting;
}): JSX.Element {
  return (
    <Show when={drafting.asking()} keyed>
      {(replacement) => (
        <Question session={session} replacement={replacement} onClose={() => drafting.ask(undefined)} />
      )}
    </Show>
  );
}
