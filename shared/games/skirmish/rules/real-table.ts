// A real table: the players move their own miniatures, and the phones run the control tests.
import { at } from "#shared/engine/lists.ts";
import { refuse } from "#shared/engine/refusal.ts";
import {
  closePhase,
  HOUSE_LIMITS,
  isDead,
  type Nerves,
  rattle,
  startle,
  suffer,
} from "#shared/mechanics/control/nerves.ts";
import { type Demands, testPhase } from "#shared/mechanics/control/phase.ts";
import type { Subject } from "#shared/mechanics/control/tests.ts";
import { isReal } from "../ruleset/schema.ts";
import type { Action, Deed, Figure, Mishap, Play } from "../types.ts";
import { remember, subjectOf } from "./control.ts";
import { isFighting } from "./figures.ts";
import { leave } from "./harm.ts";

/** The app cannot tell one target from another, so every order to fire is tested. */
export const REAL_LIMITS = { ...HOUSE_LIMITS, steadyAim: false };

export const demandsOf = (deed: Deed): Demands => ({
  advances: deed === "advance",
  target: deed === "fire" ? 0 : null,
  task: deed === "simple" || deed === "difficult" ? { name: deed, difficulty: deed } : undefined,
});

const characterOf = (play: Play, figure: Figure): Subject =>
  subjectOf(play, figure, at(play.own(figure.seat).roster, figure.profile).ratings);

function settle(play: Play, figure: Figure, nerves: Nerves): void {
  remember(play, figure.id, { nerves });
  if (isDead(nerves)) leave(play, figure, "out");
}

export function doDeed(play: Play, figure: Figure, action: Action): void {
  const who = figure.id;
  const { deed, inCover } = action.type === "deed" ? action : ({ deed: "other", inCover: false } as const);
  if (!play.scenario.nerve.control) {
    play.emit({ type: "obeyed", who, deed });
    return;
  }
  const { change, failure } = testPhase(
    characterOf(play, figure),
    figure.memory,
    demandsOf(deed),
    inCover,
    REAL_LIMITS,
  );
  remember(play, who, change);
  play.emit(failure ? { type: "lapsed", who, failure } : { type: "obeyed", who, deed });
  settle(play, figure, closePhase(change.nerves ?? figure.memory.nerves, REAL_LIMITS));
}

function nervesAfter(play: Play, figure: Figure, mishap: Exclude<Mishap, "gone">): Nerves {
  const { nerves } = figure.memory;
  if (mishap === "fright") return rattle(nerves);
  if (mishap === "surprise") return startle(nerves);
  const tried = suffer(characterOf(play, figure), nerves, mishap);
  if (tried.failure) play.emit({ type: "lapsed", who: figure.id, failure: tried.failure });
  return tried.nerves;
}

/** Whoever is deciding tells the app what the dice on the table did, to anyone's character. */
export function report(play: Play, who: number, mishap: Mishap): void {
  const figure = play.open.figures[who];
  if (!isReal(play.scenario)) refuse("actions", "Only a real table needs to be told what happened.");
  if (!figure || !isFighting(figure)) refuse("reports", "That character is not in the fight.");
  play.emit({ type: "reported", who, mishap });
  const { control } = play.scenario.nerve;
  if (mishap === "gone" || (mishap === "dead" && !control)) leave(play, figure, "out");
  else if (control) settle(play, figure, nervesAfter(play, figure, mishap));
}
