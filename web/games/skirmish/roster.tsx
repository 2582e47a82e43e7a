// Naming the characters of a real table, and setting the ratings that only this phone will know.
import { createSignal, For, type JSX, Show } from "solid-js";
import * as v from "valibot";
import { same } from "#shared/engine/same.ts";
import { counted } from "#shared/engine/words.ts";
import { rosterTrouble } from "#shared/games/skirmish/rules/set-up.ts";
import { MOST } from "#shared/games/skirmish/ruleset/limits.ts";
import type { Character, Skirmish } from "#shared/games/skirmish/types.ts";
import { ratingsSchema } from "#shared/mechanics/control/fields.ts";
import {
  GRADE_NAMES,
  GRADES,
  guideRatings,
  HIGHEST_RATING,
  LOWEST_RATING,
  RATING_MEANINGS,
  RATING_NAMES,
  RATINGS,
  type Ratings,
} from "#shared/mechanics/control/ratings.ts";
import { Folded } from "#web/forms/folded.tsx";
import { NumberInput } from "#web/forms/number-field.tsx";
import type { Controller } from "#web/play/controller.ts";
import { createEntered } from "#web/storage/entered.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { Choice } from "#web/ui/fields/choice.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Sheet } from "#web/ui/sheet.tsx";
import type { Viewer } from "#web/viewer/viewer.ts";
import "#web/forms/schema-form.css";

const AVERAGE = guideRatings("average", "steady");
const RATING = { type: "number", least: LOWEST_RATING, most: HIGHEST_RATING };

const gradeOf = (ratings: Ratings) => GRADES.find((grade) => same(guideRatings(grade, "steady"), ratings));

function RatingsOf(props: { character: Character; onChange(ratings: Ratings): void }): JSX.Element {
  const grade = () => gradeOf(props.character.ratings);
  return (
    <Folded
      class="form-item"
      faulty={false}
      summary={`${props.character.name}: ${grade() ? GRADE_NAMES[grade() ?? "average"] : "own ratings"}`}
    >
      <Choice
        label="Grade"
        options={GRADES.map((value) => ({ value, label: GRADE_NAMES[value] }))}
        value={grade()}
        onChange={(chosen) => chosen && props.onChange(guideRatings(chosen, "steady"))}
      />
      <For each={RATINGS}>
        {(rating) => (
          <div class="setting">
            <span class="setting-words">
              {RATING_NAMES[rating]} <span class="hint">The % chance that he {RATING_MEANINGS[rating]}</span>
            </span>
            <NumberInput
              field={RATING}
              title={RATING_NAMES[rating]}
              value={props.character.ratings[rating]}
              onChange={(value) => props.onChange({ ...props.character.ratings, [rating]: value })}
            />
          </div>
        )}
      </For>
    </Folded>
  );
}

export function RosterSheet(props: { viewer: Viewer<Skirmish>; controller: Controller }): JSX.Element {
  const { viewer, controller } = props;
  // Ratings are kept by place in the list, so that correcting a name does not lose them.
  const [entered, enter] = createEntered({
    name: () => `roster.${viewer.seat()}`,
    schema: v.object({ text: v.string(), ratings: v.record(v.string(), ratingsSchema) }),
    usual: () => ({ text: "", ratings: {} as Record<string, Ratings> }),
  });
  const [rating, setRating] = createSignal(false);
  const names = (): string[] =>
    entered()
      .text.split(/[\n\t,;]/)
      .flatMap((name) => name.trim() || []);
  const characterAt = (nth: number): Character => ({
    name: names()[nth] ?? "",
    ratings: entered().ratings[nth] ?? AVERAGE,
  });
  const characters = (): Character[] => names().map((_, nth) => characterAt(nth));
  function trouble(): string | undefined {
    if (names().length > MOST.roster)
      return `That is ${names().length} characters, and the limit is ${MOST.roster}.`;
    if (names().some(({ length }) => length > MOST.name))
      return `A name can have ${MOST.name} letters at most.`;
    return names().length > 0 ? rosterTrouble(characters()) : undefined;
  }
  const order = (): Skirmish["order"] => ({ type: "roster", characters: characters() });
  const unready = (): boolean => names().length === 0 || Boolean(trouble());
  return (
    <Sheet
      title="Name your characters"
      hint="Type or paste them, a line each or with commas."
      actions={
        <>
          <Show when={viewer.scenario().nerve.control}>
            <Button variant="stacked" icon="settings" disabled={unready()} onClick={() => setRating(true)}>
              Ratings
            </Button>
          </Show>
          <Button
            variant="primary"
            disabled={unready()}
            aria-busy={controller.giving()}
            onClick={() => controller.take({ order: order() })}
          >
            {unready() ? "Ready" : `Ready with ${counted(names().length, "character")}`}
          </Button>
        </>
      }
    >
      <textarea
        aria-label="Your characters"
        rows="4"
        value={entered().text}
        onInput={(event) => enter({ ...entered(), text: event.currentTarget.value })}
      />
      <Show when={trouble()}>{(why) => <Notice tone="problem">{why()}</Notice>}</Show>
      <Dialog open={rating()} title="Secret ratings" onClose={() => setRating(false)}>
        <For each={[...names().keys()]}>
          {(nth) => (
            <RatingsOf
              character={characterAt(nth)}
              onChange={(ratings) =>
                enter({ ...entered(), ratings: { ...entered().ratings, [nth]: ratings } })
              }
            />
          )}
        </For>
      </Dialog>
    </Sheet>
  );
}
