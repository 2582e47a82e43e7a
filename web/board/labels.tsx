// Words on the board are the page's own text, so that they can be read out, enlarged and translated.
import { createMemo, Index, type JSX, Show } from "solid-js";
import type { Label, Mark } from "#shared/skirmish/marks.ts";
import { along } from "#shared/space/bearing.ts";
import { onTable, type Point, within } from "#shared/space/point.ts";
import { Icon } from "#web/ui/icon.tsx";
import { Worded } from "#web/ui/pieces/worded.tsx";
import { type Frame, toPane, type View } from "./camera/view.ts";
import type { Lens } from "./paint/marks.ts";

/** Pixels between two points that can both have a label. */
const ELBOW_ROOM = 44;

function labelOf(mark: Mark, { table, turn, k }: Lens): Label | undefined {
  if (mark.type === "label") return mark;
  if (mark.type !== "ring" || !mark.label) return undefined;
  const places = [270, 225, 315, 180, 0, 135, 45, 90].map((bearing) =>
    along(mark.at, bearing - turn, mark.radius),
  );
  const isClear = (place: Point): boolean =>
    onTable(place, table) && !(mark.avoid && within(place, mark.avoid, 40 / k));
  const side = mark.radius * k < 36 ? "above" : "on";
  return {
    type: "label",
    at: places.find(isClear) ?? mark.at,
    text: mark.label,
    tone: mark.tone ?? "act",
    side,
  };
}

/** The labels that there is room for. */
export function labelsOf(marks: readonly Mark[], lens: Lens): Label[] {
  const shown: Label[] = [];
  for (const mark of marks) {
    const label = labelOf(mark, lens);
    if (!label || lens.k < (label.minScale ?? 0)) continue;
    const crowds = (other: Label): boolean =>
      other.side === label.side && within(other.at, label.at, ELBOW_ROOM / lens.k);
    if (mark.type === "ring" || !shown.some(crowds)) shown.push(label);
  }
  return shown;
}

function Pill(props: { label: Label; frame: Frame; view: View }): JSX.Element {
  const anchor = createMemo(() => toPane(props.frame, props.view, props.label.at));
  const inSight = (): boolean => onTable(anchor(), props.frame.pane, -24);
  // Percentages in `translate` are of the pill's own size, so it is kept inside without being measured.
  const position = (): string => {
    const [{ x, y }, { w, h }] = [anchor(), props.frame.pane];
    const clear = Math.max(20, props.view.k * 80);
    const tops = { on: `${y}px - 50%`, above: `${y - clear}px - 100%`, below: `${y + clear}px` };
    return `clamp(6px, ${x}px - 50%, ${w - 6}px - 100%) clamp(6px, ${tops[props.label.side ?? "on"]}, ${h - 6}px - 100%)`;
  };
  return (
    <span
      class={`pill pill-${props.label.tone ?? "plain"}`}
      style={{ translate: position(), visibility: inSight() ? "visible" : "hidden" }}
    >
      <Show when={props.label.icon}>{(icon) => <Icon name={icon()} />}</Show>
      <bdi>
        <Worded words={props.label.text} />
      </bdi>
    </span>
  );
}

export function Labels(props: { labels: readonly Label[]; frame: Frame; view: View }): JSX.Element {
  return (
    <div class="board-labels">
      <Index each={props.labels}>
        {(label) => <Pill label={label()} frame={props.frame} view={props.view} />}
      </Index>
    </div>
  );
}
