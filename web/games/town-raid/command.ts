import { type Accessor, createMemo, createSignal } from "solid-js";
import { at, best } from "#shared/engine/lists.ts";
import { same } from "#shared/engine/same.ts";
import { oddsOf } from "#shared/games/town-raid/odds.ts";
import { attemptsOf, canAct, deedsOf, isDeed, refusalOf } from "#shared/games/town-raid/rules/actions.ts";
import { groundOf } from "#shared/games/town-raid/rules/ground.ts";
import { destinations } from "#shared/games/town-raid/rules/movement.ts";
import type { Deed } from "#shared/games/town-raid/rules/orders.ts";
import type { Figure, Raid, Table } from "#shared/games/town-raid/types.ts";
import { directionTo, measure, onGrid, type Square } from "#shared/space/grid.ts";
import type { Route } from "#shared/space/grid-move.ts";
import { distance, type Point } from "#shared/space/point.ts";
import type { Stage } from "#web/stage/stage.ts";
import { costOf, pointAimedAt, rankedDeeds, squaresAimedAt } from "./deeds.ts";
import { figureAt, layoutOf, squareTapped } from "./layout.ts";

/** What the player is making of a go: whom they have picked, and what for. */
export interface Command {
  /** Set while it is my go. */
  table: Accessor<Table | undefined>;
  /** The figure picked, or else the one that the suggestion is for. */
  actor: Accessor<Figure | undefined>;
  /** What the main button would order. Nothing means finishing the go. */
  deed: Accessor<Deed | undefined>;
  /** Whether the player chose that deed, and not the suggestion. */
  chosen: Accessor<boolean>;
  routes: Accessor<readonly Route[]>;
  /** The actor's legal deeds, the best first. */
  options: Accessor<readonly Deed[]>;
  /** A move to the square just tapped by the figure picked before, in case that was what the tap meant. */
  joining: Accessor<Deed | undefined>;
  choose(deed: Deed): void;
  tap(point: Point): void;
  drag(figure: number, to: Point | undefined): void;
  confirm(): void;
}

interface Selection {
  figure?: number;
  deed?: Deed;
  joining?: Deed;
}

