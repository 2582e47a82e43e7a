// The control rules' part of a scenario, and of a character.

import * as v from "valibot";
import { type Field, toggle } from "#shared/engine/scenario/fields.ts";
import { integer } from "#shared/skirmish/schemas.ts";
import { HOUSE_LIMITS, type Limits, NO_LIMITS } from "./nerves.ts";
import { HIGHEST_RATING, LOWEST_RATING, RATINGS, type Ratings } from "./ratings.ts";

export const controlField: Field<boolean> = toggle(true, {
  title: "Control rules",
  help: "Men are tested, and do not always obey.",
});

type Option = "limitPhases" | "limitLying" | "steadyAim" | "panicOnce" | "wary";

export const controlOptions: Readonly<Record<Option, Field<boolean>>> = {
  limitPhases: toggle(true, {
    title: "Limit surprise and dying",
    help: "A house rule. Surprise costs five phases at most, and a dead man stands for three.",
  }),
  limitLying: toggle(true, { title: "Limit lying stunned", help: "A house rule. Five phases at most." }),
  steadyAim: toggle(true, {
    title: "One Firing test for each target",
    help: "A house rule. Off, every shot takes one.",
  }),
  panicOnce: toggle(true, {
    title: "One Panic test for each man nearby",
    help: "A house rule. Off, he tests in every phase.",
  }),
  wary: toggle(false, {
    title: "Fear of the unseen",
    help: "A man tests Bravery to move towards enemies that he has yet to see, too.",
  }),
};

export function limitsOf({ limitPhases, limitLying, steadyAim }: Readonly<Record<Option, boolean>>): Limits {
  const { startled, dying } = limitPhases ? HOUSE_LIMITS : NO_LIMITS;
  return { startled, dying, lain: (limitLying ? HOUSE_LIMITS : NO_LIMITS).lain, steadyAim };
}

export const ratingsSchema: v.GenericSchema<unknown, Ratings> = v.strictObject(
  v.entriesFromList([...RATINGS], integer(LOWEST_RATING, HIGHEST_RATING)),
);
