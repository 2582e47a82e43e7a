import { A } from "@solidjs/router";
import { createMemo, type JSX, lazy, Show } from "solid-js";
import { Dynamic } from "solid-js/web";
import type { Preset } from "#shared/engine/game.ts";
import type { Path } from "#shared/engine/scenario/fields.ts";
import { HOST } from "#shared/room/protocol/entry.ts";
import { SettingsSchema } from "#shared/room/protocol/settings.ts";
import { nearestPreset } from "#shared/room/table/forces.ts";
import type { Drafting } from "#web/draft/drafting.ts";
import type { GameScreens } from "#web/play/contract.ts";
import type { Session } from "#web/session/session.ts";
import { Afterwards } from "#web/ui/behaviour/afterwards.tsx";
import { Button } from "#web/ui/button.tsx";
import { Choice } from "#web/ui/fields/choice.tsx";
import { Icon } from "#web/ui/icon.tsx";

interface ScenarioProps {
  session: Session;
  drafting: Drafting;
  screens: GameScreens | undefined;
  disabled: boolean;
}

const ReplacingDialog = lazy(async () => ({
  default: (await import("#web/draft/replacing.tsx")).ReplacingDialog,
}));
const SchemaForm = lazy(async () => ({ default: (await import("#web/forms/schema-form.tsx")).SchemaForm }));

export function Scenario(props: ScenarioProps): JSX.Element {
  const { session, drafting } = props;
  const { presets, scenario: schema } = session.game;
  const edit = (path: Path, value: unknown): void => drafting.editor.edit(path, value);
  const overDays = createMemo(() => drafting.settings().hours > 0);
  const offered = (): readonly Preset[] =>
    overDays() ? presets.toSorted((a, b) => Number(!a.suitsDays) - Number(!b.suitsDays)) : presets;
  const chosen = createMemo(() => {
    const nearest = nearestPreset(session.game, drafting.values() as object);
    return nearest?.changed.length === 0 ? nearest.preset : undefined;
  });
  return (
    <>
      <Show when={!session.game.tailor}>
        <Choice
          label="Scenario"
          list={presets.length > 2}
          disabled={props.disabled}
          value={chosen()}
          options={offered().map((preset) => ({ value: preset, label: preset.name, detail: preset.blurb }))}
          onChange={({ name, scenario }) => drafting.replace(`Change to "${name}"?`, scenario)}
        />
      </Show>
      <Afterwards>
        <ReplacingDialog session={session} drafting={drafting} />
      </Afterwards>
      <Show when={drafting.history().canUndo()}>
        <Button icon="undo" onClick={drafting.undo}>
          Undo my last change
        </Button>
      </Show>
      <Show when={!props.disabled}>
        <A class="button button-plain" href="?edit=">
          <Icon name="edit" /> Edit the map, forces and rules
        </A>
        <Dynamic
          component={props.screens?.Lobby}
          scenario={drafting.scenario()}
          edit={edit}
          locked={drafting.locked()}
        />
      </Show>
      <Show when={!session.game.tailor}>
        <details class="card lobby-more">
          <summary>Scenario options</summary>
          <Afterwards>
            <SchemaForm
              schema={schema}
              value={drafting.values()}
              problems={drafting.problems()}
              disabled={props.disabled}
              isLocked={drafting.isLocked}
              drawn={Array.isArray(drafting.draft().terrain)}
              onChange={edit}
            />
          </Afterwards>
        </details>
      </Show>
      <details class="card lobby-more">
        <summary>Dice and deadlines</summary>
        <Afterwards>
          <SchemaForm
            schema={SettingsSchema}
            value={drafting.settings()}
            disabled={session.replica().player !== HOST}
            onChange={([key], value) => drafting.set({ [String(key)]: value })}
          />
        </Afterwards>
      </details>
    </>
  );
}
