import { useParams } from "@solidjs/router";
import type { JSX } from "solid-js";
import * as v from "valibot";
import { playPath, type Statuses } from "#shared/room/protocol/api.ts";
import { SPECTATOR } from "#shared/room/protocol/entry.ts";
import { readerOf, Token } from "#shared/room/protocol/messages.ts";
import { callJson } from "#web/connection/api.ts";
import { cardOf } from "#web/games/list.ts";
import { listingOf, listUnread } from "#web/storage/library.ts";
import { Going } from "./going.tsx";

async function takeSeat(game: string, id: string, token: string): Promise<string> {
  if (!cardOf(game) || !v.is(Token, token))
    throw new Error("That link is cut short. Copy all of it, with the part after the #.");
  const { games } = await callJson<Statuses>("/games/status", { token, json: { ids: [id] } });
  const status = games[id];
  if (!status) throw new Error("The game could not be reached. Try the link again.");
  if (status === "gone") throw new Error("That game has been deleted, or was left idle too long.");
  if (readerOf(status.record) === SPECTATOR) throw new Error("That link belongs to no player of this game.");
  const here = await listingOf(id);
  if (here && here.record !== 0 && here.record !== status.record) {
    throw new Error(
      "This browser is already another player in that game. Use another browser, or remove the game from this one first.",
    );
  }
  if (here?.record !== status.record) await listUnread({ game, id, token }, "Opened from your link");
  return playPath(game, id);
}

/** Where a personal link leads. It leaves no trace of the secret in the browser's address bar. */
export default function OpenSeat(): JSX.Element {
  const { game, id } = useParams<{ game: string; id: string }>();
  return (
    <Going title="That seat could not be opened" make={() => takeSeat(game, id, location.hash.slice(1))} />
  );
}
