// The fields of a ruleset that a plain form cannot edit.
import { Index, type JSX } from "solid-js";
import { type Path, valueAt } from "#shared/engine/scenario/fields.ts";
import { renaming } from "#shared/games/skirmish/editor/edits.ts";
import type { Named } from "#shared/games/skirmish/ruleset/fields.ts";
import { MOST } from "#shared/games/skirmish/ruleset/limits.ts";
import { Button } from "#web/ui/button.tsx";
import { toast } from "#web/ui/toast.tsx";
import type { Editing } from "./editing.ts";

type ControlProps = { editing: Editing; path: Path };

/** A name takes hold when its box is left, since every use of it changes too. */
export function NameField(props: ControlProps): JSX.Element {
  const { ruleset, apply } = props.editing;
  const name = (): string => String(valueAt(ruleset(), props.path) ?? "");
  function rename(input: HTMLInputElement): void {
    const edits = renaming(ruleset(), props.path[0] as Named, Number(props.path[1]), input.value);
    if (typeof edits === "string") toast(edits, "problem");
    else apply(edits);
    input.value = name();
  }
  return (
    <label class="setting">
      <span class="setting-words">Name</span>
      <input value={name()} maxlength={MOST.name} onChange={(event) => rename(event.currentTarget)} />
    </label>
  );
}

export function ArmsField(props: ControlProps): JSX.Element {
  const { ruleset, set } = props.editing;
  const held = (): string[] => (valueAt(ruleset(), props.path) ?? []) as string[];
  const offered = (): string[] => [...new Set([...ruleset().weapons.map(({ name }) => name), ...held()])];
  function toggle(name: string): void {
    if (held().includes(name))
      set(
        props.path,
        held().filter((other) => other !== name),
      );
    else if (held().length < MOST.arms) set(props.path, [...held(), name]);
    else toast(`A profile can have ${MOST.arms} weapons at most.`, "problem");
  }
  return (
    <fieldset class="form-group">
      <legend>Weapons</legend>
      <div class="ruleset-arms">
        <Index each={offered()}>
          {(name) => (
            <Button aria-pressed={held().includes(name())} onClick={() => toggle(name())}>
              {name()}
            </Button>
          )}
        </Index>
      </div>
    </fieldset>
  );
}
