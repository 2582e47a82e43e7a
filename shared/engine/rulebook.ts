export interface RuleSection {
  /** What refusals and log lines point to. */
  id: string;
  title: string;
  /** As the source has it, our reading of it, or invented here. A player's own rules have none. */
  standing?: "written" | "ruling" | "house";
  paragraphs: readonly string[];
  /** The first row holds the headings. */
  table?: readonly (readonly string[])[];
}

/** A game's rules in our own words. It is kept apart from `Game`, so that only a reader loads it. */
export interface Rulebook {
  credit: string;
  summary: string;
  sections: readonly RuleSection[];
}

/** In `content`, each string is a paragraph, and each list is a row of the section's table. */
export function section(
  id: string,
  title: string,
  standing: RuleSection["standing"],
  content: readonly (string | readonly string[])[],
): RuleSection {
  const paragraphs = content.filter((item) => typeof item === "string");
  const table = content.filter((item) => typeof item !== "string");
  return { id, title, standing, paragraphs, ...(table.length > 0 && { table }) };
}
