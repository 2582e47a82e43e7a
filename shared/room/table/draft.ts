import type * as Y from "yjs";
import { digestOf } from "#shared/engine/facts.ts";
import { isRecord, type Path } from "#shared/engine/scenario/fields.ts";
import { ABOUT_KEYS, aboutIn, withAbout } from "../protocol/about.ts";

/**
 * A scenario being edited, as a flat Y.Map from keys to values, so that edits of different fields merge.
 *
 * | Key                  | Holds                                                                    |
 * | `ranges/rifle`       | A field.                                                                 |
 * | `terrain`            | A layout: a whole list, named by its digest.                             |
 * | `terrain/#ab1.2/x`   | A field of the third item of the layout `ab1`.                           |
 * | `terrain/#ab1.2`     | `false` once that item is removed.                                       |
 * | `terrain/#ab1.nk3`   | `[place, item]`: an item that was added to that layout.                  |
 *
 * So two people who lay out the same list keep each other's edits, and an edit of one layout never shows on
 * another. Release 0.1.0 stored a bare list, named its items `#2` and `#nk3`, and gave an added one as a place.
 */
export type Draft = Y.Map<unknown>;

interface Layout {
  "#": string;
  items: readonly object[];
}

/** A part of the draft: what is stored at its key, or else what the layout beneath it holds. */
interface Branch {
  value?: unknown;
  children: Map<string, Branch>;
  /** For an item of a list: what puts it there. */
  placing?: unknown;
}

const isItemList = (value: unknown): value is object[] => Array.isArray(value) && value.every(isRecord);

const makeLayout = (items: readonly object[]): Layout => ({ "#": `${digestOf(items).toString(36)}.`, items });

function layoutIn(value: unknown): Layout | undefined {
  if (isItemList(value)) return { "#": "", items: value };
  if (!isRecord(value) || typeof value["#"] !== "string" || !isItemList(value.items)) return undefined;
  return { "#": value["#"], items: value.items };
}

export const joined = (key: string, name: string): string => (key ? `${key}/${name}` : name);

/** Whether a key is another, or lies inside it. Every key is within "". */
export const isWithin = (key: string, outer: string): boolean =>
  outer === "" || key === outer || key.startsWith(`${outer}/`);

function treeOf(draft: Draft): Branch {
  const root: Branch = { children: new Map() };
  for (const [key, value] of draft) {
    let branch = root;
    for (const name of key.split("/")) {
      const child = branch.children.get(name) ?? { children: new Map() };
      branch.children.set(name, child);
      branch = child;
    }
    branch.value = value;
  }
  return root;
}

/** An item that one person removed while another edited it stays removed. */
function itemsOf({ "#": id, items }: Layout, children: Branch["children"]): [string, Branch][] {
  const laidOut = new Map(items.map((_, place) => [`#${id}${place}`, place]));
  return [...new Set([...laidOut.keys(), ...children.keys()])]
    .filter((name) => name.startsWith(`#${id}`) && !name.includes(".", id.length + 1))
    .flatMap((name) => {
      const child = children.get(name);
      const placing = child?.value ?? laidOut.get(name);
      const [place, value = items[laidOut.get(name) ?? -1] ?? {}] = Array.isArray(placing)
        ? placing
        : [placing];
      const branch: Branch = { value, placing, children: child?.children ?? new Map() };
      return typeof place === "number" ? [{ name, place, branch }] : [];
    })
    .sort((a, b) => a.place - b.place || (a.name < b.name ? -1 : 1))
    .map(({ name, branch }) => [name, branch]);
}

/** The items of a list or the fields of a record, by name. A plain value has none. */
function partsOf({ value, children }: Branch): [string, Branch][] | undefined {
  const layout = layoutIn(value);
  if (layout) return itemsOf(layout, children);
  if (value !== undefined && !isRecord(value)) return undefined;
  const beneath = new Map(Object.entries(value ?? {}));
  return [...new Set([...beneath.keys(), ...children.keys()])]
    .filter((name) => !name.startsWith("#"))
    .map((name) => {
      const child = children.get(name);
      return [
        name,
        {
          value: child?.value === undefined ? beneath.get(name) : child.value,
          children: child?.children ?? new Map(),
        },
      ];
    });
}

function valueIn(branch: Branch): unknown {
  const parts = partsOf(branch)?.map(([name, part]) => [name, valueIn(part)] as const);
  if (!parts) return branch.value;
  if (layoutIn(branch.value)) return parts.map(([, item]) => item);
  const fields = parts.filter(([, value]) => value !== undefined);
  return fields.length > 0 || branch.value ? Object.fromEntries(fields) : undefined;
}

