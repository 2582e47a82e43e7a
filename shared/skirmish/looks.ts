// The names of all that can be drawn. web/art has a drawing for each.
import type { Piece } from "#shared/space/piece.ts";
import type { Point } from "#shared/space/point.ts";

type Arms =
  "axe" | "bowman" | "club" | "fist" | "knife" | "pikeman" | "revolver" | "rifle" | "shotgun" | "spear";
type Kit = "cloth" | "gourd" | "sandals" | "shield" | "staff" | "stone" | "stoneSpear" | "sword" | "torch";
type People = "bandit" | "bystander" | "elder" | "person" | "robot" | "runner" | "swordsman" | "wounded";
type Animals = "cat" | "crocodile" | "dog" | "hippo" | "horse" | "lion" | "scorpion" | "snake" | "spider";
export type GlyphName =
  Arms | Kit | People | Animals | "cross" | "crown" | "hat" | "payroll" | "rain" | "star";

/** A colour of web/styles/tokens.css that is the same in both themes. */
export type Colour =
  | `fig-${"civilian" | "warrior" | "brave" | "soldier" | "mine" | "foe" | "animal"}`
  | `seat-${number}`
  | "brass"
  | "rock-line"
  | "rock-lo"
  | "rust"
  | "soot"
  | "teal"
  | "thatch-lo";

export const colourOf = (seat: number): Colour => `seat-${(seat % 6) + 1}`;

/** "You can", "a threat", or neither. */
export type Tone = "plain" | "act" | "threat";

/** How one kind of figure is told from another: never by its colour alone. */
export interface Look {
  readonly colour: Colour;
  readonly glyph: GlyphName;
  readonly rim?: "round" | "pointed" | "hex" | "square";
  /** A pale base, which needs a dark glyph. */
  readonly pale?: boolean;
}

/** A small disc on a base's rim, holding a glyph or a character or two. */
export type Badge = ({ readonly glyph: GlyphName } | { readonly text: string }) & {
  readonly colour?: Colour;
};

type Nature =
  "gully" | "hill" | "maize" | "pool" | "river" | "rockFace" | "rocks" | "tallTree" | "tree" | "wood";
type Built = "barricade" | "building" | "fence" | "hut" | "roof" | "tipi" | "wall" | "well";
type Props = "barrels" | "campfire" | "cow" | "crates" | "flame" | "scorch" | "trough" | "wagon";
type Markings = "bystander" | "grid" | "ground" | "lanes" | "prize" | "rain" | "start" | "zone";
export type ArtName = Nature | Built | Props | Markings;

/** A door or a window of a building. */
export interface Opening {
  readonly kind: "door" | "window";
  /** Its middle, on a wall, in table coordinates. */
  readonly at: Point;
  readonly width: number;
}

/** A drawing laid on the table. Each reads only the options that concern it. */
export interface Feature extends Piece<ArtName> {
  /** What a tap on it says, in place of the guide's words for its drawing. */
  readonly label?: string;
  readonly opacity?: number;
  /** Varies a `ground`, or a `cow`'s coat. For a `start`, it is the seat. */
  readonly variant?: number;
  readonly surface?: "sand" | "grass";
  /** Each road of a `ground` bends through its points. Start and end them off the table. */
  readonly roads?: readonly (readonly Point[])[];
  readonly roadWidth?: number;
  readonly burnt?: boolean;
  /** Takes a `building`'s roof off, to show who is inside. */
  readonly interior?: boolean;
  readonly openings?: readonly Opening[];
  /** A `grid` shows its squares' letters and numbers. */
  readonly lettered?: boolean;
}
