import { runForYourLife } from "#shared/games/run-for-your-life/game.ts";
import { rulebook } from "#shared/games/run-for-your-life/text/rulebook.ts";
import { testProperties } from "#test/kit/properties.ts";
import { samples } from "./samples.ts";

testProperties(runForYourLife, { samples, rulebook });
