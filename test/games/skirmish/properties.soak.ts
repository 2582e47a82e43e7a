import { testRulesets } from "./any-ruleset.ts";
import { generatedSamples } from "./generated.ts";

testRulesets(generatedSamples(500), 10);
