import { createMemo, For, type JSX, Match, Show, Switch } from "solid-js";
import * as v from "valibot";
import type { Problem } from "#shared/engine/game.ts";
import { type FormField, fieldOf, titleOf, wordsFor } from "#shared/engine/scenario/field-of.ts";
import type { Path } from "#shared/engine/scenario/fields.ts";
import { capitalised } from "#shared/engine/words.ts";
import { Button } from "#web/ui/button.tsx";
import { Choice } from "#web/ui/fields/choice.tsx";
import { Stepper } from "#web/ui/fields/stepper.tsx";
import { Switch as Toggle } from "#web/ui/fields/switch.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { toast } from "#web/ui/toast.tsx";
import "./schema-form.css";

export interface FormProps {
  /** Any valibot schema. Those made with `shared/engine/scenario/fields.ts` carry their own wording. */
  schema: object;
  value: unknown;
  onChange(path: Path, value: unknown): void;
  problems?: readonly Problem[];
  disabled?: boolean;
  /** Picks out fields that are disabled though the form is not. */
  isLocked?(path: Path): boolean;
  /** The scenario has a map of its own, so the fields that shape the game's map do nothing. */
  drawn?: boolean;
  /** Without it, lists are left out. */
  lists?: { append(list: Path, item: object): void; remove(item: Path): void; keys(list: Path): string[] };
}

type FieldProps = FormProps & { path: Path };

function NumberField(props: FieldProps & { field: FormField; title: string }): JSX.Element {
  const { length, least = 0, most = 9999 } = props.field;
  const step = length ? (least % 100 === 0 && most > 400 ? 100 : 50) : 1;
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
    props.onChange(props.path, value);
  }
  /** A sound value counts as it is typed, so that a reload cannot lose it. */
  const typed = (input: HTMLInputElement): void => {
    if (input.value !== "" && input.validity.valid) enter(input);
  };
  return (
    <Show
      when={(most - least) / step <= 200}
      fallback={
        <label class="setting">
          <span class="setting-words">
            {props.title} <span class="hint">{props.field.help}</span>
          </span>
          <input
            class="form-number"
            type="number"
            min={least / scale}
            max={most / scale}
            value={Number(props.value) / scale}
            disabled={props.disabled}
            onInput={(event) => typed(event.currentTarget)}
            onChange={(event) => enter(event.currentTarget)}
          />
        </label>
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
        onChange={(value) => props.onChange(props.path, value)}
      />
    </Show>
  );
}

function ListField(props: FieldProps & { field: FormField; title: string; item: object }): JSX.Element {
  const items = (): readonly unknown[] => (Array.isArray(props.value) ? props.value : []);
  const usual = (): object => v.getDefaults(props.item as v.ObjectSchema<v.ObjectEntries, undefined>);
  return (
    <fieldset class="form-group">
      <legend class="display">{props.title}</legend>
      {/* By key, so that an open line stays the same line when someone else removes one above it. */}
      <For each={props.lists?.keys(props.path)}>
        {(_, index) => (
          <details class="form-item">
            <summary>
              {index() + 1}. {wordsFor(props.item, items()[index()] ?? {})}
            </summary>
            <Field {...props} schema={props.item} path={[...props.path, index()]} value={items()[index()]} />
            <Button
              variant="danger"
              icon="trash"
              disabled={props.disabled}
              onClick={() => props.lists?.remove([...props.path, index()])}
            >
              Remove line {index() + 1}
            </Button>
          </details>
        )}
      </For>
      <Button
        variant="quiet"
        icon="plus"
        disabled={props.disabled || items().length >= (props.field.most ?? 99)}
        onClick={() => props.lists?.append(props.path, usual())}
      >
        Add to {props.title.toLowerCase()}
      </Button>
    </fieldset>
  );
}

function Field(props: FieldProps): JSX.Element {
  const field = fieldOf(props.schema);
  const key = props.path.at(-1);
  const title = typeof key === "number" ? `Line ${key + 1}` : titleOf(field, key);
  const change = (value: unknown): void => props.onChange(props.path, value);
  const problems = createMemo(() => props.problems?.filter(({ path }) => path.join() === props.path.join()));
  const options =
    field.options?.map((value) => ({
      value,
      label: field.names?.[String(value)] ?? capitalised(String(value)),
    })) ?? [];
  return (
    <Show when={!field.map}>
      <Switch>
        <Match when={field.shapesMap && props.drawn}>
          <p class="setting">
            <span class="setting-words">
              {title}{" "}
              <span class="hint">
                Not used, since the map is drawn. “Game's map”, in the editor, goes back.
              </span>
            </span>
          </p>
        </Match>
        <Match when={field.type === "boolean"}>
          <Toggle
            label={title}
            detail={field.help}
            checked={props.value === true}
            disabled={props.disabled}
            onChange={change}
          />
        </Match>
        <Match when={field.type === "number"}>
          <NumberField {...props} field={field} title={title} />
        </Match>
        <Match when={field.type === "string"}>
          <label class="setting">
            <span class="setting-words">
              {title} <span class="hint">{field.help}</span>
            </span>
            <input
              value={String(props.value ?? "")}
              maxlength={field.most}
              disabled={props.disabled}
              onInput={(event) => change(event.currentTarget.value)}
            />
          </label>
        </Match>
        <Match when={field.type === "picklist"}>
          <div class="form-choice">
            <span class="setting-words">
              {title} <span class="hint">{field.help}</span>
            </span>
            <Choice
              label={title}
              options={options}
              value={props.value}
              list={options.some(({ label }) => label.length > 16)}
              disabled={props.disabled}
              onChange={change}
            />
          </div>
        </Match>
        <Match when={props.lists && field.item}>
          {(item) => <ListField {...props} field={field} title={title} item={item()} />}
        </Match>
        <Match when={field.entries}>
          {(entries) => (
            <fieldset class="form-group" classList={{ "form-inner": typeof key === "string" }}>
              <Show when={typeof key === "string"}>
                <legend class="display">{title}</legend>
                <p class="hint">{field.help}</p>
              </Show>
              <For each={Object.entries(entries())}>
                {([key, schema]) => (
                  <Field
                    {...props}
                    schema={schema}
                    disabled={props.disabled || props.isLocked?.([...props.path, key])}
                    path={[...props.path, key]}
                    value={(props.value as Record<string, unknown> | undefined)?.[key]}
                  />
                )}
              </For>
            </fieldset>
          )}
        </Match>
      </Switch>
      <For each={problems()}>{({ text }) => <Notice tone="problem">{text}</Notice>}</For>
    </Show>
  );
}

/** A form drawn from a schema. It holds no state: each change goes to `onChange`. */
export function SchemaForm(props: FormProps): JSX.Element {
  return <Field {...props} path={[]} />;
}
