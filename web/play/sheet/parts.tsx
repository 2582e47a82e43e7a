// Shows the plain data of a sheet. Each part is changed in place, so that a tap rebuilds as little as it can.
import { type Accessor, type Component, createMemo, Index, type JSX, Show, untrack } from "solid-js";
import { Dynamic } from "solid-js/web";
import { same } from "#shared/engine/same.ts";
import { Chance } from "#shared/skirmish/chance.ts";
import type { CardFace, Part, Tile } from "#shared/skirmish/parts.ts";
import { GlyphIcon } from "#web/art/glyph.tsx";
import { GLYPHS } from "#web/art/glyphs/all.ts";
import { FigureIcon } from "#web/art/picture.tsx";
import { Die } from "#web/ui/pieces/die.tsx";
import { OddsTile } from "#web/ui/pieces/odds-tile.tsx";
import { PlayingCard } from "#web/ui/pieces/playing-card.tsx";
import { SeatBadge } from "#web/ui/pieces/seat-badge.tsx";
import { Worded } from "#web/ui/pieces/worded.tsx";
import "./parts.css";

type Shows<Type extends Part["type"]> = Component<{ part: Extract<Part, { type: Type }> }>;

const toneOf = ({ tone, value }: Tile): Tile["tone"] => tone ?? (value instanceof Chance ? "act" : "plain");

const Tiles: Shows<"tiles"> = (props) => (
  <div class="part-tiles" classList={{ "part-tiles-many": props.part.tiles.length > 3 }}>
    <Index each={props.part.tiles}>
      {(tile) => (
        <OddsTile
          value={<Worded words={tile().value} />}
          label={<Worded words={tile().label} />}
          detail={<Worded words={tile().detail} />}
          tone={toneOf(tile())}
        />
      )}
    </Index>
  </div>
);

const Dice: Shows<"dice"> = (props) => (
  <div class="part-dice">
    <Index each={props.part.dice}>
      {(die) => (
        <div>
          <Die value={die().face} colour={die().colour} small={Boolean(die().caption)} roll />
          <Show when={die().caption}>
            {(caption) => (
              <span>
                <b>{caption()[0]}</b>
                {caption()[1]}
              </span>
            )}
          </Show>
        </div>
      )}
    </Index>
    <Show when={props.part.text}>
      <b class="display">{props.part.text}</b>
    </Show>
  </div>
);

const isText = (card: CardFace | { text: string }): card is { text: string } =>
  typeof card === "object" && "text" in card;

const Cards: Shows<"cards"> = (props) => (
  <figure class="part-cards" aria-label={props.part.holder && `${props.part.holder.name}'s cards`}>
    <Show when={props.part.holder}>{(holder) => <SeatBadge {...holder()} small />}</Show>
    <Index each={props.part.cards}>
      {(item) => {
        const card = createMemo(item, undefined, { equals: same });
        const tilt = (): number => (props.part.cards.length === 1 && !props.part.holder ? -4 : 0);
        const size = () => (props.part.small ? "small" : "medium");
        return (
          <Show when={card()} keyed>
            {(face) =>
              isText(face) ? (
                <b class="display">{face.text}</b>
              ) : (
                <PlayingCard card={face} size={size()} tilt={tilt()} />
              )
            }
          </Show>
        );
      }}
    </Index>
  </figure>
);

const Points: Shows<"points"> = (props) => {
  const pips = (): string[] => {
    const { total, left, spending = 0 } = props.part;
    return Array.from({ length: total }, (_, pip) => {
      if (pip >= left) return "spent";
      return pip >= left - spending ? "spending" : "left";
    });
  };
  return (
    <p class="part-points">
      <span aria-hidden="true">
        <Index each={pips()}>{(pip) => <i class={`pip-${pip()}`} />}</Index>
      </span>
      <b>
        {props.part.left} of {props.part.total} left
      </b>
    </p>
  );
};

const Tags: Shows<"tags"> = (props) => (
  <ul class="part-tags" aria-label={props.part.label}>
    <Index each={props.part.tags}>
      {(tag) => (
        <li class={`tag-${tag().tone ?? "plain"}`}>
          <Show when={tag().glyph}>{(glyph) => <GlyphIcon glyph={GLYPHS[glyph()]} />}</Show>
          {tag().text}
        </li>
      )}
    </Index>
  </ul>
);

const SHOWN: { [Type in Part["type"]]: Shows<Type> } = {
  text: (props) => (
    <p class={`part-text ${props.part.style ?? ""}`}>
      <Worded words={props.part.text} />
    </p>
  ),
  tiles: Tiles,
  dice: Dice,
  cards: Cards,
  figure: (props) => <FigureIcon look={props.part.look} size={40} />,
  points: Points,
  tags: Tags,
  row: (props) => (
    <div class="row">
      <Parts parts={props.part.parts} />
    </div>
  ),
};

/** Shows one of a union, by a component that stays for as long as the type does and never sees another type. */
export function ByType<Item extends { type: string }>(props: {
  item: Item | undefined;
  show(item: Accessor<Item>): JSX.Element;
}): JSX.Element {
  return (
    <Show when={props.item?.type} keyed>
      {(type) => {
        const first = untrack(() => props.item) as Item;
        return props.show(createMemo((last: Item) => (props.item?.type === type ? props.item : last), first));
      }}
    </Show>
  );
}

export const showPart = (part: Accessor<Part>): JSX.Element => (
  <Dynamic component={SHOWN[untrack(part).type] as Component<{ part: Part }>} part={part()} />
);

export const Parts = (props: { parts: readonly Part[] | undefined }): JSX.Element => (
  <Index each={props.parts}>{(part) => <ByType item={part()} show={showPart} />}</Index>
);
