import { type Accessor, createMemo, createSignal } from "solid-js";
import * as v from "valibot";
import { same } from "#shared/engine/same.ts";
import type { Path } from "#shared/engine/scenario/fields.ts";
import { type Piece, pieceSchema } from "#shared/space/piece.ts";
import type { Drafting } from "#web/draft/drafting.ts";
import { MAP_SEED, type Shaping, snapped } from "./shaping.ts";

const TERRAIN = ["terrain"];

/** The draft's map as the editor sees it: its pieces, the selected one, and the means to change them. */
export interface Mapping {
  shaping: Accessor<Shaping>;
  scenario: Accessor<unknown>;
  /** The game has no map of its own, so without the pieces the table is bare. */
  bare: boolean;
  pieces: Accessor<readonly Piece[]>;
  /** False while the game lays out its own map, of which this is a sample. */
  drawn: Accessor<boolean>;
  /** The number of the selected piece, or -1. */
  index: Accessor<number>;
  /** The selected piece as stored, without any drag in progress. */
  selected: Accessor<Piece | undefined>;
  select(index: number): void;
  /** Shows the selected piece changed, without telling anyone yet. */
  preview(piece: Piece | undefined): void;
  change(piece: Piece): void;
  add(kind: string): void;
  remove(): void;
  reset(): void;
}

export function createMapping(drafting: Drafting): Mapping {
  const map = () => drafting.game().map;
  const size = createMemo(() => map().size(drafting.scenario()), undefined, { equals: same });
  const shaping = (): Shaping => ({ snap: map().snap, kinds: map().kinds, size: size() });
  const { editor } = drafting;
  const drawn = (): boolean => Array.isArray(drafting.draft().terrain);
  const schema = pieceSchema(drafting.game().tailor ? v.string() : Object.keys(map().kinds));
  const all = createMemo(() => {
    const { terrain } = drafting.draft();
    return Array.isArray(terrain) ? terrain : map().pieces(drafting.scenario(), MAP_SEED);
  });
  /** A piece that does not fit the schema is left out, and the rest can still be edited. */
  const placed = createMemo(() => {
    const keys = editor.keys(TERRAIN, all());
    return all().flatMap((item, place) => {
      const { success, output } = v.safeParse(schema, item);
      return success ? [{ piece: output, key: keys[place], place }] : [];
    });
  });
  // A piece that has not changed stays the same object, and so is not painted again.
  const stored = createMemo<readonly Piece[]>(
    (before) => placed().map(({ piece }) => before.find((old) => same(old, piece)) ?? piece),
    [],
  );
  const keys = () => placed().map(({ key }) => key);
  const [key, setKey] = createSignal<string>();
  const index = createMemo(() => keys().indexOf(key() ?? ""));
  const selected = (): Piece | undefined => stored()[index()];
  const [previewed, preview] = createSignal<Piece>();
  const layOut = (): void => editor.layOut(TERRAIN, all());
  const path = (): Path => [...TERRAIN, placed()[index()]?.place ?? -1];
  return {
    shaping,
    scenario: drafting.scenario,
    bare: Boolean(drafting.game().tailor),
    drawn,
    index,
    selected,
    preview,
    pieces: createMemo(() => {
      const piece = previewed();
      return piece && selected() ? stored().with(index(), piece) : stored();
    }),
    select: (n) => setKey(keys()[n]),
    change(piece) {
      const before = selected();
      if (!before || same(before, piece)) return;
      // Only the fields that changed, so that one person can turn a piece while another moves it.
      const changes = Object.entries(piece).filter(
        ([field, value]) => before[field as keyof Piece] !== value,
      );
      layOut();
      editor.edit(path(), Object.fromEntries(changes));
    },
    add(kind) {
      const { w = 100, h = 100 } = map().kinds[kind] ?? {};
      layOut();
      editor.append(TERRAIN, snapped(shaping(), { kind, x: size().w / 2, y: size().h / 2, w, h, angle: 0 }));
      setKey(keys().at(-1));
    },
    remove() {
      if (!selected()) return;
      layOut();
      editor.remove(path());
    },
    reset: () =>
      drafting.ask({
        title: drafting.game().tailor ? "Clear the map?" : "Go back to the game's map?",
        keys: TERRAIN,
        spared: [],
        go: () => editor.edit(TERRAIN, null),
      }),
  };
}
