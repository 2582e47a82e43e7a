import * as v from "valibot";
import { tailored } from "#shared/engine/game.ts";

/** The seats that a scenario allows. A ruleset sets its own. */
export const seatsFor = (game, scenario = {}) => tailored(game, v.parse(game.scenario, scenario)).seats;
