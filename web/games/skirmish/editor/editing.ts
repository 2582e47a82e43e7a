import type { Accessor } from "solid-js";
import type { Edit, Path } from "#shared/engine/scenario/fields.ts";
import type { Ruleset } from "#shared/games/skirmish/ruleset/schema.ts";

/** What each part of the ruleset's editor is handed. */
export interface Editing {
  ruleset: Accessor<Ruleset>;
  set(path: Path, value: unknown): void;
  apply(edits: readonly Edit[]): void;
}
