// What is drawn for the event being played out, and what lingers from earlier ones.
import { type JSX, Show } from "solid-js";
import { at } from "#shared/engine/lists.ts";
import type { Figure, Open, Tears } from "#shared/games/tears-like-rain/types.ts";
import type { Path } from "#shared/space/path.ts";
import { Route, Shot } from "#web/svg-board/marks.tsx";
import { Pill, type Tone } from "#web/svg-board/pill.tsx";
import type { Stage } from "#web/stage/stage.ts";
import type { Beat } from "#web/stage/timeline.ts";

/** The way that a figure is taking just now. */
export function pathOf(beat: Beat<Tears> | undefined, figure: Figure): Path | undefined {
  const fact = beat?.fact;
  if ("weapon" in figure)
    return fact?.type === "soldier-moved" && fact.soldier === figure.id ? fact.path : undefined;
  return fact?.type === "villager-moved" && fact.villager === figure.id ? fact.path : undefined;
}

/** Those who have been hit and are yet to save. They lie on their sides, as on a real table. */
export function struck({ beats, played }: Stage<Tears>): Set<string> {
  const settled = new Set<string>();
  const lying = new Set<string>();
  for (let index = played() - 1; index >= 0; index--) {
    const { fact } = at(beats, index);
    if (fact.type === "go-ended") break;
    if (fact.type === "villager-unhurt" || fact.type === "villager-wounded") settled.add(`v${fact.villager}`);
    if (fact.type === "soldier-unhurt") settled.add(`s${fact.soldier}`);
    if (fact.type !== "soldier-shot" && fact.type !== "villager-shot") continue;
    const key = fact.type === "soldier-shot" ? `v${fact.villager}` : `s${fact.soldier}`;
    if (fact.hit && !settled.has(key)) lying.add(key);
  }
  return lying;
}

const Told = (props: { of: Figure; tone: Tone; children: string }): JSX.Element => (
  <Pill at={props.of.at} side="above" tone={props.tone}>
    {props.children}
  </Pill>
);

function drawn(fact: Beat<Tears>["fact"], { villagers, soldiers }: Open): JSX.Element {
  switch (fact.type) {
    case "soldier-moved":
      return <Route path={fact.path} tone="threat" />;
    case "villager-moved":
      return <Route path={fact.path} />;
    case "soldier-shot":
      return (
        <Shot from={at(soldiers, fact.soldier).at} to={at(villagers, fact.villager).at} hit={fact.hit} />
      );
    case "villager-shot":
      return (
        <Shot from={at(villagers, fact.villager).at} to={at(soldiers, fact.soldier).at} hit={fact.hit} />
      );
    case "villager-unhurt":
      return (
        <Told of={at(villagers, fact.villager)} tone="act">
          Unhurt
        </Told>
      );
    case "villager-wounded":
      return (
        <Told of={at(villagers, fact.villager)} tone="threat">
          Wounded
        </Told>
      );
    case "villager-killed":
      return (
        <Told of={at(villagers, fact.villager)} tone="plain">
          Dies
        </Told>
      );
    case "soldier-unhurt":
      return (
        <Told of={at(soldiers, fact.soldier)} tone="plain">
          Unhurt
        </Told>
      );
    case "soldier-killed":
      return (
        <Told of={at(soldiers, fact.soldier)} tone="plain">
          Dies
        </Told>
      );
    case "escaped":
      return (
        <Told of={at(villagers, at(fact.villagers, 0))} tone="act">
          Safe
        </Told>
      );
    case "linked":
      return (
        <Told of={at(villagers, fact.helper)} tone="plain">
          Helping wounded, −1″
        </Told>
      );
    case "dropped":
      return (
        <Told of={at(villagers, fact.wounded)} tone="plain">
          Left behind
        </Told>
      );
    case "strengthened":
      return (
        <Told of={at(villagers, fact.villager)} tone="act">
          Can help two
        </Told>
      );
    default:
      return undefined;
  }
}

export const Happening = (props: { beat: Beat<Tears> | undefined }): JSX.Element => (
  <Show when={props.beat} keyed>
    {({ fact, before }) => drawn(fact, before.open)}
  </Show>
);
