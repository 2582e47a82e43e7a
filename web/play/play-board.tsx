import { type Accessor, createEffect, createMemo, type JSX, on, Show, type Signal } from "solid-js";
import { isRoll } from "#shared/engine/facts.ts";
import type { Types } from "#shared/engine/types.ts";
import { terrainAt } from "#shared/skirmish/guide.ts";
import { labelAbove, type Mark } from "#shared/skirmish/marks.ts";
import { sightOf } from "#shared/skirmish/plain.ts";
import { type PlannedToken, type PlanScene, planScene } from "#shared/skirmish/plan.ts";
import type { Presentation } from "#shared/skirmish/presentation.ts";
import { type Presented, tokenAt } from "#shared/skirmish/prompt.ts";
import { type Focus, type Sight, type Turn, wholeOf } from "#shared/skirmish/scene.ts";
import type { Spotlight } from "#shared/skirmish/story.ts";
import type { Point } from "#shared/space/point.ts";
import { Board, type ShownScene } from "#web/board/board.tsx";
import type { ShownToken } from "#web/board/paint/sprites.ts";
import { reachableIfScrolling } from "#web/ui/behaviour/scrolling.ts";
import type { Viewer } from "#web/viewer/viewer.ts";
import type { Controller } from "./controller.ts";
import { Parts } from "./sheet/parts.tsx";
import { sound } from "./status/sounds.ts";

function highlighted(token: PlannedToken, { offers, preview }: Presented): ShownToken {
  const among = (ids: readonly string[] | undefined): true | undefined =>
    (!token.left && ids?.includes(token.of ?? token.id)) || undefined;
  return {
    ...token,
    selectable: among(offers.selectable),
    selected: among(offers.selected),
    threatened: among(offers.threatened) ?? among(preview.threatened),
    draggable: among(offers.draggable),
    faded: token.faded || among(offers.faded),
  };
}

/** The players' own pins and arrows. */
export interface Pins {
  marks(): readonly Mark[];
  /** True if it took the tap for itself. */
  tap(point: Point, reach: number): boolean;
}

interface PlayBoardProps {
  pins?: Pins;
  viewer: Viewer;
  presentation: Presentation;
  sight: Accessor<Sight<Types>>;
  controller: Controller;
  /** A moment of the log that the player asked to be shown, until their next tap. */
  spotlight: Signal<Spotlight | undefined>;
}

/** A game's scene, with the decision in hand and the players' pins laid over it. */
export function PlayBoard(props: PlayBoardProps): JSX.Element {
  const { viewer, presentation, sight, controller } = props;
  const [spotlight, setSpotlight] = props.spotlight;
  createEffect(on([controller.presented, viewer.played], () => setSpotlight(undefined)));
  const real = createMemo(() => presentation.scene(sight()));
  const scene = createMemo((): PlanScene => {
    const plan = viewer.plan();
    if (!plan) return real();
    const { names, seat } = sight();
    const assumed = sightOf(viewer.state(), { names, seat, own: viewer.own, deciding: true });
    return planScene(real(), presentation.scene(assumed), plan.steps);
  });
  createEffect(
    on(viewer.transition, (now) => {
      if (now && isRoll(now.fact)) sound("dice");
      else if (now && real().marks?.some(({ type }) => type === "shot")) sound("shot");
    }),
  );
  /** The game knows nothing of ghosts, so it is told the figure that one stands for. */
  const figureOf = (id: string): string => scene().tokens.find((token) => token.id === id)?.of ?? id;

  // A decision's close-up lasts while its orders play out, and ends with the go or when someone breaks in.
  const closeUp = createMemo((last?: { stretch: string; focus: Focus | undefined }) => {
    const { go, breaks, result } = sight().flow;
    const [stretch, now] = [`${go.number}/${breaks}/${Boolean(result)}`, controller.presented()];
    return !now && last?.stretch === stretch ? last : { stretch, focus: now?.offers.focus };
  });
  const focus = (): Focus | undefined =>
    spotlight()?.focus ??
    controller.presented()?.offers.focus ??
    scene().focus ??
    closeUp().focus ??
    (scene().minScale ? undefined : wholeOf(scene().size));

  // A privacy screen leaves the table as it lay.
  const seatedTurn = createMemo((last?: Turn) => (sight().seat === null ? last : scene().turn));

  /** What the thing last tapped is. */
  function answer(): Mark[] {
    const token = scene().tokens.find(({ id }) => id === controller.named());
    if (token) return [labelAbove(token.at, token.label)];
    const at = controller.inspectedGround();
    const text = at && presentation.guide && terrainAt(presentation.guide, scene().terrain, at);
    return at && text ? [{ type: "label", at, text }] : [];
  }

  const shown = createMemo((): ShownScene => {
    const { tokens, marks = [] } = scene();
    const now = controller.presented();
    return {
      ...scene(),
      focus: focus(),
      minScale: focus()?.minScale ?? scene().minScale,
      turn: seatedTurn() ?? scene().turn,
      tokens: now ? tokens.map((token) => highlighted(token, now)) : tokens,
      marks: [
        spotlight()?.marks ?? answer(),
        marks,
        now?.offers.marks ?? [],
        now?.preview.marks ?? [],
        props.pins?.marks() ?? [],
      ].flat(),
    };
  });

  const Table = (): JSX.Element => (
    <Board
      scene={shown()}
      onTap={({ point, reach, token }, drawn) => {
        setSpotlight(undefined);
        if (props.pins?.tap(point, reach)) return;
        const meant = token ?? tokenAt(drawn, controller.presented()?.offers, point, reach)?.id;
        controller.tap({ point, reach, token: meant && figureOf(meant) });
      }}
      onDrag={(drag) => controller.drag({ ...drag, id: figureOf(drag.id) })}
    >
      <Show when={scene().corner?.length && !controller.presented()?.offers.hidesCorner}>
        <div class="board-corner on-walnut">
          <Parts parts={scene().corner} />
        </div>
      </Show>
    </Board>
  );
  return (
    <Show when={real().instead} fallback={<Table />}>
      {(parts) => (
        <section class="real-table" aria-label="The table" ref={reachableIfScrolling}>
          <Parts parts={parts()} />
        </section>
      )}
    </Show>
  );
}
