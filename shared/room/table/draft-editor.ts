import * as v from "valibot";
import type { Game } from "#shared/engine/game.ts";
import { same } from "#shared/engine/same.ts";
import { type Edit, type Path, valueAt } from "#shared/engine/scenario/fields.ts";
import type { Seat } from "#shared/engine/types.ts";
import type { Piece } from "#shared/space/piece.ts";
import type { Size } from "#shared/space/point.ts";
import { ABOUT_KEYS, type About, aboutKey, withAbout } from "../protocol/about.ts";
import {
  appendToDraft,
  atomically,
  clearDraft,
  type Draft,
  itemKeys,
  keyOf,
  leavesOf,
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

const AXES = [
  ["x", "w"],
  ["y", "h"],
] as const;

/** A piece that ran from edge to edge, as a river does, still does so when the table changes size. */
function stretchTerrain(draft: Draft, before: Size, after: Size): void {
  for (const [place, piece] of (readDraft(draft).terrain as Piece[]).entries()) {
    for (const [centre, side] of piece.angle % 180 ? [] : AXES) {
      const growth = after[side] - before[side];
      const spans = Math.abs(2 * piece[centre] - before[side]) <= piece[side] - before[side];
      const grown = { [centre]: piece[centre] + Math.round(growth / 2), [side]: piece[side] + growth };
      if (spans && growth !== 0) writeDraft(draft, keyOf(draft, ["terrain", place]), grown);
    }
  }
}

/** One person's edits of a draft, by path. Each is noted, so that they can be told if it is replaced. */
export class DraftEditor {
  readonly #ports: EditorPorts;
  /** By key: the lists that `layOut` put in the draft, and what stood there before. */
  readonly #laidOut = new Map<
    string,
    { list: Path; before: unknown; layout: unknown; items: readonly object[] }
  >();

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
    this.track((draft) =>
      atomically(draft, () => {
        const before = key.startsWith("terrain") ? undefined : this.#drawnSize();
        writeDraft(draft, key, value);
        const after = before && this.#drawnSize();
        if (before && after && !same(before, after)) stretchTerrain(draft, before, after);
      }),
    );
  }

  append(list: Path, item: object): void {
    this.#layOutAbove(list);
    this.layOut(list);
    this.track((draft) => appendToDraft(draft, list, this.#ports.newId(), item));
  }

  /** Makes several edits as one, which are undone together. */
  apply(edits: readonly Edit[]): void {
    atomically(this.#ports.draft(), () => {
      for (const edit of edits) {
        if (edit.type === "set") this.edit(edit.path, edit.value);
        else if (edit.type === "append") this.append(edit.path, edit.item);
        else this.remove(edit.path);
      }
    });
  }

  /** Removes an item, or puts a field back to its default. */
  remove(path: Path): void {
    const key = this.#keyOf(path);
    this.track((draft) => clearDraft(draft, key));
  }

  describe(part: keyof About, text: string): void {
    this.track((draft) => atomically(draft, () => draft.set(aboutKey(part), text), NO_UNDO));
  }

  /** Makes a list that the draft lacks part of it, so that its items can be edited. */
  layOut(list: Path, items: readonly object[] = this.#usual(list)): void {
    const draft = this.#ports.draft();
    if (Array.isArray(valueAt(readDraft(draft), list))) return;
    const key = keyOf(draft, list);
    const before = draft.get(key);
    atomically(draft, () => writeDraft(draft, key, items), NO_UNDO);
    this.#laidOut.set(key, { list, before, layout: draft.get(key), items });
  }

  /** Undoes or redoes. A list that was laid out only for edits which are all undone is the game's own again. */
  travel(step: () => void): void {
    this.track((draft) => {
      const lists = [...this.#laidOut];
      const swap = (key: string, from: unknown, to: unknown): void => {
        if (!same(draft.get(key), from)) return;
        atomically(draft, () => (to === undefined ? draft.delete(key) : draft.set(key, to)), NO_UNDO);
      };
      step();
      for (const [key, { list, before, layout, items }] of lists) {
        const isEdited = [...draft.keys()].some((other) => other.startsWith(`${key}/`));
        if (isEdited) swap(key, before, layout);
        if (same(valueAt(readDraft(draft), list), items)) swap(key, layout, before);
      }
    });
  }

  /** A name for each item of a list, which outlasts other people's edits and the list's laying out. */
  keys(list: Path, items: readonly object[] = this.#usual(list)): string[] {
    const depth = list.findIndex((step) => typeof step === "number");
    const outer = depth < 0 || valueAt(readDraft(this.#ports.draft()), list.slice(0, depth));
    if (!outer)
      return [valueAt(v.parse(this.#ports.game.scenario, {}), list) ?? []].flat().map((_, nth) => `${nth}`);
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

  /** Replaces the whole draft, but for the forces that other seats have built. Without `about`, its name stays too. */
  replace(scenario: object, locked: readonly Seat[], about?: About): void {
    const spared = [...(about ? [] : ABOUT_KEYS), ...this.#spared(scenario, locked)];
    this.track((draft) => writeDraft(draft, "", withAbout(scenario, about), spared));
  }

  #spared(scenario: object, locked: readonly Seat[]): string[] {
    return this.sparedSeats(scenario, locked).flatMap((seat) => this.#ports.game.forces?.[seat] ?? []);
  }

  /** The size of the table, if the draft has a map of its own on it. */
  #drawnSize(): Size | undefined {
    const { game, draft } = this.#ports;
    const scenario = readDraft(draft());
    const fitted = Array.isArray(scenario.terrain) ? v.safeParse(game.scenario, scenario) : undefined;
    return fitted?.success ? game.map.size(fitted.output) : undefined;
  }

  /** A list inside an item of another starts empty. */
  #usual(list: Path): object[] {
    if (list.some((step) => typeof step === "number")) return [];
    return (valueAt(v.parse(this.#ports.game.scenario, {}), list) ?? []) as object[];
  }

  #layOutAbove(path: Path): void {
    const depth = path.findIndex((step) => typeof step === "number");
    if (depth >= 0) this.layOut(path.slice(0, depth));
  }

  #keyOf(path: Path): string {
    this.#layOutAbove(path);
    return keyOf(this.#ports.draft(), path);
  }
}
