import { useLocation, useParams } from "@solidjs/router";
import type { JSX } from "solid-js";
import * as v from "valibot";
import { cardOf } from "#web/games/list.ts";
import { trialOf } from "#web/workshop/lobby-for.ts";
import { Going } from "./going.tsx";

function valueIn(text: string): unknown {
  if (text === "true" || text === "false") return text === "true";
  return /^-?\d+$/.test(text) ? Number(text) : text;
}

/** Starts at once on this phone, against bots if the game needs rivals. The query sets fields of the scenario. */
async function startSolo(id: string | undefined, query: URLSearchParams): Promise<string> {
  const game = await cardOf(id)?.rules();
  if (!game) throw new Error("There is no such game.");
  const usual = game.presets.find((preset) => preset.id === query.get("preset"))?.scenario;
  // Chat apps add tracking fields to the links that they carry.
  const known = Object.keys(v.parse(game.scenario, {}) as object);
  const fields = [...query].filter(([key]) => known.includes(key)).map(([key, text]) => [key, valueIn(text)]);
  return trialOf(game, { ...usual, ...Object.fromEntries(fields) }, {});
}

export default function Solo(): JSX.Element {
  const params = useParams();
  return <Going make={() => startSolo(params.game, new URLSearchParams(useLocation().search))} />;
}
