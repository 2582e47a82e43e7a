import type { Component } from "solid-js";
import type { Feature } from "#shared/skirmish/looks.ts";
import { covering } from "#shared/skirmish/scene.ts";
import { Picture, type Still } from "#web/art/picture.tsx";

/** A game's cover: some terrain and figures, on a ground that fills the picture. */
export function stillCover({ ground, terrain, ...still }: Still & { ground?: Partial<Feature> }): Component {
  return () => <Picture {...still} terrain={[covering("ground", still.size, ground), ...terrain]} />;
}
