import { anyHunting, type Hunting } from "#shared/engine/bots/hunting.ts";
import { hunting as gunfight } from "./gunfight/bot/hunting.ts";
import { hunting as runForYourLife } from "./run-for-your-life/bot/hunting.ts";
import { hunting as skirmish } from "./skirmish/bot/hunting.ts";
import { hunting as tearsLikeRain } from "./tears-like-rain/bot/hunting.ts";
import { hunting as townRaid } from "./town-raid/bot/hunting.ts";

/** By the id of each game that the lab can hunt in. */
export const HUNTINGS: Readonly<Record<string, Hunting>> = {
  "tears-like-rain": anyHunting(tearsLikeRain),
  "town-raid": anyHunting(townRaid),
  gunfight: anyHunting(gunfight),
  "run-for-your-life": anyHunting(runForYourLife),
  skirmish: anyHunting(skirmish),
};
