import { type JSX, Show } from "solid-js";
import type { FormField } from "#shared/engine/scenario/field-of.ts";
import { Stepper } from "#web/ui/fields/stepper.tsx";
import { toast } from "#web/ui/toast.tsx";

interface NumberProps {
  field: FormField;
  title: string;
  value: unknown;
  disabled?: boolean;
  onChange(value: number): void;
}

/** A box to type a number in. Alone, it is named by its title. */
export function NumberInput(props: NumberProps): JSX.Element {
  const { length, least = 0, most = 9999 } = props.field;
  const scale = length ? 100 : 1;
  /** What was typed is brought within range, and shown as it then is. */
  function enter(input: HTMLInputElement): void {
    const value = Math.min(most, Math.max(least, Math.round(input.valueAsNumber * scale) || 0));
    if (value / scale !== input.valueAsNumber) {
      toast(
        `${props.title} goes from ${least / scale} to ${most / scale}, so it is now ${value / scale}.`,
        "info",
      );
    }
    input.valueAsNumber = value / scale;
    props.onChange(value);
  }
  /** A sound value counts as it is typed, so that a reload cannot lose it. */
  const typed = (input: HTMLInputElement): void => {
    if (input.value !== "" && input.validity.valid) enter(input);
  };
  return (
    <input
      class="form-number"
      type="number"
      aria-label={props.title}
      min={least / scale}
      max={most / scale}
      value={Number(props.value) / scale}
      disabled={props.disabled}
      onInput={(event) => typed(event.currentTarget)}
      onChange={(event) => enter(event.currentTarget)}
    />
  );
}

export function NumberField(props: NumberProps): JSX.Element {
  const { length, least = 0, most = 9999 } = props.field;
  const step = length ? (least % 100 === 0 && most > 400 ? 100 : 50) : 1;
  return (
    <Show
      when={(most - least) / step <= 200}
      fallback={
        <div class="setting">
          <span class="setting-words">
            {props.title} <span class="hint">{props.field.help}</span>
          </span>
          <NumberInput {...props} />
        </div>
      }
    >
      <Stepper
        label={props.title}
        detail={props.field.help}
        value={Number(props.value)}
        min={least}
        max={most}
        step={step}
        format={length ? (value) => `${value / 100}"` : undefined}
        disabled={props.disabled}
        onChange={props.onChange}
      />
    </Show>
  );
}
