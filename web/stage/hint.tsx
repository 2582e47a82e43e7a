import { type Component, createEffect, on, Show } from "solid-js";
import * as v from "valibot";
import { listOf } from "#shared/engine/fields.ts";
import type { GameScreens } from "#web/games/screens.ts";
import { kept } from "#web/storage/kept.ts";
import { preferences } from "#web/storage/preferences.ts";
import { Notice } from "#web/ui/notice.tsx";
import type { Stage } from "./stage.ts";

/** Explains each kind of decision until the player has dismissed the hint, or made one such decision. */
export function createHint(stage: Stage, screens: GameScreens): Component {
  const [learnt, keepLearnt] = kept(`learnt.${stage.game.id}`, listOf(v.string(), 1000), []);
  const kind = (): string | undefined => stage.prompt()?.step.kind;
  const learn = (done: string | undefined): void => {
    if (done && !learnt().includes(done)) keepLearnt([...learnt(), done]);
  };
  createEffect(on(stage.prompt, (_, before) => learn(before?.step.kind)));
  const hint = (): string | undefined =>
    preferences().hints && !learnt().includes(kind() ?? "") ? screens.hints[kind() ?? ""] : undefined;
  return () => (
    <Show when={hint()}>
      <Notice onDismiss={() => learn(kind())}>{hint()}</Notice>
    </Show>
  );
}
