import * as v from "valibot";
import { oneOf, shortText, toggle } from "#shared/engine/scenario/fields.ts";
import { LIMITS } from "#shared/room/protocol/limits.ts";
import { persisted } from "./persisted.ts";

export interface Preferences {
  name: string;
  theme: "auto" | "light" | "dark";
  speed: "slow" | "usual" | "fast" | "instant";
  vibrate: boolean;
  sound: boolean;
  hints: boolean;
}

export const PreferencesSchema: v.GenericSchema<unknown, Preferences> = v.object({
  name: shortText("", LIMITS.name, { title: "My name", help: "For games that I start or join from now on." }),
  theme: oneOf("auto", { auto: "As the phone", light: "Light", dark: "Dark" }, { title: "Theme" }),
  speed: oneOf(
    "usual",
    { slow: "Slow", usual: "Usual", fast: "Fast", instant: "Instant" },
    { title: "Animation" },
  ),
  vibrate: toggle(false, { title: "Vibrate", help: "When my go comes." }),
  sound: toggle(false, { title: "Sound", help: "For dice, shots and my go." }),
  hints: toggle(true, { title: "Hints", help: "Explains each kind of decision the first time it comes up." }),
});

const [stored, store] = persisted("preferences", PreferencesSchema, v.parse(PreferencesSchema, {}));

export const preferences: () => Preferences = stored;
export const prefer = (change: Partial<Preferences>): void => store({ ...stored(), ...change });

/** The name that I sit down under before I have given one. */
export const UNNAMED = "Player 1";
export const ownName = (): string => stored().name.trim() || UNNAMED;
