import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { type Accessor, createMemo, createSignal, For, type JSX } from "solid-js";
import { same } from "#shared/engine/same.ts";
import { LIMITS } from "#shared/room/protocol/limits.ts";
import { type Mark, marksIn } from "#shared/room/table/table.ts";
import { colourOf } from "#shared/skirmish/looks.ts";
import type { Mark as Drawn } from "#shared/skirmish/marks.ts";
import type { Point } from "#shared/space/point.ts";
import type { Pins } from "#web/play/play-board.tsx";
import type { Session } from "#web/session/session.ts";
import { createEnteredText } from "#web/storage/entered.ts";
import { Button } from "#web/ui/button.tsx";
import { Sheet } from "#web/ui/sheet.tsx";
import type { MenuItem } from "./menu/menu.tsx";
import "./marking.css";

const TOOLS = [
  { tool: "pin", name: "Pin", icon: "pin", hint: "Tap the map to put a pin in it. Everyone sees it." },
  { tool: "arrow", name: "Arrow", icon: "arrow", hint: "Tap where the arrow starts, then where it points." },
  { tool: "erase", name: "Erase", icon: "trash", hint: "Tap a pin or an arrow to remove it." },
] as const;

export interface Marking {
  pins: Pins;
  item: MenuItem;
  /** Taps on the board make marks, not orders. */
  active: Accessor<boolean>;
  stop(): void;
  Sheet(): JSX.Element;
}

/** From a point to a pin, or to the nearest part of an arrow. */
function gapTo({ at, to = at }: Mark, point: Point): number {
  const [dx, dy] = [to.x - at.x, to.y - at.y];
  const along = ((point.x - at.x) * dx + (point.y - at.y) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(1, Math.max(0, along));
  return Math.hypot(at.x + dx * share - point.x, at.y + dy * share - point.y);
}

/** Pins and arrows. They live in the table document, so they merge whenever they reach the room. */
export function createMarking(session: Session, looker: Accessor<number | null>): Marking {
  const [tool, setTool] = createSignal<(typeof TOOLS)[number]>();
  const [tail, setTail] = createSignal<Point>();
  const [label, setLabel] = createEnteredText("pin");
  const shared = () => marksIn(session.replica().table);
  const marks = createMemo(() => Object.fromEntries(shared()), {}, { equals: same });
  const seat = (): number => looker() ?? session.seats()[0] ?? 0;
  const mine = (): string[] => Object.keys(marks()).filter((key) => marks()[key]?.seat === seat());
  const active = createMemo(() => tool() !== undefined && session.seats().length > 0);

  function pick(next: ReturnType<typeof tool>): void {
    setTool(next);
    setTail();
  }
  function put(place: Pick<Mark, "at" | "to">): void {
    const text = label().trim();
    shared().set(bytesToHex(randomBytes(6)), { seat: seat(), ...place, ...(text && { text }) });
    setLabel(undefined);
    setTail();
  }
  function erase(point: Point, reach: number): void {
    const [nearest] = Object.entries(marks()).sort(([, a], [, b]) => gapTo(a, point) - gapTo(b, point));
    // A pin's head stands clear of its point, and is what a finger aims at.
    if (nearest && gapTo(nearest[1], point) <= reach * 1.6) shared().delete(nearest[0]);
  }
  function tap(touched: Point, reach: number): boolean {
    if (!active()) return false;
    const point = { x: Math.round(touched.x), y: Math.round(touched.y) };
    const from = tail();
    if (tool()?.tool === "erase") erase(point, reach);
    else if (tool()?.tool === "pin") put({ at: point });
    else if (!from) setTail(point);
    else if (gapTo({ seat: 0, at: from }, point) < reach / 2) setTail();
    else put({ at: from, to: point });
    return true;
  }
  const clear = (): void =>
    session.replica().table.transact(() => {
      for (const key of mine()) shared().delete(key);
    });

  const nameOf = (mark: Mark): string => session.names()[mark.seat] ?? "Someone";
  const drawn = createMemo((): Drawn[] => {
    const start = active() && tail();
    return [...Object.values(marks()), ...(start ? [{ seat: seat(), at: start, to: start }] : [])].flatMap(
      (mark: Mark): Drawn[] => {
        const { at, to, text } = mark;
        const initial = to ? undefined : [...nameOf(mark)][0]?.toUpperCase();
        const name = `${nameOf(mark)}'s ${to ? "arrow" : "pin"}${text ? `: ${text}` : ""}`;
        const shape: Drawn = { type: "arrow", at, to, colour: colourOf(mark.seat), text: initial, name };
        return text ? [shape, { type: "label", at, text, side: "below" }] : [shape];
      },
    );
  });
  return {
    pins: { marks: drawn, tap },
    active,
    stop: () => pick(undefined),
    item: {
      id: "marks",
      title: "Pins and arrows",
      icon: "pin",
      when: () => session.seats().length > 0,
      act: () => pick(TOOLS[0]),
    },
    Sheet: () => (
      <Sheet
        steady
        title="Pins and arrows"
        hint={tail() ? "Now tap where it points." : tool()?.hint}
        actions={
          <>
            <For each={TOOLS}>
              {(each) => (
                <Button
                  variant="stacked"
                  icon={each.icon}
                  aria-pressed={tool() === each}
                  onClick={() => pick(each)}
                >
                  {each.name}
                </Button>
              )}
            </For>
            <Button variant="primary" data-aside onClick={() => pick(undefined)}>
              Done
            </Button>
          </>
        }
      >
        <div class="row marking-row">
          <input
            aria-label="Label"
            placeholder="A label, if you like"
            autocomplete="off"
            maxlength={LIMITS.name}
            value={label()}
            onInput={(event) => setLabel(event.currentTarget.value)}
          />
          <Button variant="quiet" disabled={mine().length === 0} onClick={clear}>
            Clear mine
          </Button>
        </div>
      </Sheet>
    ),
  };
}
