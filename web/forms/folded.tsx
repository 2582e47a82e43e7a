import { createEffect, createMemo, createSignal, type JSX, Show } from "solid-js";
import type { Problem } from "#shared/engine/game.ts";
import type { Path } from "#shared/engine/scenario/fields.ts";

/** Whether any problem lies at a path, or inside it. */
export const hasProblem = (problems: readonly Problem[] | undefined, within: Path): boolean =>
  problems?.some(({ path }) => within.every((step, depth) => path[depth] === step)) ?? false;

export const FaultSign = (): JSX.Element => (
  <span class="form-fault" role="img" aria-label="has problems">
    !
  </span>
);

interface FoldedProps {
  summary: JSX.Element;
  class: string;
  open?: boolean;
  faulty: boolean;
  onToggle?(open: boolean): void;
  children: JSX.Element;
}

/** A part of a form under one line. It is drawn only while it is open, since a form may have hundreds. */
export function Folded(props: FoldedProps): JSX.Element {
  const [open, setOpen] = createSignal(false);
  const wanted = createMemo(() => props.open ?? false);
  createEffect(() => setOpen(wanted()));
  function toggled({ open: now }: HTMLDetailsElement): void {
    setOpen(now);
    props.onToggle?.(now);
  }
  return (
    <details class={props.class} open={open()} onToggle={(event) => toggled(event.currentTarget)}>
      <summary>
        {props.summary}
        <Show when={props.faulty}>
          <FaultSign />
        </Show>
      </summary>
      <Show when={open()}>{props.children}</Show>
    </details>
  );
}
