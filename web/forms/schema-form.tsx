import { type Component, createMemo, createSignal, For, type JSX, Match, Show, Switch } from "solid-js";
import * as v from "valibot";
import type { Problem } from "#shared/engine/game.ts";
import { type FormField, fieldOf, isInUse, titleOf, wordsFor } from "#shared/engine/scenario/field-of.ts";
import { type Path, valueAt } from "#shared/engine/scenario/fields.ts";
import { capitalised } from "#shared/engine/words.ts";
import { Button } from "#web/ui/button.tsx";
import { Choice } from "#web/ui/fields/choice.tsx";
import { Switch as Toggle } from "#web/ui/fields/switch.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Folded, hasProblem } from "./folded.tsx";
import { NumberField } from "./number-field.tsx";
import { SelectField } from "./select-field.tsx";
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
  /** What a schema cannot say, for a scenario whose parts have names. */
  own?: {
    /** The names in these lists. */
    names(lists: readonly string[]): string[];
    /** An item of a list, as one line. */
    summary(item: Path): string | undefined;
    /** What draws a field, where the usual control will not do. */
    control(path: Path): Component<{ path: Path }> | undefined;
  };
}

type FieldProps = FormProps & { path: Path };

function ListField(props: FieldProps & { field: FormField; title: string; item: object }): JSX.Element {
  const items = (): readonly unknown[] => (Array.isArray(props.value) ? props.value : []);
  const usual = (): object => v.getDefaults(props.item as v.ObjectSchema<v.ObjectEntries, undefined>);
  const keys = createMemo(() => props.lists?.keys(props.path) ?? []);
  const [added, setAdded] = createSignal<string>();
  const noun = fieldOf(props.item).title?.toLowerCase();
  function add(): void {
    props.lists?.append(props.path, usual());
    setAdded(keys().at(-1));
  }
  return (
    <fieldset class="form-group">
      <legend class="display">{props.title}</legend>
      <p class="hint">{props.field.help}</p>
      {/* By key, so that an open line stays the same line when someone else removes one above it. */}
      <For each={keys()}>
        {(key, index) => {
          const path = (): Path => [...props.path, index()];
          const item = (): unknown => items()[index()];
          return (
            <Folded
              class="form-item"
              open={added() === key}
              faulty={hasProblem(props.problems, path())}
              summary={
                (item() !== undefined && props.own?.summary(path())) ||
                `${index() + 1}. ${wordsFor(props.item, item() ?? {})}`
              }
            >
              <Field {...props} schema={props.item} path={path()} value={item()} />
              <Button
                variant="danger"
                icon="trash"
                disabled={props.disabled}
                onClick={() => props.lists?.remove(path())}
              >
                Remove {noun ?? "line"} {index() + 1}
              </Button>
            </Folded>
          );
        }}
      </For>
      <Button
        variant="quiet"
        icon="plus"
        disabled={props.disabled || items().length >= (props.field.most ?? 99)}
        onClick={add}
      >
        Add to {props.title.toLowerCase()}
      </Button>
    </fieldset>
  );
}

/** More choices than this would fill the screen, so they go in a menu. */
const MOST_SHOWN = 6;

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
  const Own = props.own?.control(props.path);
  return (
    <Show when={!field.map}>
      <Switch>
        <Match when={Own}>{Own && <Own path={props.path} />}</Match>
        <Match when={field.refers}>
          {(lists) => (
            <SelectField
              title={title}
              help={field.help}
              value={props.value}
              options={[...(field.none ? [""] : []), ...(props.own?.names(lists()) ?? [])].map((value) => ({
                value,
                label: value || `${field.none}`,
              }))}
              onChange={change}
            />
          )}
        </Match>
        <Match when={options.length > MOST_SHOWN || (props.own && options.length > 3)}>
          <SelectField
            title={title}
            help={field.help}
            value={props.value}
            options={options}
            disabled={props.disabled}
            onChange={change}
          />
        </Match>
        <Match when={field.long}>
          <label class="form-choice">
            <span class="setting-words">
              {title} <span class="hint">{field.help}</span>
            </span>
            <textarea
              rows="3"
              value={String(props.value ?? "")}
              maxlength={field.most}
              onInput={(event) => change(event.currentTarget.value)}
            />
          </label>
        </Match>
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
          <NumberField
            field={field}
            title={title}
            value={props.value}
            disabled={props.disabled}
            onChange={change}
          />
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
                  <Show when={isInUse(fieldOf(schema), props.value)}>
                    {" "}
                    <Field
                      {...props}
                      schema={schema}
                      disabled={props.disabled || props.isLocked?.([...props.path, key])}
                      path={[...props.path, key]}
                      value={(props.value as Record<string, unknown> | undefined)?.[key]}
                    />
                  </Show>
                )}
              </For>
            </fieldset>
          )}
        </Match>
      </Switch>
      <For each={problems()}>
        {({ text }) => <Notice tone="problem">{props.own ? text.replace(/^.*?: /, "") : text}</Notice>}
      </For>
    </Show>
  );
}

/** A form drawn from a schema. It holds no state: each change goes to `onChange`. */
export function SchemaForm(props: FormProps): JSX.Element {
  return <Field {...props} path={[]} />;
}

/** One field of such a form, by its key. */
export function SchemaField(props: FormProps & { name: string }): JSX.Element {
  const schema = fieldOf(props.schema).entries?.[props.name] ?? {};
  return (
    <Show when={isInUse(fieldOf(schema), props.value)}>
      <Field {...props} schema={schema} path={[props.name]} value={valueAt(props.value, [props.name])} />
    </Show>
  );
}
