// The buttons that a game offers.

import { type Accessor, Index, type JSX, Match, Show, untrack, Switch as When } from "solid-js";
import { Refusal } from "#shared/engine/refusal.ts";
import type { Types } from "#shared/engine/types.ts";
import { textOf } from "#shared/skirmish/chance.ts";
import type { Content, Effect, Offer, Options } from "#shared/skirmish/offers.ts";
import type { Part } from "#shared/skirmish/parts.ts";
import { GlyphIcon } from "#web/art/glyph.tsx";
import { GLYPHS } from "#web/art/glyphs/all.ts";
import { FigureIcon } from "#web/art/picture.tsx";
import { Button } from "#web/ui/button.tsx";
import { Choice } from "#web/ui/fields/choice.tsx";
import { Switch } from "#web/ui/fields/switch.tsx";
import { PlayingCard } from "#web/ui/pieces/playing-card.tsx";
import { Worded } from "#web/ui/pieces/worded.tsx";
import { ByType, showPart } from "./parts.tsx";
import "./options.css";

type Take = (effect: Effect<Types>) => void;

const refusalIn = ({ does }: Offer<Types>): Refusal | undefined =>
  does instanceof Refusal ? does : undefined;

export function OfferButton(props: { offer: Offer<Types>; take: Take; stacked?: boolean }): JSX.Element {
  const icon = () => {
    const named = props.offer.icon;
    return typeof named === "object" ? { glyph: GLYPHS[named.glyph] } : { name: named };
  };
  const detail = () => refusalIn(props.offer)?.why ?? props.offer.detail;
  return (
    <Button
      variant={props.stacked ? "stacked" : "plain"}
      class={props.offer.pinned ? "offer offer-pinned" : "offer"}
      icon={icon().name}
      aria-pressed={props.offer.pressed}
      disabled={Boolean(refusalIn(props.offer))}
      onClick={() => props.take(props.offer.does)}
    >
      <Show when={icon().glyph}>{(glyph) => <GlyphIcon glyph={glyph()} />}</Show>
      <Show when={props.offer.look}>{(look) => <FigureIcon look={look()} size={28} />}</Show>
      <Show when={props.offer.card}>
        {(card) => <PlayingCard card={card()} selected={props.offer.pressed} />}
      </Show>
      <b classList={{ "visually-hidden": Boolean(props.offer.card) }}>{props.offer.label}</b>
      <Show when={detail()}>
        {" "}
        <span class="offer-detail">
          <Worded words={detail()} />
        </span>
      </Show>
      <Show when={props.offer.chance}>
        {" "}
        <span class="display offer-chance">
          <Worded words={props.offer.chance} />
        </span>
      </Show>
    </Button>
  );
}

function OptionGroup(props: { group: Options<Types>; take: Take }): JSX.Element {
  const options = (): readonly Offer<Types>[] => props.group.options;
  const takeNth = (nth: number): void => {
    const offer = options()[nth];
    if (offer) props.take(offer.does);
  };
  const Buttons = (): JSX.Element => (
    <fieldset class={`options options-${props.group.style}`} aria-label={props.group.label}>
      <Index each={options()}>{(offer) => <OfferButton offer={offer()} take={props.take} />}</Index>
    </fieldset>
  );
  return (
    <When fallback={<Buttons />}>
      <Match when={props.group.style === "radio"}>
        <div class="options-radio">
          <Choice
            label={props.group.label}
            options={options().map((offer, value) => ({
              value,
              label: offer.label,
              detail: textOf(offer.detail ?? ""),
              disabled: Boolean(refusalIn(offer)),
            }))}
            value={options().findIndex(({ pressed }) => pressed)}
            onChange={takeNth}
          />
        </div>
      </Match>
      <Match when={props.group.style === "switches"}>
        <Index each={options()}>
          {(offer, nth) => (
            <Switch
              label={offer().label}
              detail={<Worded words={offer().detail} />}
              checked={offer().pressed ?? false}
              onChange={() => takeNth(nth)}
            />
          )}
        </Index>
      </Match>
    </When>
  );
}

export function Contents(props: { content: readonly Content<Types>[] | undefined; take: Take }): JSX.Element {
  const show = (item: Accessor<Content<Types>>): JSX.Element =>
    untrack(item).type === "options" ? (
      <OptionGroup group={item() as Options<Types>} take={props.take} />
    ) : (
      showPart(item as Accessor<Part>)
    );
  return <Index each={props.content}>{(item) => <ByType item={item()} show={show} />}</Index>;
}
