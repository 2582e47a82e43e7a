import { keysOf } from "#shared/engine/lists.ts";

interface ItemRules {
  name: string;
  /** It fills a hand, which counts in a fumble test. */
  hand?: true;
  /** It costs a movement point to carry. */
  burden?: true;
  /** Its bonus in a fight. */
  weapon?: 1 | 2;
  /** It will cut, for making things. */
  blade?: true;
}

const TABLE = {
  sandals: { name: "sandals" },
  spear: { name: "a spear", hand: true, weapon: 2, blade: true },
  sword: { name: "a sword", hand: true, weapon: 2, blade: true },
  knife: { name: "a knife", hand: true, weapon: 1, blade: true },
  shield: { name: "a shield", hand: true, burden: true },
  cloth: { name: "a cloth" },
  gourd: { name: "a gourd of water", hand: true, burden: true },
  emptyGourd: { name: "an empty gourd", hand: true, burden: true },
  slungGourd: { name: "a slung gourd of water" },
  emptySlungGourd: { name: "an empty slung gourd" },
  club: { name: "a club", hand: true, weapon: 2 },
  staff: { name: "a staff", hand: true, weapon: 2 },
  rocks: { name: "rocks", hand: true, burden: true },
  stone: { name: "a sharp stone", hand: true, weapon: 1, blade: true },
  lostSpear: { name: "the blade of a lost spear", weapon: 1, blade: true },
  spearhead: { name: "a spearhead", weapon: 1, blade: true },
  arrowhead: { name: "an arrowhead", blade: true },
  flints: { name: "flints", blade: true },
  brokenKnife: { name: "a broken knife", blade: true },
  brokenSandals: { name: "broken sandals" },
  riggedSandals: { name: "jury-rigged sandals" },
  thong: { name: "a thong" },
  creeper: { name: "a length of creeper" },
  skin: { name: "a skin" },
  tooth: { name: "a lion's tooth" },
  horn: { name: "an antelope's horn" },
  carcass: { name: "a carcass" },
} as const satisfies Record<string, ItemRules>;

export type Item = keyof typeof TABLE;
export const ITEMS: Readonly<Record<Item, ItemRules>> = TABLE;
export const ITEM_IDS: Item[] = keysOf(TABLE);

/** The most things that the runner can carry. */
export const PACK_LIMIT = 12;

export const nameOfItem = (item: Item): string => ITEMS[item].name;

export const handsFull = (pack: readonly Item[]): number =>
  Math.min(2, pack.filter((item) => ITEMS[item].hand).length);

export const burdensOf = (pack: readonly Item[]): number => pack.filter((item) => ITEMS[item].burden).length;
