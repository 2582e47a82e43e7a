import * as v from "valibot";
import { oneOf, toggle, whole } from "#shared/engine/fields.ts";

export interface Settings {
  /** Hours allowed for a go, or 0 at a live table. */
  hours: number;
  dice: "phone" | "room";
  /** The stand-in plays for a late player without being called. */
  autoStandIn: boolean;
  /** Seconds that a live window stays open. */
  countdown: number;
}

export const SettingsSchema: v.GenericSchema<unknown, Settings> = v.object({
  hours: whole(0, [0, 168], { title: "Hours for a go" }),
  dice: oneOf(
    "phone",
    { phone: "Phone dice", room: "Room dice" },
    {
      title: "Dice",
      help: "Phone dice work with no signal, but a determined player could foresee their own. Room dice need signal for every roll.",
    },
  ),
  autoStandIn: toggle(false, {
    title: "Automatic stand-in",
    help: "A bot takes a late player's go without anyone asking.",
  }),
  countdown: whole(10, [3, 120], { title: "Seconds to react" }),
});

const LIVE_DEADLINE = 3 * 60_000;

/** How long a player has, in milliseconds. */
export const allowance = ({ hours }: Settings): number => (hours === 0 ? LIVE_DEADLINE : hours * 3_600_000);
