// A ruleset, a part at a time. The fields come from its schema, and each item reads as its rulebook puts it.
import { createSignal, For, type JSX, Show } from "solid-js";
import { valueAt } from "#shared/engine/scenario/fields.ts";
import { newItem, removing } from "#shared/games/skirmish/editor/edits.ts";
import { itemWords, PARTS, type RulesetPart } from "#shared/games/skirmish/editor/outline.ts";
import { isTaken } from "#shared/games/skirmish/ruleset/lookup.ts";
import { namesIn } from "#shared/games/skirmish/ruleset/references.ts";
import { isReal, type Ruleset, rulesetSchema } from "#shared/games/skirmish/ruleset/schema.ts";
import type { Drafting } from "#web/draft/drafting.ts";
import { Folded, hasProblem } from "#web/forms/folded.tsx";
import { type FormProps, SchemaField } from "#web/forms/schema-form.tsx";
import { ArmsField, NameField } from "./controls.tsx";
import type { Editing } from "./editing.ts";
import { Odds } from "./odds.tsx";
import { COLUMNS, StatTable } from "./stat-table.tsx";
import "./forms.css";

function controlsFor(editing: Editing): NonNullable<FormProps["own"]>["control"] {
  return (path) => {
    const [list, , key] = path;
    if (list === "tests" && path.length === 2)
      return isTaken(editing.ruleset(), path[1]) ? undefined : () => null;
    if (path.length !== 3 || typeof path[1] !== "number") return undefined;
    if (key === "name") return (props) => <NameField editing={editing} path={props.path} />;
    if (list !== "profiles") return undefined;
    if (key === "weapons") return (props) => <ArmsField editing={editing} path={props.path} />;
    const inTable = [...COLUMNS, "stats"].includes(String(key));
    const unused = (key === "grade" || key === "bravery") && !editing.ruleset().nerve.control;
    return inTable || unused ? () => null : undefined;
  };
}

export default function Forms(props: { drafting: Drafting }): JSX.Element {
  const { drafting } = props;
  const { editor } = drafting;
  const ruleset = drafting.scenario as () => Ruleset;
  const editing: Editing = {
    ruleset,
    set: (path, value) => editor.edit(path, value),
    apply: (edits) => editor.apply(edits),
  };
  const [opened, open] = createSignal<RulesetPart>();
  const lists: FormProps["lists"] = {
    keys: (list) => editor.keys(list),
    append: (list) => editor.append(list, newItem(ruleset(), list)),
    remove: (item) => editor.apply(removing(ruleset(), item)),
  };
  const own: FormProps["own"] = {
    names: (named) => namesIn(ruleset(), named),
    summary: (item) => (valueAt(ruleset(), item) === undefined ? undefined : itemWords(ruleset(), item)),
    control: controlsFor(editing),
  };
  const isFaulty = ({ fields }: RulesetPart): boolean =>
    fields.some((field) => hasProblem(drafting.problems(), [field]));
  const parts = (): RulesetPart[] =>
    PARTS.filter((part) => part.real || !isReal(ruleset()) || isFaulty(part));
  return (
    <>
      <main class="page">
        <div class="page-body ruleset-parts">
          <For each={parts()}>
            {(part) => (
              <Folded
                class="card ruleset-part"
                open={opened() === part}
                onToggle={(isOpen) => (isOpen ? open(part) : opened() === part && open())}
                faulty={isFaulty(part)}
                summary={
                  <>
                    <b class="display">{part.title}</b> <span class="hint">{part.words(ruleset())}</span>
                  </>
                }
              >
                <Show when={part.fields.includes("profiles")}>
                  <StatTable editing={editing} />
                </Show>
                <For each={part.fields}>
                  {(name) => (
                    <SchemaField
                      name={name}
                      schema={rulesetSchema}
                      value={drafting.values()}
                      problems={drafting.problems()}
                      lists={lists}
                      own={own}
                      onChange={editing.set}
                    />
                  )}
                </For>
              </Folded>
            )}
          </For>
        </div>
      </main>
      <Show when={opened()?.odds}>
        <Odds ruleset={ruleset} />
      </Show>
    </>
  );
}
