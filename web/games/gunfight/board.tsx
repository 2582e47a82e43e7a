import { createMemo, Index, type JSX, Show } from "solid-js";
import { same } from "#shared/engine/same.ts";
import { targetOf } from "#shared/games/gunfight/rules/actions.ts";
import { isUp, mindOf } from "#shared/games/gunfight/rules/figures.ts";
import { piecesOf } from "#shared/games/gunfight/rules/town.ts";
import type { Gunfight, Man } from "#shared/games/gunfight/types.ts";
import { endOf, type Path } from "#shared/space/path.ts";
import type { Point } from "#shared/space/point.ts";
import { wounded } from "#web/art/glyphs/original.ts";
import { payroll } from "#web/art/glyphs/western.ts";
import type { Drag } from "#web/board/gestures.ts";
import type { Focus, Turn } from "#web/board/view.ts";
import type { Stage } from "#web/stage/stage.ts";
import { StageBoard } from "#web/stage/stage-board.tsx";
import { type Badge, Figure } from "#web/svg-board/figure.tsx";
import { nearestFigure } from "#web/svg-board/nearest-figure.ts";
import { inTheNews, Shots, Tags } from "./happenings.tsx";
import { BYSTANDER, lookOf, outwardly } from "./looks.ts";
import { Aims, Exposed, type Exposure, Marker, Objective, Plans } from "./marks.tsx";
import type { Ordering } from "./ordering.ts";
import { changesOf, Town } from "./terrain.tsx";

/** Pixels per unit at which the town's width just fills a phone. */
const CLOSE = 0.155;
/** To show both ends of anything longer, the view draws back. */
const LONG_SHOT = 2200;

function around(points: readonly Point[]): Focus | undefined {
  if (points.length === 0) return undefined;
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [w, h] = [Math.max(...xs) - left, Math.max(...ys) - top];
  return { x: left + w / 2, y: top + h / 2, w: w + 600, h: h + 600 };
}

function badgesOf(stage: Stage<Gunfight>, man: Man): Badge[] {
  const { open, seats } = stage.state();
  const own = stage.own(man.seat);
  const nerves = own && mindOf(own, man).nerves;
  const badges: (Badge | false)[] = [
    open.payroll?.carrier === man.id && { content: payroll, colour: "var(--thatch-lo)" },
    open.initiative.holdings[man.seat]?.marker === man.id && { content: "•", colour: "var(--soot)" },
    man.stance === "ducked" && { content: "↓" },
    (man.gun !== "ready" || man.shots === 0) && { content: "0", colour: "var(--rock-lo)" },
    !!nerves && (nerves.rattled || nerves.startled !== null) && { content: "!", colour: "var(--rust)" },
    seats > 2 &&
      man.seat !== stage.seat() && {
        content: [...(stage.names()[man.seat] ?? "?")][0] ?? "?",
        colour: "var(--soot)",
      },
  ];
  return man.stance === "out" ? [] : badges.filter((badge) => badge !== false);
}

export function GunfightBoard(props: {
  stage: Stage<Gunfight>;
  ordering: Ordering;
  exposed: Exposure | undefined;
  turn: Turn;
}): JSX.Element {
  const { stage, ordering } = props;
  const changes = createMemo(() => changesOf(stage.state()), undefined, { equals: same });
  const size = createMemo(() => stage.scenario().table);
  const pieces = createMemo(() => piecesOf(stage.scenario()));
  const mayAct = (man: Man): boolean => ordering.actors().some(({ id }) => id === man.id);
  const isTarget = (man: Man): boolean =>
    ordering.drafts().some(({ plan }) => targetOf(plan.action) === man.id);

  // The view follows the selected man and his target, but holds still under a finger that is choosing a place.
  const focus = createMemo(
    (): Focus | undefined => {
      const draft = ordering.draft();
      const target = draft && stage.open().men[targetOf(draft.plan.action) ?? -1];
      if (draft && target) return around([draft.man.at, target.at]);
      if (draft)
        return around([draft.man.at, ...(draft.source === "chosen" ? [] : [endOf(draft.plan.path)])]);
      if (props.exposed) return around([props.exposed.man.at]);
      const mine = stage.open().men.filter(({ seat }) => seat === stage.seat());
      return around(inTheNews(stage)) ?? around(mine.map(({ at }) => at));
    },
    undefined,
    { equals: same },
  );

  const pathOf = (man: Man): Path | undefined => {
    const fact = stage.beat()?.fact;
    return fact?.type === "moved" && fact.who === man.id ? fact.path : undefined;
  };

  function tap(point: Point, reach: number): void {
    const { men } = stage.open();
    // While a man is being sent somewhere, the ground beside a figure must stay within reach of a finger.
    const figure = ordering.view()
      ? nearestFigure(
          men.filter(({ stance }) => stance !== "out"),
          point,
          reach * 0.7,
        )
      : nearestFigure(men, point, reach);
    if (figure) ordering.tapFigure(figure);
    else ordering.tapGround(point);
  }

  function drag({ id, to, phase }: Drag): void {
    const man = stage.open().men[Number(id)];
    if (!man || phase === "cancel") return;
    const enemies = stage.open().men.filter(({ seat, stance }) => seat !== man.seat && stance !== "out");
    const target = phase === "drop" ? nearestFigure(enemies, to, 70) : undefined;
    if (phase === "start") ordering.select(man);
    else if (target) ordering.choose({ type: "fire", target: target.id });
    else ordering.tapGround(to, phase === "move");
  }

  return (
    <StageBoard
      label="The town"
      size={size()}
      turn={props.turn}
      autoTurn="clockwise"
      focus={focus()}
      minScale={Math.max(focus()?.w ?? 0, focus()?.h ?? 0) > LONG_SHOT ? 0 : CLOSE}
      terrain={<Town size={size()} pieces={pieces()} changes={changes()} />}
      onTap={tap}
      onDrag={drag}
    >
      <Objective stage={stage} />
      <Marker stage={stage} />
      <Aims stage={stage} />
      <Show when={props.exposed}>{(exposure) => <Exposed exposure={exposure()} />}</Show>
      <Plans ordering={ordering} />
      <Index each={stage.open().bystanders}>
        {(one) => (
          <Figure
            id={`${one().id}`}
            label={`Bystander: ${one().name}${one().stance === "out" ? ", shot" : ""}`}
            at={one().at}
            look={BYSTANDER}
            lying={one().stance === "out"}
            faded={one().stance === "out"}
          />
        )}
      </Index>
      <Index each={stage.open().men}>
        {(man) => (
          <Figure
            id={`${man().id}`}
            label={`${man().name}, ${stage.names()[man().seat]}'s: ${outwardly(man())}`}
            at={man().at}
            path={pathOf(man())}
            look={{ ...lookOf(man(), stage.seat()), ...(!isUp(man()) && { glyph: wounded }) }}
            selected={
              (ordering.draft()?.man.id ?? ordering.inspected() ?? props.exposed?.man.id) === man().id
            }
            selectable={mayAct(man())}
            draggable={mayAct(man())}
            threatened={isTarget(man())}
            lying={man().stance === "prone"}
            faded={man().stance === "out"}
            wounds={man().stance === "out" ? 0 : man().hits.length}
            badges={badgesOf(stage, man())}
          />
        )}
      </Index>
      <Show when={!ordering.view()}>
        <Shots stage={stage} />
      </Show>
      <Show when={ordering.draft()?.source !== "chosen"}>
        <Tags stage={stage} lapsesOnly={ordering.writing()} first={ordering.draft()?.man.id} />
      </Show>
    </StageBoard>
  );
}
