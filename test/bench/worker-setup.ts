import { GAMES } from "#shared/games/list.ts";
import { skirmish } from "./game.ts";

GAMES.push(skirmish);
