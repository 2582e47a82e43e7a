import { useLocation, useParams } from "@solidjs/router";
import type { JSX } from "solid-js";
import { withAbout } from "#shared/room/protocol/about.ts";
import type { Sitter } from "#shared/room/protocol/rows.ts";
import { ServerFault, Unreachable } from "#web/connection/api.ts";
import { cardOf } from "#web/games/list.ts";
import { createLocal, createOnline } from "#web/session/games.ts";
import { ownName } from "#web/storage/preferences.ts";
import { toast } from "#web/ui/toast.tsx";
import { Going } from "./going.tsx";

/** How long a bad connection may hold up someone who only wants to play on this phone. */
const PATIENCE = 10_000;

async function openLobby(id: string | undefined, preset: unknown): Promise<string> {
  const game = await cardOf(id)?.rules();
  if (!game) throw new Error("There is no such game.");
  const chosen = game.presets.find((one) => one.id === preset);
  const others = Array.from({ length: Math.max(2, game.seats.min) - 1 }, (): Sitter => ({ kind: "open" }));
  const wanted = {
    game: game.id,
    scenario: chosen ? withAbout(chosen.scenario, { name: chosen.name }) : {},
    sitters: [{ kind: "mine", name: ownName() } as const, ...others],
  };
  try {
    return await createOnline(wanted, PATIENCE);
  } catch (fault) {
    if (!(fault instanceof Unreachable)) throw fault;
    if (fault instanceof ServerFault) toast(`${fault.message} This game is on one phone.`, "problem");
    else toast("There is no connection, so this game is on one phone.", "info");
    return createLocal(wanted);
  }
}

export default function NewGame(): JSX.Element {
  const [params, { query }] = [useParams(), useLocation()];
  return <Going make={() => openLobby(params.game, query.preset)} />;
}
