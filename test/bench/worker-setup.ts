import { GAMES } from "#shared/games/list.ts";
import { smallGame } from "./game.ts";

GAMES.push(smallGame);
