import type * as Y from "yjs";

/**
 * A scenario being edited, as a flat Y.Map from paths to values, so that edits of different fields merge.
 * `forces/size` is a field. A list is laid out as one value, and edits lie over it: `terrain/#2/x` changes a
 * field of its third item, `terrain/#2` holding `false` removes that item, and `terrain/#k3` holding a number
 * adds one at that place. So two people who each lay out the same list never undo each other's edits.
 */
export type Draft = Y.Map<unknown>;

export type Path = readonly (string | number)[];

/** A part of the draft: what is stored at its key, or else what the list beneath it holds. */
interface Branch {
  value?: unknown;
  children: Map<string, Branch>;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isItemList = (value: unknown): value is Record<string, unknown>[] =>
  Array.isArray(value) && value.every(isRecord);

const joined = (key: string, name: string): string => (key ? `${key}/${name}` : name);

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
function itemsOf(list: readonly object[], children: Branch["children"]): [string, Branch][] {
  const laidOut = new Map(list.map((item, place) => [`#${place}`, { item, place }]));
  return [...new Set([...laidOut.keys(), ...children.keys()])]
    .map((name) => ({ name, place: children.get(name)?.value ?? laidOut.get(name)?.place }))
    .filter(({ name, place }) => name.startsWith("#") && typeof place === "number")
    .sort((a, b) => Number(a.place) - Number(b.place) || (a.name < b.name ? -1 : 1))
    .map(({ name }) => [
      name,
      { value: laidOut.get(name)?.item ?? {}, children: children.get(name)?.children ?? new Map() },
    ]);
}

/** The items of a list or the fields of a record, by name. A plain value has none. */
function partsOf({ value, children }: Branch): [string, Branch][] | undefined {
  if (isItemList(value)) return itemsOf(value, children);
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
  if (Array.isArray(branch.value)) return parts.map(([, item]) => item);
  const fields = parts.filter(([, value]) => value !== undefined);
  return fields.length > 0 || branch.value ? Object.fromEntries(fields) : undefined;
}

/** The draft as plain JSON, not yet checked against any schema. */
export const readDraft = (draft: Draft): Record<string, unknown> =>
  (valueIn(treeOf(draft)) ?? {}) as Record<string, unknown>;

function find(draft: Draft, path: Path): { key: string; parts: [string, Branch][] } {
  let parts = partsOf(treeOf(draft)) ?? [];
  let key = "";
  for (const step of path) {
    const part = typeof step === "number" ? parts[step] : parts.find(([name]) => name === step);
    if (!part && typeof step === "number") throw new RangeError(`The draft has no ${path.join("/")}`);
    key = joined(key, part?.[0] ?? String(step));
    parts = (part && partsOf(part[1])) ?? [];
  }
  return { key, parts };
}

/** The key of a path in `readDraft`'s result. Unlike the path, it stays true when a list changes. */
export const keyOf = (draft: Draft, path: Path): string => find(draft, path).key;

/** The key of each item of a list, in order. */
export function itemKeys(draft: Draft, list: Path): string[] {
  const { key, parts } = find(draft, list);
  return parts.map(([name]) => joined(key, name));
}

const isItemKey = (key: string): boolean => /(^|\/)#[^/]*$/.test(key);

function atomically(draft: Draft, change: () => void): void {
  if (draft.doc) draft.doc.transact(change);
  else change();
}

function erase(draft: Draft, key: string): void {
  for (const other of [...draft.keys()]) {
    if (key === "" || other === key || other.startsWith(`${key}/`)) draft.delete(other);
  }
}

/** Removes an item of a list, or puts a field back to its default. */
export function clearDraft(draft: Draft, key: string): void {
  atomically(draft, () => (isItemKey(key) ? draft.set(key, false) : erase(draft, key)));
}

function spread(draft: Draft, key: string, value: unknown): void {
  if (isRecord(value)) {
    for (const [name, field] of Object.entries(value)) spread(draft, joined(key, name), field);
  } else if (value !== undefined) draft.set(key, value);
}

/** Replaces a field and all within it, or sets some fields of an item. The key "" is the whole draft. */
export function writeDraft(draft: Draft, key: string, value: unknown): void {
  atomically(draft, () => {
    if (!isItemKey(key)) erase(draft, key);
    spread(draft, key, value);
  });
}

/** Adds an item to the end of a list, and returns its key. `id` must be one that no other phone would pick. */
export function appendToDraft(draft: Draft, list: string, id: string, item: object): string {
  const laidOut = draft.get(list);
  const added = [...draft].filter(
    ([key]) => key.startsWith(`${list}/#`) && !key.includes("/", list.length + 1),
  );
  const key = `${list}/#${id}`;
  atomically(draft, () => {
    if (!Array.isArray(laidOut)) draft.set(list, []);
    const places = added.map(([, place]) => Number(place) + 1);
    draft.set(key, Math.max(Array.isArray(laidOut) ? laidOut.length : 0, ...places));
    spread(draft, key, item);
  });
  return key;
}
