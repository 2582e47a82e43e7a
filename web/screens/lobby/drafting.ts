import { type Accessor, createMemo, createSignal, onCleanup } from "solid-js";
import * as v from "valibot";
import { UndoManager } from "yjs";
import type { Problem } from "#shared/engine/game.ts";
import { same } from "#shared/engine/same.ts";
import { checkScenario } from "#shared/engine/scenario.ts";
import type { Settings } from "#shared/room/protocol/settings.ts";
import {
  appendToDraft,
  clearDraft,
  type Draft,
  itemKeys,
  keyOf,
  type Path,
  readDraft,
  writeDraft,
} from "#shared/room/table/draft.ts";
import { draftIn, readSettings, settingsIn } from "#shared/room/table/table.ts";
import type { Session } from "#web/session/session.ts";

/** The lobby's shared draft, as signals. */
export interface Drafting {
  /** Only what has been set. */
  draft: Accessor<Record<string, unknown>>;
  /** With the defaults filled in. If the draft does not fit the schema, the last version that did. */
  scenario: Accessor<unknown>;
  /** The draft over the defaults, whether or not it fits: what a form should show. */
  values: Accessor<unknown>;
  problems: Accessor<readonly Problem[]>;
  settings: Accessor<Settings>;
  /** The empty path replaces the whole draft. */
  edit(path: Path, value: unknown): void;
  append(list: Path, item: object): void;
  remove(item: Path): void;
  /** Makes a default list part of the draft, so that its items can be edited. It is no edit to be undone. */
  layOut(list: Path, items: unknown): void;
  /** A name for each item of a list that outlasts other people's edits. */
  keys(list: Path): string[];
  set(change: Partial<Settings>): void;
  /** Only this phone's edits are ever taken back. */
  history: Accessor<UndoManager>;
}

const LAYING_OUT = Symbol("laying out");

const valueAt = (whole: unknown, path: Path): unknown =>
  path.reduce((part, step) => (part as Record<string, unknown> | null | undefined)?.[step], whole);

function over(usual: unknown, set: unknown): unknown {
  if (set === undefined) return usual;
  if (typeof set !== "object" || set === null) return set;
  if (Array.isArray(set)) return set.map((item, index) => over(valueAt(usual, [index]), item));
  const fields = Object.entries(set).map(([key, value]) => [key, over(valueAt(usual, [key]), value)]);
  return { ...(usual as object), ...Object.fromEntries(fields) };
}

export function createDrafting(session: Session): Drafting {
  const { game } = session;
  const table = createMemo(() => session.replica().table);
  const map = (): Draft => draftIn(session.replica().table);
  const draft = createMemo(() => readDraft(map()), {}, { equals: same });
  const seats = createMemo(() => session.room().places.length);
  const parsed = createMemo(() => v.safeParse(game.scenario, draft()));
  const scenario = createMemo(
    (before) => (parsed().success ? parsed().output : before),
    v.parse(game.scenario, {}),
  );
  const values = createMemo(() => (parsed().success ? scenario() : over(scenario(), draft())));

  const [stacks, stacksChanged] = createSignal(undefined, { equals: false });
  const history = createMemo(() => {
    const manager = new UndoManager(draftIn(table()), { captureTimeout: 0 });
    for (const event of ["stack-item-added", "stack-item-popped"] as const)
      manager.on(event, () => stacksChanged());
    onCleanup(() => manager.destroy());
    return manager;
  });

  function layOut(list: Path, items: unknown): void {
    if (Array.isArray(valueAt(draft(), list))) return;
    table().transact(() => map().set(keyOf(map(), list), items), LAYING_OUT);
  }
  function keyWithin(path: Path): string {
    const depth = path.findIndex((step) => typeof step === "number");
    if (depth >= 0) layOut(path.slice(0, depth), valueAt(scenario(), path.slice(0, depth)));
    return keyOf(map(), path);
  }

  return {
    draft,
    scenario,
    values,
    problems: createMemo(() => {
      const checked = checkScenario(game, draft(), seats());
      return checked.ok ? [] : checked.problems;
    }),
    settings: createMemo(() => readSettings(session.replica().table), undefined, { equals: same }),
    edit: (path, value) => writeDraft(map(), keyWithin(path), value),
    append(list, item) {
      layOut(list, valueAt(scenario(), list) ?? []);
      appendToDraft(map(), keyWithin(list), `n${Math.random().toString(36).slice(2, 10)}`, item);
    },
    remove: (item) => clearDraft(map(), keyWithin(item)),
    layOut,
    keys: (list) => itemKeys(map(), list),
    set: (change) =>
      table().transact(() => {
        for (const [key, value] of Object.entries(change)) settingsIn(table()).set(key, value);
      }),
    history() {
      stacks();
      return history();
    },
  };
}
