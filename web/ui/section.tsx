import { createUniqueId, type JSX } from "solid-js";
import "./section.css";

/** A ruled heading over its content. */
export function Section(props: { title: string; aside?: JSX.Element; children?: JSX.Element }): JSX.Element {
  const id = createUniqueId();
  return (
    <section class="stack" aria-labelledby={id}>
      <div class="section-head">
        <h2 id={id}>{props.title}</h2>
        <span class="section-rule" />
        {props.aside}
      </div>
      {props.children}
    </section>
  );
}
