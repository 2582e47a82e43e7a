import { type JSX, Show } from "solid-js";
import { type About, titleOf } from "#shared/room/protocol/about.ts";

/** A scenario's name, author and briefing, where it has them. */
export function AboutScenario(props: { about: About }): JSX.Element {
  return (
    <>
      <Show when={titleOf(props.about)}>
        {(title) => (
          <p class="display" dir="auto">
            {title()}
          </p>
        )}
      </Show>
      <Show when={props.about.briefing}>
        <p dir="auto" class="typed-lines">
          {props.about.briefing}
        </p>
      </Show>
    </>
  );
}
