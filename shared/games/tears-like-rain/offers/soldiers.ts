// Steps 1 to 5: the soldiers move and shoot, and a rival saves.

import { at, without } from "#shared/engine/lists.ts";
import { capitalised, counted } from "#shared/engine/words.ts";
import { sightLine } from "#shared/skirmish/marks.ts";
import { drafting, giving } from "#shared/skirmish/offers.ts";
import { tiles } from "#shared/skirmish/parts.ts";
import { chanceToSave } from "../odds.ts";
import { rivalsOf } from "../rules/figures.ts";
import { saveBy } from "../rules/soldiers/saves.ts";
import { freshSoldiers, quarriesOf } from "../rules/soldiers/soldiers.ts";
import { nextTargets } from "../rules/villagers/shots.ts";
import { figureOf, idOf, villagerOf } from "../scene.ts";
import { nameOf } from "../text/names.ts";
import { withEvents } from "./events.ts";
import { closeUpOn, type Offering } from "./selection.ts";

export const soldierOffers: Offering<"pick-soldier"> = (asked, picked, step) => {
  const { open } = asked.view;
  const { left } = step;
  const fresh = freshSoldiers(open, step);
  const chosen = picked.order?.type === "advance" ? picked.order.soldiers : undefined;
  const soldiers = chosen ?? (asked.suggestion?.type === "advance" ? asked.suggestion.soldiers : []);
  const mine = soldiers.length === 1 ? "Move this soldier" : `Move these ${soldiers.length}`;
  const marked = left === fresh.length ? "Move them all" : `Move the ${left} marked`;
  const advice = open.flankers
    ? "You must use those who came round the flank."
    : "Tap to pick, or take the least dangerous.";
  return withEvents(asked, picked, {
    title: `Your go: move ${counted(left, "soldier")}`,
    hint: chosen ? `${chosen.length} of ${left} picked. The lines show their way.` : advice,
    order: { type: "advance", soldiers, ...(picked.pause && { pause: true }) },
    label: chosen ? mine : left === 1 ? "Move the marked one" : marked,
    selectable: fresh.map(idOf),
    selected: soldiers.map((id) => idOf(at(open.soldiers, id))),
    faded: step.moved.map((id) => idOf(at(open.soldiers, id))),
    focus: closeUpOn([...fresh, ...fresh.flatMap((soldier) => quarriesOf(open, soldier))]),
    tap({ token }) {
      const figure = figureOf(open, token);
      if (!figure || !("weapon" in figure)) return figure && drafting({ type: "pick", villager: figure.id });
      const kept = left === 1 && !chosen?.includes(figure.id) ? [] : (chosen ?? []);
      const ids = kept.includes(figure.id) ? without(kept, figure.id) : [...kept, figure.id];
      return {
        select: { ...picked, order: ids.length > 0 ? { type: "advance", soldiers: ids } : undefined },
      };
    },
  });
};

/** Two or more villagers are equally near a soldier. */
export const tieOffers: Offering<"pick-quarry" | "pick-target"> = ({ view, suggestion }, picked, step) => {
  const { open } = view;
  const moving = step.kind === "pick-quarry";
  const soldier = at(open.soldiers, moving ? step.soldier : at(step.shooters, 0));
  const among = moving ? quarriesOf(open, soldier) : nextTargets(view, step);
  const order = picked.order ?? suggestion;
  const chosen = among.find(({ id }) => order?.type === "target" && id === order.villager) ?? at(among, 0);
  return {
    title: "Your go: break the tie",
    hint: `${counted(among.length, "villager")} are equally near. Tap one.`,
    label: `${moving ? "Go for" : "Shoot at"} ${nameOf(chosen)}`,
    selectable: among.map(idOf),
    selected: [idOf(soldier)],
    threatened: [idOf(chosen)],
    marks: [sightLine(soldier.at, chosen.at)],
    focus: closeUpOn([soldier, ...among]),
    tap({ token }) {
      const villager = villagerOf(open, token);
      return villager && drafting({ type: "target", villager: villager.id });
    },
  };
};

export const saverOffers: Offering<"pick-saver"> = ({ view, names, suggestion }, _picked, { hits }) => {
  const { open, flow } = view;
  const villager = at(open.villagers, at(hits, 0));
  const usual = suggestion?.type === "saver" ? names[suggestion.seat] : "";
  const options = rivalsOf(open, view.seat).map((seat) => ({
    ...giving(names[seat] ?? "", { type: "saver", seat, all: false } as const),
    detail: saveBy(at(flow.policies, seat), open, villager),
  }));
  return {
    title: "Your go: choose who saves",
    hint: `${capitalised(nameOf(villager))} is hit. Their usual saves:`,
    label: `${usual} saves${hits.length > 1 ? " for every hit" : ""}`,
    above: [{ type: "options", label: "Who saves", style: "strip", options }],
    threatened: [idOf(villager)],
  };
};

/** The live window at which I choose the save. */
export const saveOffers: Offering<"save"> = (asked, _picked, step) => {
  const { open, flow, seat } = asked.view;
  const villager = at(open.villagers, step.villager);
  const usual = saveBy(at(flow.policies, seat), open, villager);
  const wound = usual === "normal";
  return {
    title: `Save for ${nameOf(villager)}`,
    hint: "If time runs out, your policy chooses.",
    label: `Take the ${usual} save`,
    buttons: [giving(wound ? "Wound save" : "Normal save", { type: "save", wound }, "dice")],
    above: [
      tiles(
        { value: chanceToSave(asked, villager, false), label: "to be unhurt", detail: "Normal save" },
        { value: chanceToSave(asked, villager, true), label: "to live, wounded", detail: "Wound save" },
      ),
    ],
    threatened: [idOf(villager)],
  };
};
