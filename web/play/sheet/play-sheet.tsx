import { createMemo, Index, type JSX, Show } from "solid-js";
import type { State } from "#shared/engine/state.ts";
import type { Types } from "#shared/engine/types.ts";
import type { Content } from "#shared/skirmish/offers.ts";
import { type Part, tiles } from "#shared/skirmish/parts.ts";
import { type Assumed, assumedPart } from "#shared/skirmish/plan.ts";
import type { Presented } from "#shared/skirmish/prompt.ts";
import { Button, IconButton } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { Countdown } from "#web/ui/pieces/countdown.tsx";
import { Sheet } from "#web/ui/sheet.tsx";
import type { Viewer } from "#web/viewer/viewer.ts";
import type { Controller } from "../controller.ts";
import { Contents, OfferButton } from "./options.tsx";
import { ByType, showPart } from "./parts.tsx";

/** On a shared phone, "Your go" could be anyone's. */
const addressed = (title: string, name: string | undefined): string =>
  name ? (/^Your /.test(title) ? title.replace("Your", () => `${name}'s`) : `${name}: ${title}`) : title;

/** One sheet serves every decision of every game. Only its contents change, so its buttons keep the focus. */
export function PlaySheet(props: { viewer: Viewer; controller: Controller; first: Presented }): JSX.Element {
  const { viewer, controller } = props;
  const { take } = controller;
  const now = createMemo((last: Presented) => controller.presented() ?? last, props.first);
  const offers = (): Presented["offers"] => now().offers;
  const assumed = createMemo((): Assumed => {
    const [laid, real] = [viewer.state(), viewer.real()];
    const rolls = ({ flow, rolledSecretly }: State): number => flow.rolled.length + rolledSecretly.length;
    const cards = laid.flow.go.number !== real.flow.go.number;
    return { cards, dice: cards || rolls(laid) !== rolls(real) };
  });
  const shown = (part: Part | undefined): Part | undefined => part && assumedPart(part, assumed());
  const listed = (content: readonly Content<Types>[] = []): Content<Types>[] =>
    content.map((item) => (item.type === "options" ? item : assumedPart(item, assumed())));
  const odds = () => now().preview.odds ?? [];
  const Aside = (): JSX.Element => (
    <Show when={offers().about} fallback={<ByType item={shown(offers().aside)} show={showPart} />}>
      {(about) => (
        <IconButton
          icon="person"
          label={about().label}
          aria-pressed={controller.inspected() === about().token}
          onClick={() =>
            controller.inspect(controller.inspected() === about().token ? undefined : about().token)
          }
        />
      )}
    </Show>
  );
  return (
    <Sheet
      steady
      title={addressed(now().title, viewer.sharer())}
      hint={
        (offers().hint || offers().underHint) && (
          <>
            {offers().hint}
            <ByType item={offers().underHint} show={showPart} />
          </>
        )
      }
      lead={<ByType item={shown(offers().lead)} show={showPart} />}
      aside={
        <Show when={viewer.window()} fallback={<Aside />}>
          {(window) => <Countdown until={window().until} total={window().total} />}
        </Show>
      }
      actions={
        <>
          <Show when={viewer.canUndo() && !viewer.window()}>
            <Button variant="stacked" icon="undo" onClick={controller.undo}>
              Undo
            </Button>
          </Show>
          <Index each={offers().buttons}>
            {(offer) => <OfferButton offer={offer()} take={take} stacked />}
          </Index>
          <Button
            variant={offers().unadvised ? "plain" : "primary"}
            class={offers().unadvised ? "main-unadvised" : undefined}
            data-suggested={controller.suggested() ? "Suggestion" : undefined}
            aria-description={controller.suggested() ? "A suggestion" : undefined}
            aria-busy={controller.giving()}
            onClick={() => take(now().main.does)}
          >
            {now().main.label}
          </Button>
        </>
      }
    >
      <Contents content={listed(offers().above)} take={take} />
      <ByType item={odds().length > 0 ? tiles(...odds()) : undefined} show={showPart} />
      <Contents content={listed(offers().below)} take={take} />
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
