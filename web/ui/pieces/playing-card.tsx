import { For, type JSX, Match, Switch } from "solid-js";
import "./playing-card.css";

export type CardSuit = "clubs" | "diamonds" | "hearts" | "spades";

/** Ranks run from ace 1 to king 13. */
export type CardFace = { rank: number; suit: CardSuit } | "red-joker" | "black-joker" | "back";

const SUITS: Record<CardSuit, string> = {
  clubs: "M-2 5l1.2-3.3A2.6 2.6 0 1 1-2.2-1.7a2.6 2.6 0 1 1 4.4 0A2.6 2.6 0 1 1 .8 1.7L2 5z",
  diamonds: "M0-5.5L4.2 0 0 5.5-4.2 0z",
  hearts: "M0 5C-2 2-4.8.5-4.8-2.2A2.5 2.5 0 0 1 0-3a2.5 2.5 0 0 1 4.8.8C4.8.5 2 2 0 5z",
  spades:
    "M0-5.5C2-2.5 4.6-1.5 4.6 1A2.2 2.2 0 0 1 .7 2.3L2 5.2h-4l1.3-2.9A2.2 2.2 0 0 1-4.6 1C-4.6-1.5-2-2.5 0-5.5z",
};

/** For each rank from 2, the heights of its pairs of pips and of its central ones, from -1 to 1. */
const LAYOUTS: readonly (readonly [pairs: number[], central: number[]])[] = [
  [[], [-1, 1]],
  [[], [-1, 0, 1]],
  [[-1, 1], []],
  [[-1, 1], [0]],
  [[-1, 0, 1], []],
  [[-1, 0, 1], [-0.5]],
  [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  [[-1, -0.33, 0.33, 1], [0]],
  [
    [-1, -0.33, 0.33, 1],
    [-0.66, 0.66],
  ],
];

const NAMES: Record<number, string> = { 1: "Ace", 11: "Jack", 12: "Queen", 13: "King" };
const HATS: Record<number, string> = {
  11: "M-11 6q0-12 11-12 5 0 8 3l6-7q1 8-3 11v5z",
  12: "M-10 6l-3-12 6 5 1-8 4 7 2-9 2 9 4-7 1 8 6-5-3 12z",
  13: "M-11 6l-2-14 8 6 4-6v-2h-2v-2h2v-2h2v2h2v2H1v2l4 6 8-6-2 14z",
};
const FOOLS_CAP = "M-12 10q0-12-7-9 3-10 13-2 0-10 6-15 6 5 6 15 10-8 13 2-7-3-7 9zM-12 12h24v4h-24z";

function nameOf(face: CardFace): string {
  if (face === "back") return "Face-down card";
  if (typeof face === "string") return face === "red-joker" ? "Red Joker" : "Black Joker";
  return `${NAMES[face.rank] ?? face.rank} of ${face.suit}`;
}

function isRed(face: CardFace): boolean {
  return typeof face === "string" ? face === "red-joker" : face.suit === "hearts" || face.suit === "diamonds";
}

function placesOf(rank: number): string[] {
  if (rank === 1) return ["translate(34 44) scale(2.8)"];
  if (rank > 10) return ["translate(36 56) scale(2.2)"];
  const [pairs, central] = LAYOUTS[rank - 2] ?? [[], []];
  const place = (x: number, y: number): string => `translate(${x} ${43 + y * 25}) rotate(${y > 0 ? 180 : 0})`;
  return [...pairs.flatMap((y) => [place(27, y), place(47, y)]), ...central.map((y) => place(37, y))];
}

interface PlayingCardProps {
  card: CardFace;
  size?: "small" | "medium" | "large";
  selected?: boolean;
  /** Degrees. */
  tilt?: number;
}

export function PlayingCard(props: PlayingCardProps): JSX.Element {
  return (
    <svg
      class={`playing-card playing-card-${props.size ?? "medium"}`}
      classList={{ "playing-card-selected": props.selected }}
      style={{ rotate: `${props.tilt ?? 0}deg` }}
      viewBox="0 0 62 86"
      fill={isRed(props.card) ? "var(--rust)" : "var(--soot)"}
      role="img"
      aria-label={nameOf(props.card)}
    >
      <rect x="2.5" y="3.5" width="59" height="82" rx="6" fill="var(--cast)" />
      <rect class="playing-card-stock" x="1" y="1" width="59" height="82" rx="6" />
      <Switch fallback={<Joker />}>
        <Match when={typeof props.card === "object" && props.card}>{(card) => <Pips {...card()} />}</Match>
        <Match when={props.card === "back"}>
          <rect x="5" y="5" width="51" height="74" rx="3" fill="var(--teal)" />
          <path
            d="M9 9h43v66H9zM30.5 18l16 24-16 24-16-24zM30.5 32l7 10-7 10-7-10z"
            fill="none"
            stroke="var(--brass)"
          />
        </Match>
      </Switch>
    </svg>
  );
}

function Pips(props: { rank: number; suit: CardSuit }): JSX.Element {
  return (
    <>
      <text class="display" x="12" y="20" font-size="19" letter-spacing="-1" text-anchor="middle">
        {NAMES[props.rank]?.[0] ?? props.rank}
      </text>
      <path d={SUITS[props.suit]} transform="translate(11.5 30) scale(.8)" />
      <path
        d={HATS[props.rank]}
        transform="translate(36 33)"
        fill="var(--brass)"
        stroke="var(--soot)"
        stroke-linejoin="round"
      />
      <For each={placesOf(props.rank)}>{(place) => <path d={SUITS[props.suit]} transform={place} />}</For>
    </>
  );
}

function Joker(): JSX.Element {
  return (
    <>
      <path d={FOOLS_CAP} transform="translate(30.5 34)" />
      <path
        d="M11.5 37h0M30.5 16h0M49.5 37h0"
        stroke="var(--brass)"
        stroke-width="6"
        stroke-linecap="round"
      />
      <text class="display" x="30.5" y="70" font-size="17" text-anchor="middle">
        Joker
      </text>
    </>
  );
}
