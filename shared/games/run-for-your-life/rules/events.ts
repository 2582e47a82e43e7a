import type { Card } from "#shared/engine/random/cards.ts";
import type { Path } from "#shared/space/path.ts";
import type { Piece } from "#shared/space/piece.ts";
import type { Point } from "#shared/space/point.ts";
import type {
  Animal,
  Clue,
  Gait,
  Jinx,
  Man,
  Mood,
  Move,
  Open,
  Pace,
  Pursuer,
  Reason,
  Species,
  Spot,
} from "../types.ts";
import type { Task } from "./orders.ts";
import type { Item } from "./runner/items.ts";
import type { Ground, Kind } from "./terrain.ts";

/** The runner, a pursuer by his id, or an animal. An animal's id would tell how many he has met. */
export type Name = "runner" | number | Species;
export type Blow = "none" | "back" | "wound";
export type Harm = "pursuer" | "animal" | "poison" | "fumble" | "thorn";
type Ailment = "stitch" | "exhausted" | "dehydrated";

/** Public if a pursuer takes part, and otherwise the runner's secret. They change nothing. */
type Exchange =
  | { type: "threw"; by: Name; target: Name; item: Item; from: Point; to: Point; hit: boolean }
  | { type: "clashed"; between: readonly [Name, Name]; totals: readonly [number, number]; blow: Blow };

export type PublicEvent =
  | Exchange
  | { type: "laid"; seed: number; pieces: readonly Piece<Kind>[] }
  | { type: "turned"; move: number }
  | { type: "entered"; id: number; at: Point; weapon: Pursuer["weapon"] }
  | { type: "glimpsed"; paths: readonly Path[]; marks: readonly { id: number; at: Point }[] }
  | { type: "sighted"; seers: readonly number[]; quarry: Man | null }
  | { type: "alerted"; ids: readonly number[]; at: Point; by: "splash" | "birds" }
  | { type: "shouted"; id: number; to: number; at: Point; news: number }
  | { type: "mourned"; id: number; body: number }
  | { type: "began"; id: number; pace: Pace; reason: Reason }
  | { type: "pursued"; id: number; path: Path; tracking: boolean }
  | { type: "trailed"; id: number; trail: "on" | "lost" | "ended" | "left" }
  | { type: "arrived"; id: number; by: Clue }
  | { type: "discovered"; id: number; at: Point }
  | ({ type: "displaced"; id: number } & Spot)
  | { type: "stumbled" | "disarmed" | "wounded"; id: number }
  | { type: "felled"; id: number; at: Point }
  | { type: "beasts"; seen: Open["beasts"] }
  | ({ type: "ended" } & NonNullable<Open["outcome"]>);

export type SecretEvent =
  | Exchange
  | { type: "started"; at: Point }
  | { type: "rolled"; dice: Move["dice"]; watchers: readonly number[] }
  | { type: "went"; gait: Gait; path: Path; tracks: readonly Path[]; crossed: readonly Ground[] }
  | ({ type: "shifted" } & Spot)
  | { type: "halted"; wet: boolean }
  | { type: "paid"; points: number }
  | { type: "toiled"; task: Task; paid: number }
  | { type: "did"; task: Task; gains: readonly Item[]; loses: readonly Item[] }
  | { type: "found"; item: Item }
  | { type: "landed"; item: Item; at: Point; his: boolean }
  | { type: "exposed" }
  | { type: "fumbled" }
  | { type: "hurt"; by: Harm }
  | { type: "drew"; card: Card; held: boolean }
  | { type: "ailed"; ailment: Ailment }
  | { type: "played"; card: Card; extra: number; jinx: Jinx | null }
  | { type: "refreshed" }
  | { type: "jinxed"; id: number; jinx: Jinx }
  | { type: "bodyLeft"; id: number; at: Point; kit: readonly Item[] }
  | { type: "bodyBared"; id: number }
  | { type: "appeared"; animals: readonly Animal[] }
  | { type: "roused"; species: Species; ids: readonly number[]; mood: Mood }
  | { type: "prowled"; id: number; path: Path }
  | { type: "idled"; ids: readonly number[]; fought: boolean }
  | { type: "animalHurt"; id: number; species: Species }
  | { type: "gone"; species: Species; ids: readonly number[]; how: "fled" | "left" | "killed" };
