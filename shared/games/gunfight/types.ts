import type { OpenTable, View } from "#shared/engine/state.ts";
import type { Play } from "#shared/engine/steps.ts";
import type { Seat } from "#shared/engine/types.ts";
import type {
  ActivationEvent,
  ActivationOpen,
  ActivationOrder,
  ActivationOwn,
  ActivationStep,
  FlipPolicy,
  Reaction,
} from "#shared/mechanics/activation/types.ts";
import type { Memory } from "#shared/mechanics/control/memory.ts";
import type { Grade, Ratings } from "#shared/mechanics/control/ratings.ts";
import type { Failure, Severity } from "#shared/mechanics/control/tests.ts";
import type { Path } from "#shared/space/path.ts";
import type { Point } from "#shared/space/point.ts";
import type { Scenario } from "./scenario/scenario.ts";

export type Weapon = "pistol" | "rifle" | "shotgun";
export type Location = "head" | "chest" | "belly" | "arm" | "leg";
export type Task = "draw" | "reload" | "door" | "lift" | "vault" | "climb" | "unjam";
type Gun = "ready" | "holstered" | "dropped" | "jammed";
export type Pose = "standing" | "ducked" | "prone";

/** A man as his owner bought him. Only his name and his weapon are ever shown. */
export interface Character {
  name: string;
  grade: Grade;
  weapon: Weapon;
  ratings: Ratings;
}

/** A man as the whole table sees him. */
export interface Man {
  id: number;
  seat: Seat;
  /** His place in his posse. */
  slot: number;
  name: string;
  at: Point;
  /** A man who is "down" may be stunned or dead. One who is "out" is known to be dead. */
  stance: Pose | "down" | "out";
  weapon: Weapon;
  gun: Gun;
  shots: number;
  /** Whom he has in his sights. */
  aim: number | null;
  /** He ran in his latest phase. */
  ran: boolean;
  hits: readonly Location[];
}

export interface Bystander {
  id: number;
  seat: null;
  name: string;
  at: Point;
  stance: "standing" | "out";
}

export type Figure = Man | Bystander;

/** A man as only his owner knows him. */
export interface ManSecrets extends Memory {
  wounds: readonly Severity[];
  /** The seat that dealt him a mortal wound. */
  slayer: Seat | null;
  /** The last round in which he had a phase on his feet with that wound. */
  stoodIn?: number;
}

interface Payroll {
  at: Point;
  carrier: number | null;
}

/** A character and his wounds, laid open at the end. */
interface Revealed extends Character {
  wounds: readonly Severity[];
}

export interface Open extends ActivationOpen {
  /** By id. */
  men: readonly Man[];
  bystanders: readonly Bystander[];
  /** The buildings whose doors have been opened, and the fences that have collapsed, by piece. */
  opened: readonly number[];
  collapsed: readonly number[];
  payroll: Payroll | null;
  /** By seat, which of the town's starts is its own. */
  starts: readonly number[];
  points: readonly number[];
  /** By id. */
  unmasked: readonly Revealed[] | null;
}

export interface Own extends ActivationOwn<Action> {
  posse: readonly Character[];
  minds: Readonly<Record<number, ManSecrets>>;
}

export type Action =
  | { type: "walk"; to: Point; target?: number }
  | { type: "run"; to: Point }
  | { type: "aim" | "fire" | "brawl"; target: number }
  | { type: "task"; task: Task }
  | { type: "duck" | "prone" | "rise" | "hold" };

export type Order = ActivationOrder<Action> | { type: "muster"; posse: readonly Character[] };

export type Gait = "walk" | "run" | "vault" | "climb";
export type ScoreReason = "street" | "saloon" | "bounty" | "bystander" | "payroll" | "delivery";

export type Shot = { type: "shot"; who: number } & (
  | { outcome: "wide"; target: null }
  | { outcome: "miss" | "near"; target: number }
  | { outcome: "stopped" | "hit"; target: number; location: Location }
);

/** What the table sees a man do, or sees happen to him. */
export type ManEvent =
  | Shot
  | { type: "moved"; who: number; path: Path; gait: Gait }
  | { type: "posed"; who: number; pose: Pose }
  | { type: "aimed"; who: number; target: number }
  | { type: "brawled"; who: number; target: number; loser: number | null }
  | { type: "gun"; who: number; gun: Gun }
  | { type: "fumbled"; who: number; task: Task }
  | { type: "door-opened" | "collapsed"; who: number; piece: number }
  | { type: "reloaded" | "lifted" | "let-go" | "idled" | "fell" | "died"; who: number };

type TableEvent =
  | {
      type: "deployed";
      men: readonly Man[];
      bystanders: readonly Bystander[];
      payroll: Payroll | null;
      starts?: readonly number[];
    }
  | { type: "phase"; men: readonly number[] }
  | { type: "bystander-fell"; who: number }
  | { type: "scored"; seat: Seat; points: number; merit: ScoreReason }
  | { type: "unmasked"; men: readonly Revealed[] };

type SecretEvent =
  | { type: "mustered"; posse: readonly Character[] }
  | { type: "minded"; who: number; change: Partial<ManSecrets> }
  | { type: "wounded"; who: number; severity: Severity; by: Seat }
  | ({ type: "disobeyed"; who: number } & Failure);

export type FightEvent = ManEvent | TableEvent | SecretEvent;
export type GunEvent = FightEvent | ActivationEvent<Action>;

export interface Gunfight {
  scenario: Scenario;
  open: Open;
  own: Own;
  /** Even the deck needs no keeping: it is whatever is unseen and in nobody's hand. */
  hidden: null;
  event: GunEvent;
  order: Order;
  step: ActivationStep | { kind: "call-posses" | "muster" | "gather-posses" };
  policy: { flipped: FlipPolicy };
  reaction: Reaction;
}

export type GunPlay = Play<Gunfight>;
export type GunView = View<Gunfight>;
export type Table = OpenTable<Gunfight>;
