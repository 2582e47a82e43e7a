import type { JSX } from "solid-js";
import { Bar } from "#web/play/status/bar.tsx";
import "./task-page.css";

/** A page for one small job, a tap away from home. */
export function TaskPage(props: { title: string; children: JSX.Element }): JSX.Element {
  return (
    <div class="screen">
      <Bar title={props.title} />
      <main class="page">
        <div class="page-body task-page">{props.children}</div>
      </main>
    </div>
  );
}
