export interface RuleSection {
  /** What refusals and log lines point to. */
  id: string;
  title: string;
  /** As the source has it, our reading of it, or invented here. */
  standing: "written" | "ruling" | "house";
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

export const section = (
  id: string,
  title: string,
  standing: RuleSection["standing"],
  paragraphs: readonly string[],
  table?: RuleSection["table"],
): RuleSection => ({ id, title, standing, paragraphs, ...(table && { table }) });

/** A table whose cells are parted by " | ". */
export const rows = (...lines: string[]): string[][] => lines.map((row) => row.split(" | "));
