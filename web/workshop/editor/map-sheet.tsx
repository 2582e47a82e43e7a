import { createSignal, For, type JSX, Show } from "solid-js";
import type { Problem } from "#shared/engine/game.ts";
import type { Piece } from "#shared/space/piece.ts";
import { formatInches } from "#shared/space/point.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { Stepper } from "#web/ui/fields/stepper.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Sheet } from "#web/ui/sheet.tsx";
import type { Mapping } from "./mapping.ts";
import { snapped } from "./shaping.ts";

const MEASURES = { x: "Across", y: "Down", w: "Width", h: "Length" } as const;

/** The same changes as the grips make, for a keyboard or an exact figure. */
function Measurements(props: { mapping: Mapping; piece: Piece }): JSX.Element {
  const { shaping } = props.mapping;
  const set = (field: keyof Piece, value: number): void =>
    props.mapping.change(snapped(shaping(), { ...props.piece, [field]: value }));
  const longest = (): number => Math.max(shaping().size.w, shaping().size.h);
  return (
    <>
      <For each={Object.entries(MEASURES) as [keyof typeof MEASURES, string][]}>
        {([field, label]) => (
          <Stepper
            label={label}
            value={props.piece[field]}
            min={0}
            max={longest()}
            step={Math.max(50, shaping().snap)}
            format={formatInches}
            onChange={(value) => set(field, value)}
          />
        )}
      </For>
      <Show when={shaping().kinds[props.piece.kind]?.turn}>
        {(turn) => (
          <Stepper
            label="Turn"
            value={props.piece.angle}
            min={-360}
            max={360}
            step={turn()}
            format={(angle) => `${angle}°`}
            onChange={(angle) => set("angle", angle)}
          />
        )}
      </Show>
    </>
  );
}

export function MapSheet(props: { mapping: Mapping; problems: readonly Problem[] }): JSX.Element {
  const { mapping } = props;
  const [dialog, setDialog] = createSignal<"add" | "measure">();
  const nameOf = ({ kind }: Piece): string => mapping.shaping().kinds[kind]?.name ?? kind;
  const shown = (): Piece | undefined => mapping.pieces()[mapping.index()];
  const problems = (): Problem[] => props.problems.filter(({ path }) => path[0] === "terrain");
  const add = (kind: string): void => {
    setDialog();
    mapping.add(kind);
  };
  const hint = (): string => {
    const piece = shown();
    if (piece)
      return `${formatInches(piece.w)} by ${formatInches(piece.h)}. Drag a grip to move, resize or turn it.`;
    return mapping.drawn() || mapping.bare
      ? "Tap a piece to change it."
      : "This is the game's own map. Change a piece to make it yours.";
  };
  return (
    <>
      <Sheet
        steady
        title={shown() ? nameOf(shown() as Piece) : "The map"}
        hint={hint()}
        actions={
          <>
            <Button
              variant="stacked"
              icon="forward"
              onClick={() => mapping.select((mapping.index() + 1) % mapping.pieces().length)}
            >
              Next piece
            </Button>
            <Show
              when={shown()}
              fallback={
                <Button variant="stacked" icon="again" disabled={!mapping.drawn()} onClick={mapping.reset}>
                  {mapping.bare ? "Clear" : "Game's map"}
                </Button>
              }
            >
              <Button variant="stacked" icon="settings" onClick={() => setDialog("measure")}>
                Exact
              </Button>
              <Button variant="stacked" icon="trash" onClick={mapping.remove}>
                Delete
              </Button>
            </Show>
            <Button variant="primary" onClick={() => setDialog("add")}>
              Add terrain
            </Button>
          </>
        }
      >
        <For each={problems().slice(0, 2)}>{({ text }) => <Notice tone="problem">{text}</Notice>}</For>
      </Sheet>
      <Dialog open={dialog() === "add"} title="Add terrain" onClose={() => setDialog()}>
        <div class="menu">
          <For each={Object.entries(mapping.shaping().kinds)}>
            {([kind, { name }]) => <Button onClick={() => add(kind)}>{name}</Button>}
          </For>
        </div>
      </Dialog>
      <Dialog
        open={dialog() === "measure" && Boolean(mapping.selected())}
        title="Exact place and size"
        onClose={() => setDialog()}
      >
        <Show when={mapping.selected()}>{(piece) => <Measurements mapping={mapping} piece={piece()} />}</Show>
      </Dialog>
    </>
  );
}
