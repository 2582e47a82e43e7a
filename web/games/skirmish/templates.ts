/** Every file in the folder, so that adding a ruleset needs no code. */
export const TEMPLATES: unknown[] = Object.values(
  import.meta.glob("../../../shared/games/skirmish/rulesets/*.json", { eager: true, import: "default" }),
);
