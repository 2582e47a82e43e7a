import * as v from "valibot";
import { keysOf } from "#shared/engine/lists.ts";

/** What a scenario says of itself. It goes with it into the lobby, the game and its file. */
export interface About {
  name?: string;
  author?: string;
  briefing?: string;
}

/** The most characters in each. */
export const ABOUT_LIMITS = { name: 200, author: 80, briefing: 2000 } as const;

export const aboutField = (part: keyof About): v.GenericSchema<string | undefined> =>
  v.optional(v.pipe(v.string(), v.maxLength(ABOUT_LIMITS[part])));

export const AboutSchema: v.GenericSchema<About> = v.object({
  name: aboutField("name"),
  author: aboutField("author"),
  briefing: aboutField("briefing"),
});

const PARTS = keysOf(ABOUT_LIMITS);

/** A draft keeps each part under a key that no scenario has. */
export const aboutKey = (part: keyof About): string => `$${part}`;
export const ABOUT_KEYS: readonly string[] = PARTS.map(aboutKey);

/** The parts that a draft holds as text, cut to their limits. */
export function aboutIn(draft: { get(key: string): unknown }): About {
  return Object.fromEntries(
    PARTS.flatMap((part) => {
      const text = draft.get(aboutKey(part));
      return typeof text === "string" ? [[part, text.slice(0, ABOUT_LIMITS[part])]] : [];
    }),
  );
}

/** A scenario as a draft holds it, and as a new game takes it. */
export const withAbout = (scenario: object, about: About = {}): object => ({
  ...scenario,
  ...Object.fromEntries(
    PARTS.flatMap((part) => (about[part] === undefined ? [] : [[aboutKey(part), about[part]]])),
  ),
});

export function splitAbout(draft: object): { scenario: Record<string, unknown>; about: About } {
  const fields = Object.entries(draft);
  return {
    scenario: Object.fromEntries(fields.filter(([key]) => !ABOUT_KEYS.includes(key))),
    about: aboutIn(new Map(fields)),
  };
}

/** "The ford, by Ann". */
export const titleOf = ({ name = "", author = "" }: About): string =>
  author.trim() ? `${name.trim() || "A scenario"}, by ${author}` : name.trim();
