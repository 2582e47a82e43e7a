import { gunfight } from "#shared/games/gunfight/game.ts";
import { rulebook } from "#shared/games/gunfight/text/rulebook.ts";
import { testProperties } from "#test/kit/properties.ts";
import { samples } from "./samples.ts";

testProperties(gunfight, { samples, rulebook });
