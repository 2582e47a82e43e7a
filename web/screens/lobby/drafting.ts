import { type Accessor, createMemo } from "solid-js";
import * as v from "valibot";
import type { Problem } from "#shared/engine/game.ts";
import { same } from "#shared/engine/same.ts";
import { checkScenario } from "#shared/engine/scenario.ts";
import { keyOf, type Path, readDraft, writeDraft } from "#shared/room/draft.ts";
import type { Settings } from "#shared/room/settings.ts";
import { draftIn, readSettings, settingsIn } from "#shared/room/table.ts";
import type { Session } from "#web/session/session.ts";

/** The lobby's shared draft, as signals. */
export interface Drafting {
  /** Only what has been set. */
  draft: Accessor<Record<string, unknown>>;
  /** With the defaults filled in. If the draft does not fit the schema, the last version that did. */
  scenario: Accessor<unknown>;
  problems: Accessor<readonly Problem[]>;
  settings: Accessor<Settings>;
  /** The empty path replaces the whole draft. */
  edit(path: Path, value: unknown): void;
  set(change: Partial<Settings>): void;
}

export function createDrafting(session: Session): Drafting {
  const { game } = session;
  const table = () => session.replica().table;
  const draft = createMemo(() => readDraft(draftIn(table())), {}, { equals: same });
  const seats = createMemo(() => session.books().places.length);
  return {
    draft,
    scenario: createMemo(
      (before) => {
        const parsed = v.safeParse(game.scenario, draft());
        return parsed.success ? parsed.output : before;
      },
      v.parse(game.scenario, {}),
    ),
    problems: createMemo(() => {
      const checked = checkScenario(game, draft(), seats());
      return checked.ok ? [] : checked.problems;
    }),
    settings: createMemo(() => readSettings(table()), undefined, { equals: same }),
    edit: (path, value) => writeDraft(draftIn(table()), keyOf(draftIn(table()), path), value),
    set: (change) =>
      table().transact(() => {
        for (const [key, value] of Object.entries(change)) settingsIn(table()).set(key, value);
      }),
  };
}
