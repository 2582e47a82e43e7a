import type { Component } from "solid-js";
import * as v from "valibot";
import type { Game } from "#shared/engine/game.ts";
import { plainTerrain } from "#shared/skirmish/plain.ts";
import type { Presentation } from "#shared/skirmish/presentation.ts";
import { Picture } from "#web/art/picture.tsx";

export function mapCover(
  { map, scenario }: Game,
  terrain: Presentation["terrain"] = plainTerrain,
): Component {
  const usual = v.parse(scenario, {});
  const size = map.size(usual);
  return () => <Picture size={size} terrain={terrain(size, map.pieces(usual, 1), usual)} />;
}
