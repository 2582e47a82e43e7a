/** The item at an index that the rules know to exist. */
export function at<Item>(list: readonly Item[], index: number): Item {
  const item = list[index];
  if (item === undefined) throw new RangeError(`Nothing at ${index} in a list of ${list.length}`);
  return item;
}

/**
 * A copy with some fields changed. V8 gives the copies that each spread makes a hidden class of their own, so a
 * state that passes through many spreads makes every rule that reads it slow. These copies all share one.
 */
export const changed = <Whole extends object>(whole: Whole, change: Partial<Whole>): Whole =>
  Object.assign({}, whole, change);

/** A copy of a list with some fields of one item changed: the usual move of `evolve`. */
export function patch<Item extends object>(
  list: readonly Item[],
  index: number,
  change: Partial<Item>,
): Item[] {
  return list.with(index, changed(at(list, index), change));
}

/** A copy of a list without the first occurrence of an item. */
export function without<Item>(list: readonly Item[], item: Item): Item[] {
  const index = list.indexOf(item);
  return index < 0 ? [...list] : list.toSpliced(index, 1);
}

export const keysOf = <Key extends string>(table: Readonly<Record<Key, unknown>>): Key[] =>
  Object.keys(table) as Key[];

/** The first item of each sort. */
export const oneOfEach = <Item>(items: readonly Item[], sortOf: (item: Item) => string): Item[] =>
  items.filter((item, index) => items.findIndex((other) => sortOf(other) === sortOf(item)) === index);

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** The first item with the highest score. */
export function best<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let found: Item | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const value = score(item);
    if (value > highest || found === undefined) [found, highest] = [item, value];
  }
  return found;
}
