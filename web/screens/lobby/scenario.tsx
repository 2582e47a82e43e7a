import { A } from "@solidjs/router";
import { type JSX, Show } from "solid-js";
import { Dynamic } from "solid-js/web";
import * as v from "valibot";
import { same } from "#shared/engine/same.ts";
import { SettingsSchema } from "#shared/room/protocol/settings.ts";
import { SchemaForm } from "#web/forms/schema-form.tsx";
import type { GameScreens } from "#web/games/screens.ts";
import type { Session } from "#web/session/session.ts";
import { Choice } from "#web/ui/choice.tsx";
import { Icon } from "#web/ui/icon.tsx";
import type { Drafting } from "./drafting.ts";

interface ScenarioProps {
  session: Session;
  drafting: Drafting;
  screens: GameScreens | undefined;
  disabled: boolean;
}

export function Scenario(props: ScenarioProps): JSX.Element {
  const { session, drafting } = props;
  const { presets, scenario: schema } = session.game;
  return (
    <>
      <Choice
        label="Scenario"
        list={presets.length > 2}
        disabled={props.disabled}
        value={presets.find(({ scenario }) => same(v.parse(schema, scenario), drafting.scenario()))}
        options={presets.map((preset) => ({ value: preset, label: preset.name, detail: preset.blurb }))}
        onChange={({ scenario }) => drafting.edit([], scenario)}
      />
      <Show when={!props.disabled}>
        <A class="button button-plain" href="?edit=">
          <Icon name="edit" /> Edit the map, forces and rules
        </A>
        <Dynamic
          component={props.screens?.Lobby}
          scenario={drafting.scenario()}
          edit={drafting.edit}
          seats={session.seats()}
        />
      </Show>
      <details class="card lobby-more">
        <summary>Scenario options</summary>
        <SchemaForm
          schema={schema}
          value={drafting.values()}
          problems={drafting.problems()}
          disabled={props.disabled}
          onChange={drafting.edit}
        />
      </details>
      <details class="card lobby-more">
        <summary>Dice and deadlines</summary>
        <SchemaForm
          schema={SettingsSchema}
          value={drafting.settings()}
          disabled={props.disabled}
          onChange={([key], value) => drafting.set({ [String(key)]: value })}
        />
      </details>
    </>
  );
}
