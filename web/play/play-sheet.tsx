import { createMemo, Index, type JSX, Show } from "solid-js";
import { tiles } from "#shared/skirmish/parts.ts";
import type { Presented } from "#shared/skirmish/prompt.ts";
import type { Stage } from "#web/stage/stage.ts";
import { Button } from "#web/ui/button.tsx";
import { Countdown } from "#web/ui/countdown.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { Sheet } from "#web/ui/sheet.tsx";
import type { Controller } from "./controller.ts";
import { Contents, OfferButton } from "./options.tsx";
import { ByType, showPart } from "./parts.tsx";

/** One sheet serves every decision of every game. Only its contents change, so its buttons keep the focus. */
export function PlaySheet(props: { stage: Stage; controller: Controller; first: Presented }): JSX.Element {
  const { stage, controller } = props;
  const { take } = controller;
  const now = createMemo((last: Presented) => controller.presented() ?? last, props.first);
  const offers = (): Presented["offers"] => now().offers;
  const odds = () => now().preview.odds ?? [];
  return (
    <Sheet
      steady
      title={now().title}
      hint={offers().hint}
      lead={<ByType item={offers().lead} show={showPart} />}
      aside={
        <Show when={stage.window()} fallback={<ByType item={offers().aside} show={showPart} />}>
          {(window) => <Countdown until={window().until} total={window().total} />}
        </Show>
      }
      actions={
        <>
          <Show when={stage.canUndo() && !stage.window()}>
            <Button variant="stacked" icon="undo" onClick={controller.undo}>
              Undo
            </Button>
          </Show>
          <Index each={offers().buttons}>
            {(offer) => <OfferButton offer={offer()} take={take} stacked />}
          </Index>
          <Button variant="primary" aria-busy={controller.giving()} onClick={() => take(now().main.does)}>
            {now().main.label}
          </Button>
        </>
      }
    >
      <Contents content={offers().above} take={take} />
      <ByType item={odds().length > 0 ? tiles(...odds()) : undefined} show={showPart} />
      <Contents content={offers().below} take={take} />
      <Dialog
        open={Boolean(offers().dialog)}
        title={offers().dialog?.title ?? ""}
        onClose={() => take({ select: offers().dialog?.closed ?? {} })}
      >
        <div class="stack">
          <Contents content={offers().dialog?.content} take={take} />
        </div>
      </Dialog>
    </Sheet>
  );
}
