// Choosing where one villager goes, once its reach is known.
import { createSignal, For, type JSX, Show } from "solid-js";
import { Refusal } from "#shared/engine/refusal.ts";
import { counted, percent } from "#shared/engine/words.ts";
import { depthFrom, levelWith, openEdges, toSafety } from "#shared/games/tears-like-rain/rules/edges.ts";
import { activeSeat, chanceOf, rivalsOf, unattended } from "#shared/games/tears-like-rain/rules/figures.ts";
import { type Move, planHelp, planMove } from "#shared/games/tears-like-rain/rules/moves.ts";
import type { Aim, Order } from "#shared/games/tears-like-rain/rules/orders.ts";
import { SAVES } from "#shared/games/tears-like-rain/rules/soldiers/saves.ts";
import { inCover } from "#shared/games/tears-like-rain/rules/terrain.ts";
import { moveFor } from "#shared/games/tears-like-rain/rules/villagers/aims.ts";
import { orderFor, worthOf } from "#shared/games/tears-like-rain/rules/villagers/escape.ts";
import type { Field, Villager } from "#shared/games/tears-like-rain/types.ts";
import { endOf, pathLength } from "#shared/space/path.ts";
import { formatInches, type Point, toward, within } from "#shared/space/point.ts";
import { wounded } from "#web/art/glyphs/original.ts";
import { Ghost, Ring, Route } from "#web/svg-board/marks.tsx";
import { nearestFigure } from "#web/svg-board/nearest-figure.ts";
import { OddsTile } from "#web/ui/odds-tile.tsx";
import { type Action, type Control, closeUpOn, type Desk, giving } from "./control.ts";
import { keyOf, lookOf } from "./looks.ts";
import { saveChance } from "./saves.tsx";

export const aiming = ({ id }: Villager, aim: Aim): Order => ({
  type: "send",
  errands: [{ villager: id, aim }],
});

export function MovePreview(props: { villager: Villager; move: Move }): JSX.Element {
  return (
    <Show when={props.move.path.length > 1}>
      <Route path={props.move.path} />
      <For each={props.move.carried}>{(spot) => <Ghost at={spot.at} glyph={wounded} />}</For>
      <Ghost at={endOf(props.move.path)} glyph={lookOf(props.villager).glyph} />
    </Show>
  );
}

/** `fights` is set for a suggestion to fight, which would otherwise look like a move the wrong way. */
function labelOf(field: Field, villager: Villager, { path, off, help }: Move, fights: boolean): string {
  if (off) return `Escape: ${counted(worthOf(field, villager), "point")}`;
  if (help !== undefined) return "Help the wounded";
  if (fights) return path.length === 1 ? "Stand and fight" : "Face the soldiers";
  if (path.length === 1) return "Stay here";
  const { terrain } = field.open;
  if (inCover(terrain, endOf(path)) && !inCover(terrain, villager.at)) return "Move into cover";
  return `Move ${formatInches(pathLength(path))}`;
}

/** What a finger meant: the wounded it landed on, the edge it was near, or a spot on or inside the ring. */
function meantBy(
  { open }: Field,
  villager: Villager,
  reach: number,
  point: Point,
  slop: number,
): Move | Refusal {
  const needy = nearestFigure(unattended(open), point, Math.max(60, slop / 2));
  if (needy) return planHelp(open, villager, reach, needy);
  if (within(villager.at, point, 40)) return planMove(open, villager, reach, villager.at);
  for (const edge of openEdges(open).filter((one) => depthFrom(open.table, one, point) <= slop)) {
    for (const level of [point, villager.at]) {
      const move = planMove(open, villager, reach, levelWith(open.table, edge, level));
      if (!(move instanceof Refusal)) return move;
    }
  }
  const to = within(villager.at, point, reach + slop) ? toward(villager.at, point, reach) : point;
  return planMove(open, villager, reach, to);
}

interface Mover
  extends Required<Pick<Control, "focus" | "main" | "others" | "Body" | "Marks" | "tap" | "drag">> {
  /** The order for the destination that the player chose, if they have. */
  chosen(): Order | undefined;
}

/** `usual` is the aim that is previewed until the player chooses a destination. */
export function createMover(desk: Desk, villager: Villager, reach: number, usual: Aim): Mover {
  const { view, stage } = desk;
  const { open } = view;
  const suggested = moveFor(view, villager, reach, usual);
  const [chosen, choose] = createSignal<Move>();
  const move = (): Move => chosen() ?? suggested;
  const end = (): Point => endOf(move().path);
  const order = (): Order => (chosen() ? orderFor(villager, move()) : aiming(villager, usual));
  const next = rivalsOf(open, activeSeat(open))[0] ?? 0;
  const otherwise = (): string =>
    inCover(open.terrain, end())
      ? `${percent(chanceOf(SAVES.normal.open.needs))} outside`
      : `${percent(chanceOf(SAVES.normal.cover.needs))} in cover`;
  return {
    focus: closeUpOn([villager], reach),
    chosen: () => chosen() && order(),
    main: (): Action =>
      giving(desk, labelOf(view, villager, move(), !chosen() && usual === "fight"), order()),
    others: () => [
      giving(desk, "Stay", aiming(villager, "stay"), "pause"),
      giving(desk, "To exit", aiming(villager, "exit"), "down"),
    ],
    Body: () => (
      <div class="row">
        <Show
          when={!move().off}
          fallback={
            <OddsTile tone="act" value="Safe" label="This move leaves the table" detail="Nobody comes back" />
          }
        >
          <OddsTile
            value={saveChance(open, { at: end() }, "normal")}
            label="to save here"
            detail={otherwise()}
          />
          <OddsTile
            value={formatInches(toSafety(open, end()))}
            label="to the edge"
            detail={`Next: ${next === view.seat ? "you" : stage.names()[next]}`}
          />
        </Show>
      </div>
    ),
    Marks: () => (
      <>
        <Ring at={villager.at} radius={reach} label={formatInches(reach)} avoid={end()} />
        <MovePreview villager={villager} move={move()} />
      </>
    ),
    tap(point, slop) {
      const meant = meantBy(view, villager, reach, point, slop);
      if (meant instanceof Refusal) stage.explain(meant);
      else choose(meant);
    },
    drag(key, to) {
      const meant =
        key === keyOf(villager) && meantBy(view, villager, reach, toward(villager.at, to, reach + 60), 60);
      if (meant && !(meant instanceof Refusal)) choose(meant);
    },
  };
}
