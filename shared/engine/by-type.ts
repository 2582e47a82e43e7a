// Tables with a line for each type of event or order.

/** Each line is the answer itself, or a function that works it out. */
export type ByType<Item extends { type: string }, Rest extends unknown[], Answer> = {
  [Type in Item["type"]]: Answer | ((item: Item & { type: Type }, ...rest: Rest) => Answer);
};

/** Answers from a table that leaves some types out, and for those with nothing. */
export function bySomeTypes<Item extends { type: string }, Rest extends unknown[], Answer>(
  table: NoInfer<Partial<ByType<Item, Rest, Answer | undefined>>>,
): (item: Item, ...rest: Rest) => Answer | undefined {
  const lines = new Map(Object.entries(table));
  return (item, ...rest) => {
    const line = lines.get(item.type);
    return typeof line === "function" ? line(item, ...rest) : line;
  };
}

/** Answers from a table that must have every type. */
export const byType = bySomeTypes as <Item extends { type: string }, Rest extends unknown[], Answer>(
  table: NoInfer<ByType<Item, Rest, Answer>>,
) => (item: Item, ...rest: Rest) => Answer;
