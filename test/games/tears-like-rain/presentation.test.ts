import { tearsLikeRain } from "#shared/games/tears-like-rain/game.ts";
import { presentation } from "#shared/games/tears-like-rain/presentation.ts";
import { rulebook } from "#shared/games/tears-like-rain/text/rulebook.ts";
import { testPresentation } from "#test/kit/presentation.ts";
import { samples } from "./samples.ts";

testPresentation(tearsLikeRain, presentation, { samples, rulebook });
