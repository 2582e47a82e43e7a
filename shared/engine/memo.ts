// States never change, so whatever is worked out from a part of one holds for as long as that part is in use.

/** Works a thing out once for each object. */
export function memo<Key extends object, Value extends object | string>(
  work: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = work(key);
      known.set(key, value);
    }
    return value;
  };
}

/** Works a thing out once for each object and second argument. Any further ones must not change the answer. */
export function memoBy<Key extends object, Second, Rest extends unknown[], Value extends object>(
  work: (key: Key, second: Second, ...rest: Rest) => Value,
): (key: Key, second: Second, ...rest: Rest) => Value {
  const knownOf = memo((_: Key) => new Map<Second, Value>());
  return (key, second, ...rest) => {
    const known = knownOf(key);
    const value = known.get(second) ?? work(key, second, ...rest);
    known.set(second, value);
    return value;
  };
}
