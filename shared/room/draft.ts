import type * as Y from "yjs";

/**
 * A scenario being edited, as a flat Y.Map from paths to values, so that edits of different fields merge.
 * `forces/size` is a field. `terrain` holding `[]` is a list; `terrain/#k3` is one item of it, and holds
 * the number it is sorted by; `terrain/#k3/x` is a field of that item. A list of plain values is one value.
 */
export type Draft = Y.Map<unknown>;

export type Path = readonly (string | number)[];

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

/** An item that someone deleted while someone else edited it has fields but no number, and stays deleted. */
function itemsOf({ children }: Branch): [string, Branch][] {
  return [...children]
    .filter(([name, { value }]) => name.startsWith("#") && typeof value === "number")
    .sort(([a, first], [b, second]) => Number(first.value) - Number(second.value) || (a < b ? -1 : 1));
}

const fieldsOf = ({ children }: Branch): Record<string, unknown> =>
  Object.fromEntries(
    [...children]
      .filter(([name]) => !name.startsWith("#"))
      .map(([name, child]) => [name, valueIn(child)])
      .filter(([, value]) => value !== undefined),
  );

function valueIn(branch: Branch): unknown {
  const { value } = branch;
  if (Array.isArray(value) && value.length === 0) return itemsOf(branch).map(([, item]) => fieldsOf(item));
  if (value !== undefined) return value;
  const fields = fieldsOf(branch);
  return Object.keys(fields).length > 0 ? fields : undefined;
}

/** The draft as plain JSON, not yet checked against any schema. */
export const readDraft = (draft: Draft): Record<string, unknown> => fieldsOf(treeOf(draft));

/** The key of a path in `readDraft`'s result. Unlike the path, it stays true when a list changes. */
export function keyOf(draft: Draft, path: Path): string {
  let branch: Branch | undefined = treeOf(draft);
  let key = "";
  for (const step of path) {
    const name: string | undefined = typeof step === "string" ? step : branch && itemsOf(branch)[step]?.[0];
    if (name === undefined) throw new RangeError(`The draft has no ${path.join("/")}`);
    branch = branch?.children.get(name);
    key = joined(key, name);
  }
  return key;
}

/** Deletes a field or an item, and all within it. */
export function clearDraft(draft: Draft, key: string): void {
  for (const other of [...draft.keys()]) {
    if (key === "" || other === key || other.startsWith(`${key}/`)) draft.delete(other);
  }
}

function spread(draft: Draft, key: string, value: unknown): void {
  if (isRecord(value)) {
    for (const [name, field] of Object.entries(value)) spread(draft, joined(key, name), field);
  } else if (isItemList(value)) {
    draft.set(key, []);
    // Numbered alike on every phone, so two people who each lay out the same list get one list.
    value.forEach((item, index) => {
      draft.set(`${key}/#${index}`, index);
      spread(draft, `${key}/#${index}`, item);
    });
  } else if (value !== undefined) draft.set(key, value);
}

function atomically(draft: Draft, change: () => void): void {
  if (draft.doc) draft.doc.transact(change);
  else change();
}

/** Replaces a field and all within it. The key "" is the whole draft. */
export function writeDraft(draft: Draft, key: string, value: unknown): void {
  atomically(draft, () => {
    clearDraft(draft, key);
    spread(draft, key, value);
  });
}

/** Adds an item to the end of a list, and returns its key. `id` must be one that no other phone would pick. */
export function appendToDraft(draft: Draft, list: string, id: string, item: object): string {
  const places = [...draft].filter(
    ([key]) => key.startsWith(`${list}/#`) && !key.includes("/", list.length + 1),
  );
  const key = `${list}/#${id}`;
  atomically(draft, () => {
    if (!Array.isArray(draft.get(list))) draft.set(list, []);
    draft.set(key, Math.max(-1, ...places.map(([, place]) => Number(place))) + 1);
    spread(draft, key, item);
  });
  return key;
}