export function createCommand(stage: Stage<Raid>): Command {
  const table = createMemo(() => (stage.prompt()?.step.kind === "act" ? stage.prompt()?.view : undefined));
  /** Who is to be picked once the order just given has played out. */
  let next: { figure: number; always: boolean; go: number } | undefined;
  const carried = createMemo((): Selection => {
    const now = table();
    if (!now) return {};
    const figure = next?.go === now.flow.go.number ? now.open.figures[next.figure] : undefined;
    const keep = figure && canAct(now.open, figure) && (next?.always || deedsOf(now, figure).length > 0);
    next = undefined;
    return keep ? { figure: figure.id } : {};
  });

  // A selection belongs to the table that it was made on, so that it is never read against another.
  const [made, setMade] = createSignal<Selection & { on: Table | undefined }>();
  const selection = createMemo(() => (made()?.on === table() ? made() : undefined) ?? carried());
  const picked = (): number | undefined => selection().figure;
  const pending = (): Deed | undefined => selection().deed;
  const pick = (figure: number, deed?: Deed, joining?: Deed): void => {
    setMade({ on: table(), figure, deed, joining });
  };

  const suggested = createMemo(() => {
    const order = table() && stage.suggestion();
    return order && isDeed(order) ? order : undefined;
  });
  const actor = createMemo(() => table()?.open.figures[picked() ?? suggested()?.figure ?? -1]);
  const forActor = <Item>(list: (table: Table, figure: Figure) => Item[]): Accessor<Item[]> =>
    createMemo(() => {
      const [now, figure] = [table(), actor()];
      return now && figure ? list(now, figure) : [];
    });
  const routes = forActor(destinations);
  const options = forActor(rankedDeeds);
  const deed = createMemo((): Deed | undefined => {
    const [figure, to] = [picked(), routes()[0]?.to];
    if (!table() || figure === undefined) return suggested();
    return pending() ?? options()[0] ?? (to === undefined ? undefined : { type: "move", figure, to });
  });

  function give(order: Deed, figure: number, always: boolean): void {
    next = { figure, always, go: stage.state().flow.go.number };
    if (!stage.act(order)) next = undefined;
  }

  /** Picking the next figure confirms an order that can still be undone: one that draws no card. */
  function pickFigure(now: Table, figure: Figure): void {
    const order = pending();
    const spare = order && !oddsOf(now, order) && costOf(now, order) < (now.open.go?.points ?? 0);
    if (order && spare && order.figure !== figure.id) {
      give(order, figure.id, true);
      return;
    }
    const before = picked();
    const join: Deed | undefined =
      before === undefined ? undefined : { type: "move", figure: before, to: figure.at };
    pick(figure.id, undefined, join && !refusalOf(now, join) ? join : undefined);
  }

  /** Everything that a tap on a square could mean for a figure, the likeliest first. */
  function meanings(now: Table, figure: Figure, point: Point): Deed[] {
    const { open } = now;
    const square = squareTapped(open, point);
    const aimed = attemptsOf(now, figure)
      .filter((each) => each.type !== "drive" && squaresAimedAt(open, each).includes(square))
      .sort((a, b) => distance(point, pointAimedAt(open, a)) - distance(point, pointAimedAt(open, b)));
    const drive = options().filter((each) => each.type === "drive" && square === figure.at);
    const site = groundOf(open.field).sites.find(({ squares }) => squares.includes(square));
    const beside = destinations(now, figure).filter(({ to }) => site?.beside.includes(to));
    const to: Square = best(beside, (route) => -measure(route.to, square) - route.cost / 10)?.to ?? square;
    const move: Deed[] = to === figure.at ? [] : [{ type: "move", figure: figure.id, to }];
    const onlyCattle = aimed.every(({ type }) => type === "slaughter");
    return onlyCattle ? [...drive.slice(0, 1), ...move, ...aimed] : [...aimed, ...move];
  }

  function aim(now: Table, figure: Figure, point: Point): void {
    const driving = deed();
    const direction = directionTo(figure.at, squareTapped(now.open, point));
    const meant =
      driving?.type === "drive" && direction !== undefined
        ? [{ ...driving, direction }]
        : meanings(now, figure, point);
    const legal = meant.filter((each) => !refusalOf(now, each));
    // Tapping the same place again moves on to its next meaning.
    const chosen = legal[(legal.findIndex((each) => same(each, pending())) + 1) % legal.length];
    const refusal = !chosen && meant[0] && refusalOf(now, meant[0]);
    if (chosen) pick(figure.id, chosen);
    else if (refusal) stage.explain(refusal);
  }

  function tap(point: Point): void {
    const now = table();
    if (!now) return;
    const { open } = now;
    const square = squareTapped(open, point);
    const { figures, cows } = layoutOf(open);
    const here = open.figures.filter(({ id, at }) => at === square && figures.has(id));
    const nearest = best(here, ({ id }) => -distance(point, figureAt(open, id)));
    const gap = nearest ? distance(point, figureAt(open, nearest.id)) : 0;
    const cowNearer =
      [...cows.values()].some((cow) => distance(point, cow.at) < gap) && onGrid(open.field, square);
    const figure = actor();
    if (nearest && !cowNearer && canAct(open, nearest)) pickFigure(now, nearest);
    else if (
      nearest &&
      nearest.seat === open.go?.seat &&
      !routes().some(({ to }) => to === square) &&
      !cowNearer
    ) {
      const refusal = refusalOf(now, { type: "move", figure: nearest.id, to: square });
      if (refusal) stage.explain(refusal);
    } else if (figure) aim(now, figure, point);
  }

  return {
    table,
    actor,
    deed,
    chosen: () => pending() !== undefined,
    routes,
    options,
    joining: () => selection().joining,
    choose: (order) => pick(order.figure, order),
    tap,
    drag(figure, point) {
      const now = table();
      if (!now) return;
      const move: Deed | undefined = point && { type: "move", figure, to: squareTapped(now.open, point) };
      pick(at(now.open.figures, figure).id, move && !refusalOf(now, move) ? move : undefined);
    },
    confirm() {
      const order = deed();
      if (!order) stage.act({ type: "finish" });
      else if (picked() === undefined) stage.act(order);
      else give(order, order.figure, false);
    },
  };
}
