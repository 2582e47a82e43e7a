// The drawings as components, for the games that still use the SVG board.
import { type Accessor, type Component, createContext, type JSX, useContext } from "solid-js";
import type { ArtName, Feature } from "#shared/skirmish/looks.ts";
import { covering } from "#shared/skirmish/scene.ts";
import type { Piece } from "#shared/space/piece.ts";
import type { Size } from "#shared/space/point.ts";
import { Layers } from "#web/art/svg.tsx";
import { layersOf } from "#web/art/terrain/all.ts";

export type { Opening } from "#shared/skirmish/looks.ts";

export const TableTurn = createContext<Accessor<number>>(() => 0);

export const paint = (_name: "hatch"): string => "rgb(158 50 24 / 0.2)";

const art =
  (kind: ArtName): Component<Partial<Feature> & { piece: Piece; coat?: number }> =>
  (props) => {
    const turn = useContext(TableTurn);
    return <Layers of={layersOf({ variant: props.coat, ...props, ...props.piece, kind }, turn())} />;
  };

export const [Building, Cow, Roof, Hut, Flame] = [
  art("building"),
  art("cow"),
  art("roof"),
  art("hut"),
  art("flame"),
];
export const [Maize, Tree, Wood, Gully] = [art("maize"), art("tree"), art("wood"), art("gully")];
export const [Wall, Rocks, RockFace, Pool] = [art("wall"), art("rocks"), art("rockFace"), art("pool")];
export const [River, Well, Barrels, Crates] = [art("river"), art("well"), art("barrels"), art("crates")];
export const [Fence, Trough, Wagon, Barricade] = [
  art("fence"),
  art("trough"),
  art("wagon"),
  art("barricade"),
];

const Field = art("ground");
export const Ground = (props: Partial<Feature> & { size: Size }): JSX.Element => (
  <Field {...props} piece={covering("ground", props.size)} />
);
