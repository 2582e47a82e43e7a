/** Why an order is illegal: the id of a section of the rulebook, and a sentence for the player. */
export class Refusal {
  readonly rule: string;
  readonly why: string;

  constructor(rule: string, why: string) {
    this.rule = rule;
    this.why = why;
  }
}

/** Abandons the order being judged. Not an `Error`: bots meet thousands, and a stack trace is dear. */
export function refuse(rule: string, why: string): never {
  throw new Refusal(rule, why);
}

/** Abandons the order being judged if a check gave a refusal. Otherwise hands back what the check gave. */
export function enforce<Value>(verdict: Value | Refusal): Value {
  if (verdict instanceof Refusal) throw verdict;
  return verdict;
}

/** What some rules code gives, or nothing if it refuses. */
export function unlessRefused<Value>(rules: () => Value): Value | undefined {
  const value = attempt(rules);
  return value instanceof Refusal ? undefined : value;
}

/** Runs rules code that may refuse, and returns the refusal instead of throwing it. */
export function attempt<Value>(rules: () => Value): Value | Refusal {
  try {
    return rules();
  } catch (thrown) {
    if (thrown instanceof Refusal) return thrown;
    throw thrown;
  }
}
