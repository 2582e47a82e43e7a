import * as v from "valibot";
import { oneOf, toggle, whole } from "#shared/engine/scenario/fields.ts";

export interface Settings {
  /** Hours allowed for a go, or 0 at a live table. */
  hours: number;
  /** "room" is fair dice, and "phone" is dice on trust. */
  dice: "phone" | "room";
  /** Nobody's time ever runs out. */
  noLimit: boolean;
  /** The stand-in plays for a late player without being called. */
  autoStandIn: boolean;
  /** Seconds that a live window stays open. */
  countdown: number;
}

export const SettingsSchema: v.GenericSchema<unknown, Settings> = v.object({
  hours: whole(0, [0, 168], { title: "Hours for a go" }),
  dice: oneOf(
    "room",
    { room: "Fair dice", phone: "Dice on trust" },
    {
      title: "Dice",
      help: "Nobody can foresee fair dice, and with no signal you plan your go. Dice on trust roll with no signal, but a player could foresee their own.",
    },
  ),
  noLimit: toggle(false, {
    title: "No time limit",
    help: "Nobody's time runs out, so no stand-in can be called.",
  }),
  autoStandIn: toggle(false, {
    title: "Automatic stand-in",
    help: "A bot takes a late player's go without anyone asking.",
  }),
  countdown: whole(10, [3, 120], { title: "Seconds to react" }),
});

export const LIVE_DEADLINE = 3 * 60_000;

/** How long a player has, in milliseconds. */
export const allowance = ({ hours }: Settings): number => (hours === 0 ? LIVE_DEADLINE : hours * 3_600_000);
