// What the rest of the page knows of phone-to-phone play, whose code is in web/nearby and loads when it is wanted.
import type { Accessor } from "solid-js";
import type { SyncWords } from "./sync-words.ts";

/** What to say while play waits for another phone, and the button that helps. */
export interface NearbyWait {
  title: string;
  hint: string;
  action?: string;
  /** It is worth saying even while this player has something to decide. */
  urgent?: boolean;
}

export interface NearbyView {
  /** The sync line, unless the room has the game. */
  words(): SyncWords | undefined;
  wait(): NearbyWait | undefined;
}

export interface NearbyDoor {
  view: Accessor<NearbyView | undefined>;
  /** Shows whatever is to be done next: offering, pairing or swapping codes. */
  open(): void;
}
