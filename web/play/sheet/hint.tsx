import { type Component, createEffect, on, Show } from "solid-js";
import * as v from "valibot";
import { listOf } from "#shared/engine/scenario/fields.ts";
import type { GameScreens } from "#web/play/contract.ts";
import { persisted } from "#web/storage/persisted.ts";
import { preferences } from "#web/storage/preferences.ts";
import { Notice } from "#web/ui/notice.tsx";
import type { Viewer } from "#web/viewer/viewer.ts";

/** Explains each kind of decision until the player has dismissed the hint, or made one such decision. */
export function createHint(viewer: Viewer, screens: GameScreens): Component {
  const [learnt, keepLearnt] = persisted(`learnt.${viewer.game.id}`, listOf(v.string(), 1000), []);
  const kind = (): string | undefined => viewer.prompt()?.step.kind;
  const learn = (done: string | undefined): void => {
    if (done && !learnt().includes(done)) keepLearnt([...learnt(), done]);
  };
  createEffect(on(viewer.prompt, (_, before) => learn(before?.step.kind)));
  const hint = (): string | undefined =>
    preferences().hints && !learnt().includes(kind() ?? "") ? screens.hints[kind() ?? ""] : undefined;
  return () => (
    <Show when={hint()}>
      <Notice onDismiss={() => learn(kind())}>{hint()}</Notice>
    </Show>
  );
}
