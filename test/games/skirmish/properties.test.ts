import { testRulesets } from "./any-ruleset.ts";
import { generatedSamples } from "./generated.ts";
import { samples } from "./samples.ts";

testRulesets(
  [...samples, ...generatedSamples(Number(process.env.N ?? 12))],
  Number(process.env.S ?? samples.length + 2),
);
