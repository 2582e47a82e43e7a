import { runs as gunfight } from "./gunfight/figures.ts";
import { runs as runForYourLife } from "./run-for-your-life/figures.ts";
import { runs as tearsLikeRain } from "./tears-like-rain/figures.ts";
import { runs as townRaid } from "./town-raid/figures.ts";

export const RUNS = [...tearsLikeRain, ...townRaid, ...gunfight, ...runForYourLife];
