// Steps 3 to 5: a rival saves for each villager who was hit.

import { at } from "#shared/engine/lists.ts";
import { refuse } from "#shared/engine/refusal.ts";
import type { Play, Rules } from "#shared/engine/steps.ts";
import type { Choice } from "#shared/engine/types.ts";
import { percent } from "#shared/engine/words.ts";
import { chanceOfAtLeast } from "#shared/skirmish/dice-totals.ts";
import { playerName } from "#shared/skirmish/narration.ts";
import { describe, nameOf } from "../../text/names.ts";
import type { Open, Tears, Villager } from "../../types.ts";
import { finishIfOver } from "../ending.ts";
import { activeSeat, kindOf, rivalsOf } from "../figures.ts";
import type { Policy } from "../specials/policy.ts";
import { inCover } from "../terrain.ts";

export const SAVES = {
  normal: { open: { check: "save-open", needs: 5 }, cover: { check: "save-cover", needs: 4 } },
  wound: { open: { check: "wound-save-open", needs: 4 }, cover: { check: "wound-save-cover", needs: 3 } },
} as const;

const shelterOf = (open: Open, { at }: Pick<Villager, "at">): "open" | "cover" =>
  inCover(open.terrain, at) ? "cover" : "open";

/** The save that a policy takes for this villager, where it stands. */
export const saveBy = (policy: Policy, open: Open, villager: Villager): keyof typeof SAVES =>
  policy[kindOf(villager)][shelterOf(open, villager)];

function harm(play: Play<Tears>, type: "villager-wounded" | "villager-killed", villager: number): void {
  play.emit({ type, villager });
  finishIfOver(play);
}

export const saveRules: Rules<Tears, "saves" | "pick-saver" | "save"> = {
  saves: {
    run(play, step) {
      const [villager, ...hits] = step.hits;
      if (villager === undefined) return;
      const { status } = at(play.open.villagers, villager);
      if (status === "wounded") harm(play, "villager-killed", villager);
      if (status === "standing") {
        const rivals = rivalsOf(play.open, activeSeat(play.open));
        const saver = rivals.length === 1 ? rivals[0] : step.saver;
        if (saver === undefined) return play.next({ kind: "pick-saver", hits: step.hits });
        play.next({ kind: "save", villager, saver });
      }
      play.next({ ...step, hits });
    },
  },

  "pick-saver": {
    who: (open) => [activeSeat(open)],
    ask: ({ open }, { hits }) => `Choose who saves for ${nameOf(at(open.villagers, at(hits, 0)))}`,
    choices({ open, flow, seat }, { hits }, names) {
      const villager = at(open.villagers, at(hits, 0));
      return rivalsOf(open, seat).flatMap((rival): Choice<Tears>[] => {
        const save = saveBy(at(flow.policies, rival), open, villager);
        const name = playerName(names ?? [], rival);
        const label = `${name}, who usually takes the ${save} save`;
        const one: Choice<Tears> = { label, order: { type: "saver", seat: rival, all: false } };
        if (hits.length === 1) return [one];
        return [one, { label: `${name}, for every hit`, order: { type: "saver", seat: rival, all: true } }];
      });
    },
    take(play, { hits }, order, seat) {
      if (order.type !== "saver" || order.seat === seat || order.seat >= play.seats) {
        refuse("saves", "Choose another player to save for the villager who was hit.");
      }
      if (order.all) return play.next({ kind: "saves", hits, saver: order.seat });
      play.next(
        { kind: "save", villager: at(hits, 0), saver: order.seat },
        { kind: "saves", hits: hits.slice(1) },
      );
    },
  },

  save: {
    rivals: (_open, { saver }) => [saver],
    ask: ({ open }, { villager }) => `Save for ${describe(open, at(open.villagers, villager))}`,
    choices({ open }, { villager }) {
      const shelter = shelterOf(open, at(open.villagers, villager));
      const odds = (save: keyof typeof SAVES): string => percent(chanceOfAtLeast(SAVES[save][shelter].needs));
      return [
        { label: `Normal save: ${odds("normal")} to be unhurt`, order: { type: "save", wound: false } },
        { label: `Wound save: ${odds("wound")} to live, wounded`, order: { type: "save", wound: true } },
      ];
    },
    byPolicy: (open, { villager }, policy) => ({
      type: "save",
      wound: saveBy(policy, open, at(open.villagers, villager)) === "wound",
    }),
    resolve(play, { villager, saver }, answers) {
      const wound = answers.some(({ order }) => order.type === "save" && order.wound);
      const shelter = shelterOf(play.open, at(play.open.villagers, villager));
      const { check, needs } = SAVES[wound ? "wound" : "normal"][shelter];
      play.emit({ type: "save-chosen", seat: saver, villager, wound });
      const { passed } = play.test({ check, subject: villager, needs: { atLeast: needs } });
      if (!passed) harm(play, "villager-killed", villager);
      else if (wound) harm(play, "villager-wounded", villager);
      else play.emit({ type: "villager-unhurt", villager });
    },
  },
};
