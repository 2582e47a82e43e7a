import * as v from "valibot";
import { oneOf } from "#shared/engine/scenario/fields.ts";

export const policySchema = v.strictObject({
  retreat: oneOf(
    "safety",
    { safety: "Away from enemies", friends: "Towards friends", home: "Towards my own edge" },
    { title: "When a retreat has two ways to go", help: "Used when the square straight back is blocked." },
  ),
  eject: oneOf(
    "weakest",
    { weakest: "The weaker fighter", strongest: "The stronger fighter", downed: "A downed figure first" },
    { title: "When a cow crowds two of my figures", help: "Which of them leaves the square." },
  ),
});

export type Policy = v.InferOutput<typeof policySchema>;
