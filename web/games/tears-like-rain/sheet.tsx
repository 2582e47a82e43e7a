import { Index, type JSX, Show } from "solid-js";
import { Dynamic } from "solid-js/web";
import type { Tears } from "#shared/games/tears-like-rain/types.ts";
import type { Stage } from "#web/stage/stage.ts";
import { Button } from "#web/ui/button.tsx";
import { Countdown } from "#web/ui/countdown.tsx";
import { Sheet } from "#web/ui/sheet.tsx";
import type { Control } from "./control.ts";

/** One sheet serves every decision, so that the main button keeps the keyboard's focus. */
export function ControlSheet(props: { stage: Stage<Tears>; control: Control | undefined }): JSX.Element {
  const { stage } = props;
  return (
    <Sheet
      steady
      title={props.control?.title()}
      hint={props.control?.hint()}
      aside={
        <Show when={stage.window()} fallback={<Dynamic component={props.control?.Aside} />}>
          {(window) => <Countdown until={window().until} total={window().total} />}
        </Show>
      }
      actions={
        <>
          <Show when={stage.canUndo()}>
            <Button variant="stacked" icon="undo" onClick={() => stage.undo()}>
              Undo
            </Button>
          </Show>
          <Index each={props.control?.others?.()}>
            {(action) => (
              <Button variant="stacked" icon={action().icon} onClick={() => action().run()}>
                {action().label}
              </Button>
            )}
          </Index>
          <Button variant="primary" onClick={() => props.control?.main().run()}>
            {props.control?.main().label}
          </Button>
        </>
      }
    >
      <Dynamic component={props.control?.Body} />
    </Sheet>
  );
}
