// What the activation systems need to know of this game.
import { Refusal } from "#shared/engine/refusal.ts";
import { type Activation, activationOf } from "#shared/mechanics/activation/activation.ts";
import type { Host } from "#shared/mechanics/activation/types.ts";
import { isDead } from "#shared/mechanics/control/nerves.ts";
import { bestOption, rankedOptions } from "../bot/options.ts";
import { actionInWords } from "../text/words.ts";
import type { Gunfight, Man } from "../types.ts";
import { checkAction } from "./actions.ts";
import { tryToRise } from "./control/intent.ts";
import { checkEnd, endRound } from "./ending.ts";
import { isUp, posseOf, secretsOf } from "./figures.ts";
import { playPhase } from "./phase.ts";
import { targetsOf } from "./shooting.ts";
import { declareDead } from "./wounds.ts";

export const host: Host<Gunfight, Man> = {
  noun: { one: "man", many: "men" },
  units: (open) => open.men,
  isOut: (man) => man.stance === "out",
  refusal(table, man, action) {
    const checked = checkAction(table, man, action);
    return checked instanceof Refusal ? checked : undefined;
  },
  options: rankedOptions,
  best: bestOption,
  describe: actionInWords,
  perform: playPhase,
  endRound,
  hasAShot: (view) =>
    posseOf(view.open, view.seat).some((man) => isUp(man) && targetsOf(view, man).some(isUp)),
  isUp,
  rises(play, man) {
    if (tryToRise(play, man)) return true;
    play.emit({ type: "idled", who: man.id });
    checkEnd(play);
    return false;
  },
  flipPolicy: ({ flipped }) => flipped,
  isSecretlyDead: (view, man) => isDead(secretsOf(view.own, man).nerves),
  declareDead,
};

export const activation: Activation<Gunfight> = activationOf(host);
