import { createMemo, Index, type JSX, Show } from "solid-js";
import { at } from "#shared/engine/lists.ts";
import { groundOf } from "#shared/games/town-raid/rules/ground.ts";
import { type Condition, conditionOf } from "#shared/games/town-raid/rules/plunder/fire.ts";
import type { Building, Table } from "#shared/games/town-raid/types.ts";
import type { Piece } from "#shared/space/piece.ts";
import { Flame, Roof } from "#web/svg-board/art.tsx";
import { useBoard } from "#web/svg-board/context.ts";
import { Pill } from "#web/svg-board/pill.tsx";
import { pieceOver } from "./terrain.tsx";

function stateWords(condition: Condition, { fires, damage }: Building, structure: number): string {
  if (condition === "destroyed") return "Destroyed";
  if (condition !== "burning") return `Damage ${damage}/${structure}`;
  const burning = fires > 1 ? `${fires} fires` : "On fire";
  return damage > 0 ? `${burning}, ${damage}/${structure}` : burning;
}

/** The blaze grows with the number of fires. */
function blaze(roof: Piece, fires: number): Piece {
  const size = Math.min(roof.w, roof.h) * Math.min(0.95, 0.5 + fires * 0.14);
  return { ...roof, w: size, h: size };
}

function House(props: { table: Table; building: Building; labelled: boolean }): JSX.Element {
  const site = createMemo(() => at(groundOf(props.table.open.field).sites, props.building.id));
  const roof = createMemo(() => pieceOver(site().squares));
  const condition = createMemo(() => conditionOf(props.table.scenario, props.building));
  const fires = createMemo(() => props.building.fires);
  return (
    <g data-house={condition()}>
      <Show when={condition() === "destroyed"}>
        <Roof piece={roof()} burnt />
      </Show>
      <Show when={condition() === "damaged"}>
        <ellipse
          cx={roof().x}
          cy={roof().y}
          rx={roof().w / 4}
          ry={roof().h / 5}
          fill="var(--soot)"
          opacity=".55"
        />
      </Show>
      <Show when={fires() > 0}>
        <Flame piece={blaze(roof(), fires())} />
      </Show>
      <Show when={props.labelled && condition() !== "untouched"}>
        <Pill at={{ x: roof().x, y: roof().y + roof().h / 2 - 70 }} tone={fires() > 0 ? "threat" : "plain"}>
          {stateWords(condition(), props.building, props.table.scenario.raid.structure)}
        </Pill>
      </Show>
    </g>
  );
}

/** What fire has done to the buildings. */
export function Houses(props: { table: Table; labelled?: boolean }): JSX.Element {
  return (
    <Index each={props.table.open.buildings}>
      {(building) => <House table={props.table} building={building()} labelled={props.labelled ?? false} />}
    </Index>
  );
}

/** Under this scale the labels would bury the houses, and each other. */
const LABELS_FROM = 0.1;

export function LabelledHouses(props: { table: Table }): JSX.Element {
  const board = useBoard();
  return <Houses table={props.table} labelled={board.scale() >= LABELS_FROM} />;
}
