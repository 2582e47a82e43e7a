import { testRulesets } from "./any-ruleset.ts";
import { generatedSamples } from "./generated.ts";
import { samples } from "./samples.ts";

testRulesets([...samples, ...generatedSamples(12)], samples.length + 2);
