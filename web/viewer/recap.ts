import { type Accessor, batch, createEffect, createSignal, onCleanup, untrack } from "solid-js";
import * as v from "valibot";
import { isLive } from "#shared/room/state/status.ts";
import type { Session } from "#web/session/session.ts";
import { persisted } from "#web/storage/persisted.ts";
import type { Playback } from "./playback.ts";
import type { Transition } from "./timeline.ts";

/** The most transitions that are played back on opening a game. */
const MOST = 400;

export interface Recap {
  /** The first transition to show on opening the game. */
  from: number;
  /** Follows a playback, and says whether it is showing what I missed. */
  follow(playback: Playback, length: Accessor<number>): Accessor<boolean>;
}

/** Remembers how much of a game I have watched, so that coming back to it plays the rest. */
export function createRecap(session: Session, transitions: readonly Transition[]): Recap {
  const [seen, keepSeen] = persisted(`seen.${session.id}`, v.nullable(v.number()), null);
  /** What had been seen when the game was opened, or came back into sight. */
  let seenBefore = seen();
  const resumeAt = (): number => {
    // A first look starts at the first go, or at the present if the game is well under way.
    const firstGo = transitions.findIndex(({ fact }) => fact.type === "$go");
    const unseen =
      seenBefore ?? (firstGo < 0 || transitions.length - firstGo > MOST / 2 ? transitions.length : firstGo);
    return Math.min(transitions.length, Math.max(unseen, transitions.length - MOST));
  };

  function follow(playback: Playback, length: Accessor<number>): Accessor<boolean> {
    const [missed, setMissed] = createSignal(seenBefore === null ? 0 : transitions.length);
    const [hidden, setHidden] = createSignal(document.hidden);
    // Part of what I missed may be with the room until it has first answered, and a long record comes in pieces.
    const [fetching, setFetching] = createSignal(true);
    createEffect(() => {
      if (!fetching() || session.sync().link !== "synced") return;
      setFetching(false);
      if (seenBefore !== null) setMissed(length());
      untrack(() => playback.skipTo(resumeAt()));
    });
    // What plays out in a hidden tab has not been seen. At a live table there is no time to see it again.
    const watching = (): boolean => !hidden() || isLive(session.room());
    createEffect(() => watching() && playback.played() >= length() && keepSeen(length()));
    const turned = (): void =>
      batch(() => {
        if (!document.hidden && !watching()) {
          seenBefore = seen();
          setFetching(true);
          setMissed(length());
          playback.resume(resumeAt());
        }
        setHidden(document.hidden);
      });
    document.addEventListener("visibilitychange", turned);
    onCleanup(() => document.removeEventListener("visibilitychange", turned));
    return () => playback.played() < Math.min(missed(), length());
  }
  return { from: resumeAt(), follow };
}
