// Attempting a special event: the dialog, and the choice of a villager for Desperate Strength.
import { createMemo, createSignal, For, type JSX, Show } from "solid-js";
import { percent } from "#shared/engine/words.ts";
import { chanceOf } from "#shared/games/tears-like-rain/rules/figures.ts";
import type { Special } from "#shared/games/tears-like-rain/rules/orders.ts";
import { fittestHelper } from "#shared/games/tears-like-rain/rules/specials/reactions.ts";
import {
  type Attempt,
  SPECIAL,
  whyNotAttempt,
} from "#shared/games/tears-like-rain/rules/specials/specials.ts";
import { nameOf } from "#shared/games/tears-like-rain/text/names.ts";
import type { Moment, Villager } from "#shared/games/tears-like-rain/types.ts";
import { rain } from "#web/art/glyphs/village.ts";
import { Dialog } from "#web/ui/dialog.tsx";
import { OddsTile } from "#web/ui/odds-tile.tsx";
import { type Action, type Control, closeUpOn, type Desk, giving, isAmong, tapped } from "./control.ts";

export const attempting = (desk: Desk, attempt: Attempt): Action =>
  giving(desk, `Try ${SPECIAL[attempt.special].name}`, attempt);

export const AttemptOdds = (props: { special: Special }): JSX.Element => (
  <OddsTile
    value={chanceOf(SPECIAL[props.special].needs)}
    label={SPECIAL[props.special].effect}
    detail="A failure spends the attempt too"
  />
);

const strengthOn = ({ id }: Villager): Attempt => ({ type: "attempt", special: "strength", villager: id });

function strengthControl(
  desk: Desk,
  able: readonly Villager[],
  first: Villager,
  cancel: () => void,
): Control {
  const { open, seat } = desk.view;
  const [chosen, choose] = createSignal(first);
  return {
    title: () => SPECIAL.strength.name,
    hint: () => `For ${nameOf(chosen())}. Tap another to change.`,
    focus: closeUpOn(able),
    Body: () => <AttemptOdds special="strength" />,
    main: () => giving(desk, "Make the attempt", strengthOn(chosen())),
    others: () => [{ label: "Back", icon: "back", run: cancel }],
    mood: (figure) => ({ selectable: isAmong(figure, able), selected: isAmong(figure, [chosen()]) }),
    tap(point, reach) {
      const figure = tapped(open, point, reach, able);
      if (!figure || "weapon" in figure) return;
      const refusal = whyNotAttempt(open, seat, strengthOn(figure));
      if (refusal) desk.stage.explain(refusal);
      else choose(figure);
    },
  };
}

interface Options {
  /** The window's, in a rival's go. */
  moment?: Moment;
  /** Shown at the foot of the dialog. */
  Footer?: () => JSX.Element;
}

/** Adds the Event button to a decision, while this turn's attempt is unspent. */
export function withEvents(desk: Desk, usual: Control, { moment, Footer }: Options = {}): () => Control {
  const { open, seat } = desk.view;
  if (open.tried.includes(seat)) return () => usual;
  const [listing, setListing] = createSignal(false);
  const [choosing, setChoosing] = createSignal(false);
  const able = open.villagers.filter((one) => !whyNotAttempt(open, seat, strengthOn(one)));
  const first = fittestHelper(open) ?? able[0];
  const offers = (Object.keys(SPECIAL) as Special[]).map((special) => {
    const attempt: Attempt =
      special === "strength" && first ? strengthOn(first) : { type: "attempt", special };
    return { ...SPECIAL[special], attempt, refusal: whyNotAttempt(open, seat, attempt, moment) };
  });
  const take = (attempt: Attempt): void => {
    setListing(false);
    if (attempt.special === "strength") setChoosing(true);
    else desk.give(attempt);
  };
  const Offers = (): JSX.Element => (
    <div class="tears-offers">
      <For each={offers.filter(({ refusal }) => !moment || !refusal)}>
        {({ name, needs, effect, attempt, refusal }) => (
          <button type="button" class="tears-offer" disabled={Boolean(refusal)} onClick={() => take(attempt)}>
            <b class="display">{name}</b>
            <span class="hint">{refusal?.why ?? effect}</span>
            <span class="display tears-chance">{percent(chanceOf(needs))}</span>
          </button>
        )}
      </For>
    </div>
  );
  const Listing = (): JSX.Element => (
    <>
      {usual.Body?.({})}
      <Dialog open={listing()} title="Attempt an event" onClose={() => setListing(false)}>
        <div class="stack">
          <p class="hint">
            One attempt a turn, spent even if it fails. For a rival's go, arm one under Standing orders.
          </p>
          <Offers />
          <Show when={Footer}>{Footer?.()}</Show>
        </div>
      </Dialog>
    </>
  );
  const button: Action = { label: "Event", icon: rain, run: () => setListing(true) };
  // A countdown leaves no time for a dialog, so a window lists the events in its sheet.
  const offering: Control = moment
    ? { ...usual, Body: Offers }
    : { ...usual, Body: Listing, others: () => [...(usual.others?.() ?? []), button] };
  return createMemo(() =>
    choosing() && first ? strengthControl(desk, able, first, () => setChoosing(false)) : offering,
  );
}
