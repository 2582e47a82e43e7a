import { changed } from "./lists.ts";
import type { Types } from "./types.ts";

/** For each type of event, the fields of a state that it changes. `null` is for one that only tells the log. */
export type Changes<State, Event extends Types["event"]> = {
  readonly [Type in Event["type"]]: ((state: State, event: Event & { type: Type }) => Partial<State>) | null;
};

/** Only a file can hold such an event, and it is then refused. */
export function noSuchEvent(): never {
  throw new Error("there is no such event");
}

/** An `evolve` from a table of changes. `otherwise` is given the events that are not in it, such as a mechanic's. */
export function evolveBy<
  State extends object,
  Listed extends Types["event"],
  Other extends Types["event"] = never,
>(
  changes: Changes<State, Listed>,
  otherwise: (state: State, event: Other) => State = noSuchEvent,
): (state: State, event: Listed | Other) => State {
  const isListed = (event: Listed | Other): event is Listed => Object.hasOwn(changes, event.type);
  return (state, event) => {
    if (!isListed(event)) return otherwise(state, event);
    const type: Listed["type"] = event.type;
    const change = changes[type];
    return change ? changed(state, change(state, event)) : state;
  };
}
