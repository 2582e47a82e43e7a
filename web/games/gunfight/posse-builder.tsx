import { For, Index, type JSX, Show } from "solid-js";
import { patch } from "#shared/engine/lists.ts";
import { capitalised } from "#shared/engine/words.ts";
import { SKILL } from "#shared/games/gunfight/rules/shooting.ts";
import { WEAPON_NAMES, WEAPONS } from "#shared/games/gunfight/rules/weapons.ts";
import {
  FEWEST_MEN,
  LONGEST_NAME,
  MOST_MEN,
  posseTrouble,
  recruitFor,
} from "#shared/games/gunfight/scenario/posses.ts";
import type { Character } from "#shared/games/gunfight/types.ts";
import {
  GRADE_NAMES,
  GRADES,
  guideRatings,
  HIGHEST_RATING,
  LOWEST_RATING,
  RATING_MEANINGS,
  RATING_NAMES,
  RATINGS,
} from "#shared/mechanics/control/ratings.ts";
import { formatInches } from "#shared/space/point.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { Choice } from "#web/ui/fields/choice.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { type MusterProps, Recruit, spent } from "./muster.tsx";

function CharacterForm(props: {
  character: Character;
  control: boolean;
  onChange(change: Partial<Character>): void;
}): JSX.Element {
  return (
    <>
      <input
        aria-label="Name"
        maxLength={LONGEST_NAME}
        value={props.character.name}
        onInput={({ currentTarget }) =>
          props.onChange({ name: currentTarget.value.replace(/\p{Cc}/gu, " ") })
        }
      />
      <Choice
        label="Grade"
        options={GRADES.map((value) => ({
          value,
          label: GRADE_NAMES[value],
          detail: `Hits on ${SKILL[value]}`,
        }))}
        value={props.character.grade}
        onChange={(grade) => {
          const { bravery } = props.character.ratings;
          props.onChange({ grade, ratings: { ...guideRatings(grade, "steady"), bravery } });
        }}
      />
      <Choice
        label="Gun"
        options={WEAPON_NAMES.map((value) => {
          const { shots, bands } = WEAPONS[value];
          return {
            value,
            label: capitalised(value),
            detail: `${shots} shots, ${formatInches(bands.at(-1)?.[0] ?? 0)}`,
          };
        })}
        value={props.character.weapon}
        onChange={(weapon) => props.onChange({ weapon })}
      />
      <For each={props.control ? RATINGS : []}>
        {(rating) => (
          <label class="gun-slider">
            <span>
              {RATING_NAMES[rating]} <small class="hint">% that he {RATING_MEANINGS[rating]}</small>
            </span>
            <input
              type="range"
              min={LOWEST_RATING}
              max={HIGHEST_RATING}
              value={props.character.ratings[rating]}
              onInput={({ currentTarget }) =>
                props.onChange({
                  ratings: { ...props.character.ratings, [rating]: currentTarget.valueAsNumber },
                })
              }
            />
            <b class="display" aria-hidden="true">
              {props.character.ratings[rating]}
            </b>
          </label>
        )}
      </For>
    </>
  );
}

export function PosseBuilder(props: MusterProps): JSX.Element {
  const { viewer, muster } = props;
  const trouble = (): string | undefined => posseTrouble(muster.posse(), viewer.scenario());
  const close = (): void => muster.setBuilding(false);
  return (
    <Dialog
      open={muster.building() && viewer.real().open.round === 0}
      title={`Your posse: ${spent(props)}`}
      onClose={close}
      actions={
        <>
          <Show when={trouble()}>{(why) => <Notice tone="problem">{why()}</Notice>}</Show>
          <Button variant="primary" disabled={trouble() !== undefined} onClick={close}>
            Done
          </Button>
        </>
      }
    >
      <div class="stack">
        <Index each={muster.posse()}>
          {(character, slot) => (
            <details class="card gun-form" name="recruit" open={slot === 0}>
              <summary class="row gun-recruit">
                <Recruit viewer={viewer} character={character()} slot={slot} />
              </summary>
              <div class="stack">
                <CharacterForm
                  character={character()}
                  control={viewer.scenario().control}
                  onChange={(change) => muster.setPosse(patch(muster.posse(), slot, change))}
                />
                <Button
                  variant="danger"
                  disabled={muster.posse().length <= FEWEST_MEN}
                  onClick={() => muster.setPosse(muster.posse().toSpliced(slot, 1))}
                >
                  Pay him off
                </Button>
              </div>
            </details>
          )}
        </Index>
        <Button
          icon="plus"
          disabled={muster.posse().length >= MOST_MEN}
          onClick={() => muster.setPosse([...muster.posse(), recruitFor(muster.posse(), viewer.seat() ?? 0)])}
        >
          Hire another man
        </Button>
      </div>
    </Dialog>
  );
}
