import { createMemo, For, Index, type JSX, untrack } from "solid-js";
import { same } from "#shared/engine/same.ts";
import type { Mark } from "#shared/skirmish/marks.ts";
import type { ShownToken } from "./paint/sprites.ts";

export const isActive = ({ selectable, selected, threatened }: ShownToken): boolean =>
  Boolean(selectable || selected || threatened);

function nameOf(mark: Mark): string | undefined {
  if (mark.type === "grip") return `Grip to ${mark.grip} the piece`;
  return "name" in mark ? mark.name : undefined;
}

const placeOf = (thing: ShownToken | Mark): string | undefined =>
  "at" in thing ? `${thing.at.x},${thing.at.y}` : undefined;

/** What the canvas shows, for a keyboard and a screen reader. Tab reaches the tokens that can be picked. */
export function TokenList(props: {
  tokens: readonly ShownToken[];
  marks: readonly Mark[];
  onFocus(token: ShownToken): void;
  onPick(token: ShownToken): void;
}): JSX.Element {
  const byId = createMemo(() => new Map(props.tokens.map((token) => [token.id, token])));
  const ids = createMemo(() => [...byId().keys()], [], { equals: same });
  const Item = (id: string, first: ShownToken): JSX.Element => {
    const token = createMemo((last: ShownToken) => byId().get(id) ?? last, first, { equals: same });
    return (
      <button
        type="button"
        data-figure={id}
        data-at={placeOf(token())}
        data-selectable={token().selectable ? "" : undefined}
        data-threatened={token().threatened ? "" : undefined}
        tabindex={isActive(token()) ? 0 : -1}
        aria-label={token().label}
        aria-current={token().selected ? "true" : undefined}
        onFocus={() => props.onFocus(token())}
        onClick={() => props.onPick(token())}
      />
    );
  };
  return (
    <div class="board-tokens visually-hidden">
      <For each={ids()}>
        {(id) => {
          const first = untrack(byId).get(id);
          return first && Item(id, first);
        }}
      </For>
      <Index each={props.marks.filter(nameOf)}>
        {(mark) => (
          <span role="img" aria-label={nameOf(mark())} data-mark={mark().type} data-at={placeOf(mark())} />
        )}
      </Index>
    </div>
  );
}
