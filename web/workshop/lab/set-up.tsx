import { type JSX, Show } from "solid-js";
import type { Game } from "#shared/engine/game.ts";
import { Choice } from "#web/ui/fields/choice.tsx";
import { Select } from "#web/ui/fields/select.tsx";
import { Stepper } from "#web/ui/fields/stepper.tsx";
import type { Experiment, Version } from "./running.ts";

interface SetUpProps {
  game: Game;
  experiment: Experiment;
  /** What the tested version can be compared with. */
  others: readonly Version[];
  onChange(change: Partial<Experiment>): void;
}

const BOTS = [
  { value: "easy", label: "Easy" },
  { value: "advise", label: "Normal" },
  { value: "quick-search", label: "Hard", detail: "Much slower" },
];

export function SetUp(props: SetUpProps): JSX.Element {
  const { min, max } = props.game.seats;
  const compareWith = (other: Version | undefined): void =>
    props.onChange({ versions: [...props.experiment.versions.slice(0, 1), ...(other ? [other] : [])] });
  return (
    <div class="stack">
      <label class="setting">
        <span class="setting-words">Compare with</span>
        <Select
          options={[
            { value: undefined, label: "Nothing" },
            ...props.others.map((value) => ({ value, label: value.name })),
          ]}
          value={props.experiment.versions[1]}
          onChange={compareWith}
        />
      </label>
      <Show when={max > min}>
        <Stepper
          label="Players"
          value={props.experiment.seats}
          min={min}
          max={max}
          onChange={(seats) => props.onChange({ seats })}
        />
      </Show>
      <Choice
        label="Games"
        value={props.experiment.games}
        options={[100, 1000, 5000].map((value) => ({
          value,
          label: value.toLocaleString("en-GB"),
          detail: "games",
        }))}
        onChange={(games) => props.onChange({ games })}
      />
      <Choice
        label="Bots"
        value={props.experiment.bot}
        options={BOTS}
        onChange={(bot) => props.onChange({ bot })}
      />
    </div>
  );
}
