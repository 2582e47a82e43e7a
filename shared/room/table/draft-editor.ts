import * as v from "valibot";
import type { Game } from "#shared/engine/game.ts";
import { type Path, valueAt } from "#shared/engine/scenario/fields.ts";
import type { Seat } from "#shared/engine/types.ts";
import {
  appendToDraft,
  atomically,
  clearDraft,
  type Draft,
  itemKeys,
  keyOf,
  leavesOf,
  NAME,
  readDraft,
  writeDraft,
} from "./draft.ts";
import { differences, hasPresetForce } from "./forces.ts";
import { type OwnEdits, withChange } from "./own-edits.ts";

export interface EditorPorts {
  game: Game;
  draft(): Draft;
  own(): OwnEdits;
  setOwn(own: OwnEdits): void;
  /** Letters and digits that no other phone would pick. */
  newId(): string;
}

/** An undo manager passes over changes with this origin. */
const NO_UNDO = Symbol("no undo");

/** One person's edits of a draft, by path. Each is noted, so that they can be told if it is replaced. */
export class DraftEditor {
  readonly #ports: EditorPorts;

  constructor(ports: EditorPorts) {
    this.#ports = ports;
  }

  /** Notes whatever `change` does to the draft as this person's edit. */
  track(change: (draft: Draft) => void): void {
    const { draft, own, setOwn } = this.#ports;
    const before = leavesOf(draft());
    change(draft());
    setOwn(withChange(own(), before, draft()));
  }

  /** Sets a field, or some fields of an item. */
  edit(path: Path, value: unknown): void {
    const key = this.#keyOf(path);
    this.track((draft) => writeDraft(draft, key, value));
  }

  append(list: Path, item: object): void {
    this.layOut(list);
    const key = this.#keyOf(list);
    this.track((draft) => appendToDraft(draft, key, this.#ports.newId(), item));
  }

  /** Removes an item, or puts a field back to its default. */
  remove(path: Path): void {
    const key = this.#keyOf(path);
    this.track((draft) => clearDraft(draft, key));
  }

  rename(name: string): void {
    this.track((draft) => atomically(draft, () => draft.set(NAME, name), NO_UNDO));
  }

  /** Makes a list that the draft lacks part of it, so that its items can be edited. */
  layOut(list: Path, items: readonly object[] = this.#usual(list)): void {
    const draft = this.#ports.draft();
    if (Array.isArray(valueAt(readDraft(draft), list))) return;
    atomically(draft, () => writeDraft(draft, keyOf(draft, list), items), NO_UNDO);
  }

  /** A name for each item of a list, which outlasts other people's edits and the list's laying out. */
  keys(list: Path, items: readonly object[] = this.#usual(list)): string[] {
    return itemKeys(this.#ports.draft(), list, items);
  }

  /** Of these seats, those whose forces must stay as they are when a scenario replaces the draft. */
  sparedSeats(scenario: object, locked: readonly Seat[]): Seat[] {
    const { game, draft } = this.#ports;
    const both = [readDraft(draft()), scenario];
    return locked.filter((seat) => !both.every((one) => hasPresetForce(game, one, seat)));
  }

  /** The keys of the fields that `replace` would change. */
  changedBy(scenario: object, locked: readonly Seat[]): string[] {
    const { game, draft } = this.#ports;
    const spared = this.#spared(scenario, locked);
    return differences(game, readDraft(draft()), scenario).filter((key) => !spared.includes(key));
  }

  /** Replaces the whole draft, but for its name and the forces that other seats have built. */
  replace(scenario: object, locked: readonly Seat[]): void {
    const spared = [NAME, ...this.#spared(scenario, locked)];
    this.track((draft) => writeDraft(draft, "", scenario, spared));
  }

  #spared(scenario: object, locked: readonly Seat[]): string[] {
    return this.sparedSeats(scenario, locked).flatMap((seat) => this.#ports.game.forces?.[seat] ?? []);
  }

  #usual(list: Path): object[] {
    return (valueAt(v.parse(this.#ports.game.scenario, {}), list) ?? []) as object[];
  }

  #keyOf(path: Path): string {
    const depth = path.findIndex((step) => typeof step === "number");
    if (depth >= 0) this.layOut(path.slice(0, depth));
    return keyOf(this.#ports.draft(), path);
  }
}
