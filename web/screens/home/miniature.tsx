import type { JSX } from "solid-js";
import type { State } from "#shared/engine/state.ts";
import { sightOf } from "#shared/skirmish/plain.ts";
import type { Size } from "#shared/space/point.ts";
import { Picture } from "#web/art/picture.tsx";
import type { GameScreens } from "#web/play/contract.ts";

/** A table in little, as a spectator would see it. Its bases are larger than life, or none would show. */
export default function Miniature(props: { screens: GameScreens; size: Size; state: State }): JSX.Element {
  const { terrain, tokens } = props.screens.scene(sightOf(props.state));
  return (
    <Picture
      size={props.size}
      terrain={terrain}
      tokens={tokens}
      radius={Math.min(props.size.w, props.size.h) / 28}
    />
  );
}
