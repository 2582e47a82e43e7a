import { createSignal, Index, type JSX, Show } from "solid-js";
import { type FormField, fieldsAlong } from "#shared/engine/scenario/field-of.ts";
import { pasteProfiles } from "#shared/games/skirmish/editor/pasting.ts";
import { HIGHEST_STAT } from "#shared/games/skirmish/ruleset/forces.ts";
import { statOf } from "#shared/games/skirmish/ruleset/lookup.ts";
import { type Profile, rulesetSchema } from "#shared/games/skirmish/ruleset/schema.ts";
import { NumberInput } from "#web/forms/number-field.tsx";
import { reachableIfScrolling } from "#web/ui/behaviour/scrolling.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { toast } from "#web/ui/toast.tsx";
import type { Editing } from "./editing.ts";

/** The fields of a profile that the table edits, besides its stats. */
export const COLUMNS = ["cost", "move", "wounds"] as const;

const STAT: FormField = { type: "number", least: 0, most: HIGHEST_STAT };
const FIELDS = COLUMNS.map((key) => ({
  key,
  field: fieldsAlong(rulesetSchema, ["profiles", 0, key]).at(-1) ?? STAT,
}));
const EXAMPLE = "Name\tMove\tShoot\tCost\tWeapons\nPirate\t6\t4+\t10\tPistol, Cutlass";

function Pasting(props: { editing: Editing }): JSX.Element {
  const [open, setOpen] = createSignal(false);
  const [text, setText] = createSignal("");
  const [why, setWhy] = createSignal<string>();
  function paste(): void {
    const { edits, words } = pasteProfiles(props.editing.ruleset(), text());
    setWhy(edits.length === 0 ? words : undefined);
    if (why()) return;
    props.editing.apply(edits);
    setOpen(false);
    setText("");
    toast(words);
  }
  return (
    <>
      <Button variant="quiet" icon="copy" onClick={() => setOpen(true)}>
        Paste from a spreadsheet
      </Button>
      <Dialog open={open()} title="Paste profiles" onClose={() => setOpen(false)}>
        <div class="stack">
          <p class="hint">
            The first row names the columns. Any but Name, Move, Wounds, Cost, Weapons, Icon, Leader, Grade
            and Bravery is a stat.
          </p>
          <textarea
            aria-label="Cells"
            rows="6"
            placeholder={EXAMPLE}
            value={text()}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <Show when={why()}>{(words) => <Notice tone="problem">{words()}</Notice>}</Show>
          <Button variant="primary" onClick={paste}>
            Add these profiles
          </Button>
        </div>
      </Dialog>
    </>
  );
}

/** Every profile's numbers, a row each. */
export function StatTable(props: { editing: Editing }): JSX.Element {
  const { ruleset, set } = props.editing;
  const Row = (row: { profile: Profile; index: number }): JSX.Element => (
    <tr>
      <th scope="row">{row.profile.name}</th>
      {FIELDS.map(({ key, field }) => (
        <td>
          <NumberInput
            field={field}
            title={`${row.profile.name}'s ${key}`}
            value={row.profile[key]}
            onChange={(value) => set(["profiles", row.index, key], value)}
          />
        </td>
      ))}
      <Index each={ruleset().stats}>
        {(stat) => (
          <td>
            <NumberInput
              field={STAT}
              title={`${row.profile.name}'s ${stat().name}`}
              value={statOf(ruleset(), row.profile, stat().name)}
              onChange={(value) => set(["profiles", row.index, "stats", stat().name], value)}
            />
          </td>
        )}
      </Index>
    </tr>
  );
  return (
    <>
      <div class="ruleset-table" ref={reachableIfScrolling}>
        <table aria-label="Stat lines">
          <thead>
            <tr>
              <Index
                each={[
                  "Profile",
                  ...FIELDS.map(({ field }) => field.title),
                  ...ruleset().stats.map(({ name }) => name),
                ]}
              >
                {(heading) => <th scope="col">{heading()}</th>}
              </Index>
            </tr>
          </thead>
          <tbody>
            <Index each={ruleset().profiles}>
              {(profile, index) => <Row profile={profile()} index={index} />}
            </Index>
          </tbody>
        </table>
      </div>
      <Pasting editing={props.editing} />
    </>
  );
}
