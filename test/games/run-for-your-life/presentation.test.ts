import { runForYourLife } from "#shared/games/run-for-your-life/game.ts";
import { presentation } from "#shared/games/run-for-your-life/presentation.ts";
import { rulebook } from "#shared/games/run-for-your-life/text/rulebook.ts";
import { testPresentation } from "#test/kit/presentation.ts";
import { samples } from "./samples.ts";

testPresentation(runForYourLife, presentation, { samples, rulebook });
