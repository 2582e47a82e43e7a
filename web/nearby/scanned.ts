// An offer that was scanned away from its game's page, on its way there.
import { refuse } from "#shared/engine/refusal.ts";
import { FrameReader } from "#shared/room/nearby/frames.ts";
import { parseOffer } from "#shared/room/nearby/letters.ts";
import { playPath } from "#shared/room/protocol/api.ts";
import { isLocal, listingOf } from "#web/storage/library.ts";

const reader = new FrameReader();
let waiting: Uint8Array | undefined;

/** Takes one frame. With the last, it returns the path of the game's page. */
export async function pathOfOffer(frame: string): Promise<string> {
  const bytes = reader.read(frame);
  const { read, of } = reader.progress;
  if (!bytes) refuse("code", `Read ${read} of ${of} parts. Keep the camera on the code.`);
  const { terms } =
    parseOffer(bytes) ??
    refuse("code", "That code is for a game under way. Open the game, and scan it from there.");
  const isNew = terms.number === 0 && isLocal(terms.address);
  if (!isNew && !(await listingOf(terms.address)))
    refuse("code", "That code is from a game that this phone does not play in.");
  waiting = bytes;
  return `${playPath(encodeURIComponent(terms.game), terms.address)}?nearby`;
}

export function takeScanned(): Uint8Array | undefined {
  const bytes = waiting;
  waiting = undefined;
  return bytes;
}
