// Why a man did not do as he was told. Only his owner reads these before the end.
import type { Line } from "#shared/engine/game.ts";
import { capitalised, counted, listed } from "#shared/engine/words.ts";
import { DISASTERS as BY_TEST, type Disaster, type Failure, type Lapse, type Severity } from "./tests.ts";

/** A word for the board, and a sentence that follows his name. */
const LAPSES: Readonly<Record<Lapse, readonly [tag: string, story: string]>> = {
  nothing: ["Won't fire", "stands with his finger on the trigger, and cannot make it move"],
  blaze: ["Blazes away", "loses his head and blazes away at the nearest enemy"],
  snap: ["Too hasty", "cannot wait, and snatches at the trigger"],
  "keep-aiming": ["Keeps aiming", "wants to be quite sure, and goes on aiming"],
  "wrong-target": ["Wrong target", "catches a movement from the corner of his eye, and swings round on it"],
  duck: ["Ducks", "thinks better of it and gets his head down"],
  freeze: ["Freezes", "presses himself against his cover and will not stir"],
  "drop-prone": ["Hits the dirt", "panics and throws himself flat"],
  flee: ["Panics", "has had enough, and bolts for cover"],
  stay: ["Won't advance", "looks at the open ground ahead, and stays where it is safe"],
  halt: ["Won't advance", "finds that his feet will not take him any nearer"],
  "seek-cover": ["Takes cover", "does not like the look of it, and makes for cover instead"],
  hesitate: ["Startled", "is caught by surprise, and only stares"],
  fall: ["Falls", "feels his legs give way"],
  lie: ["Still down", "does not come round"],
  fumble: ["Fumbles", "is all thumbs"],
  mistake: ["Mistaken", "comes in from the glare, and cannot tell friend from foe"],
};

const DISASTERS: Readonly<Record<Disaster, string>> = {
  jam: "gets grit in the works of his gun",
  drop: "feels his gun slip through his fingers",
  trip: "catches one spur in the other",
  collapse: "puts his weight on the wrong thing",
};

export const tagOf = ({ lapse, disaster }: Failure): string => (disaster ? "Disaster!" : LAPSES[lapse][0]);

export const storyOf = (name: string, { lapse, disaster }: Failure): string =>
  disaster ? `Disaster! ${name} ${DISASTERS[disaster]}.` : `${name} ${LAPSES[lapse][1]}.`;

export function woundsInWords(wounds: readonly Severity[]): string {
  if (wounds.includes("dead")) return "mortally wounded";
  const kinds = (["serious", "light"] as const).flatMap((kind) => {
    const count = wounds.filter((wound) => wound === kind).length;
    return count > 0 ? [counted(count, `${kind} wound`)] : [];
  });
  return kinds.length > 0 ? listed(kinds) : "unhurt";
}

export const CONTROL_CHECKS: Readonly<Record<string, Line>> = {
  ...Object.fromEntries(
    Object.keys(BY_TEST).map((test) => [test, { text: `${capitalised(test)} test`, rule: test }]),
  ),
  disaster: { text: "Which disaster", rule: "disaster" },
};