/** The draft as plain JSON, without its name, author and briefing, and not yet checked against any schema. */
export function readDraft(draft: Draft): Record<string, unknown> {
  const root = treeOf(draft);
  for (const key of ABOUT_KEYS) root.children.delete(key);
  return (valueIn(root) ?? {}) as Record<string, unknown>;
}

/** The same with them: all that a new lobby or a new game takes. */
export const readWholeDraft = (draft: Draft): object => withAbout(readDraft(draft), aboutIn(draft));

/** Every field, layout and item that is in effect, by key, with the value that would put it there. */
export function leavesOf(draft: Draft): Map<string, unknown> {
  const leaves = new Map<string, unknown>();
  const walk = (key: string, branch: Branch): void => {
    const parts = partsOf(branch);
    if (branch.placing !== undefined) leaves.set(key, branch.placing);
    else if (!parts || layoutIn(branch.value)) leaves.set(key, branch.value);
    for (const [name, part] of parts ?? []) walk(joined(key, name), part);
  };
  walk("", treeOf(draft));
  return leaves;
}

function find(draft: Draft, path: Path): { key: string; parts: [string, Branch][]; layout?: Layout } {
  let branch: Branch | undefined = treeOf(draft);
  let key = "";
  for (const step of path) {
    const parts: [string, Branch][] = (branch && partsOf(branch)) ?? [];
    const part = typeof step === "number" ? parts[step] : parts.find(([name]) => name === step);
    if (!part && typeof step === "number") throw new RangeError(`The draft has no ${path.join("/")}`);
    key = joined(key, part?.[0] ?? String(step));
    branch = part?.[1];
  }
  return { key, parts: (branch && partsOf(branch)) ?? [], layout: layoutIn(branch?.value) };
}

/** The key of a path in `readDraft`'s result. Unlike the path, it stays true when a list changes. */
export const keyOf = (draft: Draft, path: Path): string => find(draft, path).key;

/** The key of each item of a list, in order. If the draft lacks the list, those that `usual` would be given. */
export function itemKeys(draft: Draft, list: Path, usual: readonly object[]): string[] {
  const { key, parts, layout } = find(draft, list);
  const items = layout ? parts : itemsOf(makeLayout(usual), new Map());
  return items.map(([name]) => joined(key, name));
}

const isItemKey = (key: string): boolean => /(^|\/)#[^/]*$/.test(key);

export function atomically(draft: Draft, change: () => void, origin?: unknown): void {
  if (draft.doc) draft.doc.transact(change, origin);
  else change();
}

const isAmong = (key: string, outers: readonly string[]): boolean =>
  outers.some((outer) => isWithin(key, outer));

function erase(draft: Draft, key: string, spared: readonly string[] = []): void {
  for (const other of [...draft.keys()])
    if (isWithin(other, key) && !isAmong(other, spared)) draft.delete(other);
}

/** Removes an item of a list, or puts a field back to its default. */
export function clearDraft(draft: Draft, key: string): void {
  atomically(draft, () => (isItemKey(key) ? draft.set(key, false) : erase(draft, key)));
}

/** Replaces a field and all within it but the `spared` keys, or sets some fields of an item. */
export function writeDraft(draft: Draft, key: string, value: unknown, spared: readonly string[] = []): void {
  const spread = (at: string, part: unknown): void => {
    if (part === undefined || isAmong(at, spared)) return;
    if (isRecord(part)) for (const [name, field] of Object.entries(part)) spread(joined(at, name), field);
    else draft.set(at, isItemList(part) ? makeLayout(part) : part);
  };
  atomically(draft, () => {
    if (!isItemKey(key)) erase(draft, key, spared);
    spread(key, value);
  });
}

/** Adds an item to the end of a list. `id` must be letters and digits that no other phone would pick. */
export function appendToDraft(draft: Draft, path: Path, id: string, item: object): void {
  const { key: list, layout } = find(draft, path);
  if (!layout) throw new RangeError(`The draft has no list ${list}`);
  const prefix = `${list}/#${layout["#"]}`;
  const places = [...draft]
    .filter(([key]) => key.startsWith(prefix) && !key.includes("/", prefix.length))
    .map(([, placing]) => (Number([placing].flat()[0]) || 0) + 1);
  draft.set(`${prefix}n${id}`, [Math.max(layout.items.length, ...places), item]);
}
