import {
  type Component,
  children,
  createContext,
  createUniqueId,
  type JSX,
  Show,
  useContext,
} from "solid-js";
import { quickTaps } from "./behaviour/quick-taps.ts";
import { reachableIfScrolling } from "./behaviour/scrolling.ts";
import "./sheet.css";

interface SheetProps {
  title: JSX.Element;
  hint?: JSX.Element;
  /** Before the title, such as the card in play. */
  lead?: JSX.Element;
  /** After the title, such as a die or a countdown. */
  aside?: JSX.Element;
  /** Buttons, with the primary one last. */
  actions?: JSX.Element;
  /** Keeps a least height, so that the board above does not jump from one prompt to the next. */
  steady?: boolean;
  children?: JSX.Element;
}

/** What the surrounding screen adds under a sheet's title, such as a hint for a first game. */
export const SheetNote = createContext<Component>();

/** What to do now. Inside `.with-sheet` it sits under its sibling, or beside it on a wide screen. */
export function Sheet(props: SheetProps): JSX.Element {
  const id = createUniqueId();
  const hint = children(() => props.hint);
  const Note = useContext(SheetNote);
  return (
    <section class="sheet" classList={{ "sheet-steady": props.steady }} aria-labelledby={id}>
      <div class="sheet-scroll" ref={reachableIfScrolling}>
        <div class="sheet-head">
          {props.lead}
          <div class="sheet-words" aria-live="polite">
            <h2 id={id}>{props.title}</h2>
            <Show when={hint()}>
              <div class="hint">{hint()}</div>
            </Show>
          </div>
          <div class="sheet-aside">{props.aside}</div>
        </div>
        {Note && <Note />}
        {props.children}
      </div>
      <div class="sheet-actions" ref={quickTaps}>
        {props.actions}
      </div>
    </section>
  );
}
