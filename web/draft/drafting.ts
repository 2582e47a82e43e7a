import { type Accessor, createMemo, createSignal, onCleanup } from "solid-js";
import * as v from "valibot";
import { UndoManager } from "yjs";
import { type Game, type Problem, tailored } from "#shared/engine/game.ts";
import { same } from "#shared/engine/same.ts";
import { isRecord, type Path, valueAt } from "#shared/engine/scenario/fields.ts";
import { checkScenario, fit } from "#shared/engine/scenario/scenario.ts";
import type { Seat } from "#shared/engine/types.ts";
import { type About, aboutIn, aboutKey, withAbout } from "#shared/room/protocol/about.ts";
import { HOST } from "#shared/room/protocol/entry.ts";
import type { Settings } from "#shared/room/protocol/settings.ts";
import { type Draft, readDraft } from "#shared/room/table/draft.ts";
import { DraftEditor } from "#shared/room/table/draft-editor.ts";
import { differences, lockedSeats, nearestPreset, over } from "#shared/room/table/forces.ts";
import { withChange } from "#shared/room/table/own-edits.ts";
import { draftIn, readSettings, settingsIn } from "#shared/room/table/table.ts";
import { withValue } from "#web/forms/with-value.ts";
import type { Session } from "#web/session/session.ts";
import { keptOwnEdits } from "#web/storage/own-edits.ts";

/** A change that would replace work, and waits for a yes. */
export interface Replacement {
  title: string;
  /** The keys of the fields that it would replace. */
  keys: readonly string[];
  /** The seats whose forces it would leave as they are. */
  spared: readonly Seat[];
  go(): void;
}

/** The lobby's shared draft, as signals. */
export interface Drafting {
  editor: DraftEditor;
  /** The game, with the draft's own sides and terrain if it has any. */
  game: Accessor<Game>;
  /** Only what has been set, with the name: all that a new lobby needs to carry on from this one. */
  draft: Accessor<Record<string, unknown>>;
  about: Accessor<About>;
  /** With the defaults filled in, also in place of any value that does not fit the schema. */
  scenario: Accessor<unknown>;
  /** The draft over the defaults, whether or not it fits: what a form should show. */
  values: Accessor<unknown>;
  problems: Accessor<readonly Problem[]>;
  /** The problems that are values which do not fit the schema. */
  misfits: Accessor<readonly Problem[]>;
  settings: Accessor<Settings>;
  /** The seats whose forces this phone may not edit. */
  locked: Accessor<Seat[]>;
  /** Whether a field is part of such a force. */
  isLocked(path: Path): boolean;
  /** Replaces the whole draft, after asking if that would lose anyone's work. */
  replace(title: string, scenario: object, about?: About): void;
  asking: Accessor<Replacement | undefined>;
  ask(replacement: Replacement | undefined): void;
  set(change: Partial<Settings>): void;
  /** Only this phone's edits are ever taken back. */
  history: Accessor<UndoManager>;
  undo(): void;
  redo(): void;
}

/** The scenario with a default for each field that does not fit. A list counts as one field. */
function fitted(schema: v.GenericSchema, draft: Record<string, unknown>): unknown {
  const usual = v.parse(schema, {});
  const known = (fields: unknown, set: unknown): unknown =>
    isRecord(fields) && isRecord(set)
      ? Object.fromEntries(Object.entries(fields).map(([key, inner]) => [key, known(inner, set[key])]))
      : set;
  let mended = known(usual, draft);
  const first = fit(schema, mended);
  if (first.ok) return first.value;
  for (const { path } of first.problems) {
    const item = path.findIndex((step) => typeof step === "number");
    const field = item < 0 ? path : path.slice(0, item);
    mended = withValue(mended, field, valueAt(usual, field));
  }
  const second = fit(schema, mended);
  return second.ok ? second.value : usual;
}

export function createDrafting(session: Session): Drafting {
  const { game } = session;
  const table = createMemo(() => session.replica().table);
  const map = (): Draft => draftIn(session.replica().table);
  const draft = createMemo(() => readDraft(map()), {}, { equals: same });
  const about = createMemo(() => aboutIn(map()), {}, { equals: same });
  const seats = createMemo(() => session.room().places.length);
  const misfits = createMemo(() => {
    const result = fit(game.scenario, draft());
    return result.ok ? [] : result.problems;
  });
  const scenario = createMemo(() => fitted(game.scenario, draft()));
  const locked = createMemo(() => lockedSeats(game, session.room().places, session.replica().player), [], {
    equals: same,
  });

  const [keptOwn, setOwn] = keptOwnEdits(session.id);
  // The scenario that a lobby was opened with is its host's work.
  if (!keptOwn() && session.replica().player === HOST) setOwn(withChange({}, new Map(), map()));
  const own = () => keptOwn() ?? {};
  const editor = new DraftEditor({
    game,
    draft: map,
    own,
    setOwn,
    newId: () => Math.random().toString(36).slice(2, 10),
  });

  const [stacks, stacksChanged] = createSignal(undefined, { equals: false });
  const history = createMemo(() => {
    const manager = new UndoManager(draftIn(table()), { captureTimeout: 0 });
    for (const event of ["stack-item-added", "stack-item-popped"] as const)
      manager.on(event, () => stacksChanged());
    onCleanup(() => manager.destroy());
    return manager;
  });

  const [asking, ask] = createSignal<Replacement>();
  function replace(title: string, next: object, described?: About): void {
    const go = (): void => editor.replace(next, locked(), described);
    const { briefing } = about();
    const keys = [
      ...editor.changedBy(next, locked()).filter((key) => valueAt(draft(), key.split("/")) !== undefined),
      ...(briefing && described && briefing !== described.briefing ? [aboutKey("briefing")] : []),
    ];
    const usual = nearestPreset(game, draft())?.preset.scenario ?? {};
    const byHand = [aboutKey("briefing"), ...differences(game, usual, draft())];
    const spared = editor.sparedSeats(next, locked());
    if (spared.length > 0 || keys.some((key) => byHand.includes(key) || !own()[key]))
      ask({ title, keys, spared, go });
    else go();
  }

  return {
    editor,
    game: createMemo(() => tailored(game, scenario())),
    draft: () => ({ ...withAbout(draft(), about()) }),
    about,
    scenario,
    values: createMemo(() => (misfits().length > 0 ? over(scenario(), draft()) : scenario())),
    problems: createMemo(() => {
      const checked = checkScenario(game, draft(), seats());
      return checked.ok ? [] : checked.problems;
    }),
    misfits,
    settings: createMemo(() => readSettings(session.replica().table), undefined, { equals: same }),
    locked,
    isLocked: (path) => locked().some((seat) => game.forces?.[seat]?.includes(path.join("/"))),
    replace,
    asking,
    ask,
    set: (change) =>
      table().transact(() => {
        for (const [key, value] of Object.entries(change)) settingsIn(table()).set(key, value);
      }),
    history() {
      stacks();
      return history();
    },
    undo: () => editor.travel(() => history().undo()),
    redo: () => editor.travel(() => history().redo()),
  };
}
