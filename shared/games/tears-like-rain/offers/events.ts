// Attempting a special event, in one's own go or at a window in a rival's.
import { keysOf } from "#shared/engine/lists.ts";
import { type Asked, CLEAR, drafting, giving, type Offer, selecting } from "#shared/skirmish/offers.ts";
import { chanceOfEvent } from "../odds.ts";
import { activeSeat } from "../rules/figures.ts";
import { fittestHelper } from "../rules/specials/reactions.ts";
import { type Attempt, SPECIAL, whyNotAttempt } from "../rules/specials/specials.ts";
import { MOMENTS } from "../rules/specials/windows.ts";
import { idOf, villagerOf } from "../scene.ts";
import { nameOf } from "../text/names.ts";
import type { Tears, Villager } from "../types.ts";
import { closeUpOn, type Offering, type Picked, type TearsOffers } from "./selection.ts";

const strengthOn = ({ id }: Villager): Attempt => ({ type: "attempt", special: "strength", villager: id });

const strengthenable = ({ view: { open, seat } }: Asked<Tears>): Villager[] =>
  open.villagers.filter((one) => !whyNotAttempt(open, seat, strengthOn(one)));

/** Desperate Strength is drafted first, since it needs a villager. */
export function strengthOffers(asked: Asked<Tears>, chosen: Villager): TearsOffers {
  const { open, seat } = asked.view;
  const able = strengthenable(asked);
  return {
    title: SPECIAL.strength.name,
    hint: `For ${nameOf(chosen)}. Tap another to change.`,
    label: "Make the attempt",
    buttons: [{ ...CLEAR, label: "Back", icon: "back" }],
    selectable: able.map(idOf),
    selected: [idOf(chosen)],
    focus: closeUpOn(able),
    tap({ token }) {
      const villager = villagerOf(open, token);
      return villager && (whyNotAttempt(open, seat, strengthOn(villager)) ?? drafting(strengthOn(villager)));
    },
  };
}

function eventsOf(asked: Asked<Tears>): Offer<Tears, Picked>[] {
  const { view, step } = asked;
  const moment = step.kind === "window" ? step.moment : undefined;
  const first = fittestHelper(view.open) ?? strengthenable(asked)[0];
  return keysOf(SPECIAL).flatMap((special): Offer<Tears, Picked>[] => {
    const { name: label, effect: detail } = SPECIAL[special];
    const order: Attempt = special === "strength" && first ? strengthOn(first) : { type: "attempt", special };
    const refusal = whyNotAttempt(view.open, view.seat, order, moment);
    if (refusal) return moment ? [] : [{ label, does: refusal }];
    const does = special === "strength" ? drafting(order) : { order };
    return [{ label, detail, chance: chanceOfEvent(asked, order), does }];
  });
}

/** Adds the Event button and its dialog to a decision, while this turn's attempt is unspent. */
export function withEvents(asked: Asked<Tears>, picked: Picked, offers: TearsOffers): TearsOffers {
  if (asked.view.open.tried.includes(asked.view.seat)) return offers;
  const button = selecting("Event", { ...picked, listing: true }, { glyph: "rain" });
  const buttons = [...(offers.buttons ?? []), button];
  if (!picked.listing) return { ...offers, buttons };
  const text = "One attempt a turn, spent even if it fails. For a rival's go, arm one under Standing orders.";
  const pause = {
    ...selecting("Ask me again before they shoot", { ...picked, pause: !picked.pause }),
    detail: "Once the last soldier has moved.",
    pressed: picked.pause,
  };
  const switches = asked.step.kind === "pick-soldier" ? [pause] : [];
  return {
    ...offers,
    buttons,
    dialog: {
      title: "Attempt an event",
      content: [
        { type: "text", text, style: "hint" },
        { type: "options", label: "Events", style: "list", options: eventsOf(asked) },
        { type: "options", label: "Pause", style: "switches", options: switches },
      ],
      closed: { ...picked, listing: false },
    },
  };
}

export const pauseOffers: Offering<"pause"> = (asked, picked, { before }) => {
  const onward = giving(before === "shots" ? "Go on" : "End my go", { type: "done" } as const, "check");
  const text = "To keep it for a rival's go, arm it under Standing orders.";
  return withEvents(asked, picked, {
    title: before === "shots" ? "Before the soldiers shoot" : "Your go: anything more?",
    hint: "You may still try an event this turn.",
    ...(asked.suggestion?.type === "attempt"
      ? { buttons: [onward] }
      : { label: onward.label, below: [{ type: "text", text, style: "advice" }] }),
  });
};

/** A countdown leaves no time for a dialog, so a window lists the events in its sheet. */
export const windowOffers: Offering<"window"> = (asked, _picked, { moment, beaten }) => ({
  title: beaten ? "You lost the roll-off" : `Break into ${asked.names[activeSeat(asked.view.open)]}'s go?`,
  hint: beaten ? "Attempt an event still, or withdraw and keep it." : `${MOMENTS[moment]}.`,
  label: beaten && "Withdraw",
  below: [{ type: "options", label: "Events", style: "pairs", options: eventsOf(asked) }],
});
