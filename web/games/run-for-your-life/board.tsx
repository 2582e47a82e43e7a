import { createMemo, For, indexArray, type JSX, Show } from "solid-js";
import { same } from "#shared/engine/same.ts";

import { withArrivals } from "#shared/games/run-for-your-life/odds.ts";
import { hunting, inSight, onFoot } from "#shared/games/run-for-your-life/rules/sight.ts";
import { entryOf, FAR_BANK, landOf } from "#shared/games/run-for-your-life/rules/terrain.ts";
import { type Chase, RUNNER } from "#shared/games/run-for-your-life/types.ts";
import { type Point, samePoint, within } from "#shared/space/point.ts";
import type { Stage } from "#web/stage/stage.ts";
import { StageBoard } from "#web/stage/stage-board.tsx";
import { OnBase } from "#web/svg-board/figure.tsx";
import { Footprints } from "#web/svg-board/footprints.tsx";
import { Hatch, Route } from "#web/svg-board/marks.tsx";
import { Pill } from "#web/svg-board/pill.tsx";
import type { Commanding } from "./commanding.ts";
import { Figures } from "./figures.tsx";
import { Happenings } from "./happenings.tsx";
import { sightFrom } from "./outlines.ts";
import { PursuerPreview, RunnerPreview } from "./previews.tsx";
import type { Running } from "./running.ts";
import { Terrain } from "./terrain.tsx";

/** Pixels per unit at which the table's width fills a small phone. Where it is longer, the view follows play. */
const CLOSE_UP = 0.095;
/** The moves for which the board labels what it shows. */
const LEARNING = 4;

function Marker(props: { at: Point }): JSX.Element {
  const cross = "M-4.5-4.5l9 9m0-9l-9 9";
  return (
    <OnBase at={props.at}>
      <title>A last-seen marker</title>
      <path d={cross} stroke="var(--cream)" stroke-width="6" stroke-linecap="round" />
      <path d={cross} stroke="var(--rust)" stroke-width="3" stroke-linecap="round" />
    </OnBase>
  );
}

export function ChaseBoard(props: {
  stage: Stage<Chase>;
  running: Running;
  commanding: Commanding;
}): JSX.Element {
  const { stage, running, commanding } = props;
  const { open } = stage;
  const size = createMemo(() => open().size, undefined, { equals: same });
  const pieces = createMemo(() => open().pieces, undefined, { equals: same });
  const land = createMemo(() => landOf({ size: size(), pieces: pieces() }));
  const own = createMemo(() => stage.own(RUNNER));

  /** While the runner chooses, those about to enter already count as watching. */
  const coming = createMemo(() => {
    const now = running.situation();
    return now ? withArrivals(now) : open();
  });
  const due = (): number => coming().pursuers.length - open().pursuers.length;
  const sights = indexArray(
    () => (open().outcome ? [] : hunting(coming())),
    (man) => {
      const spot = createMemo(() => ({ at: man().at, aloft: man().aloft }), undefined, { equals: same });
      return createMemo(() => sightFrom(land(), spot()));
    },
  );
  /** Somewhere on the hatching, clear of the play, to say what it means until he has had time to learn. */
  const legend = createMemo(() => {
    const now = running.situation();
    const men = hunting(coming());
    if (!now || now.open.move > LEARNING) return undefined;
    const { w, h } = size();
    const places = [0.8, 0.65, 0.5, 0.35].flatMap((down) =>
      [0.2, 0.8, 0.5].map((across) => ({ x: w * across, y: h * down })),
    );
    return places.find(
      (at) =>
        men.some((man) => inSight(land(), man, onFoot(at))) &&
        !within(at, now.own.at, 1500) &&
        !men.some((man) => within(at, man.at, 900)),
    );
  });
  const markers = createMemo(() =>
    hunting(open())
      .flatMap(({ mark, sees }) => (mark && !sees ? [mark.at] : []))
      .filter((at, nth, all) => all.findIndex((other) => samePoint(at, other)) === nth),
  );
  const lastSeen = (): Point | null => (own() || open().quarry || open().outcome ? null : open().lastSeen);
  const focus = createMemo(
    () => {
      const { w, h } = size();
      if (open().outcome) return { x: w / 2, y: h / 2, w, h };
      const at = commanding.man()?.at ?? own()?.at ?? open().lastSeen ?? entryOf(size());
      return { x: at.x, y: at.y - 300, w: 2000, h: 3200 };
    },
    undefined,
    { equals: same },
  );

  return (
    <StageBoard
      label="The country between the entry point and the river"
      size={size()}
      terrain={<Terrain size={size()} pieces={pieces()} />}
      focus={focus()}
      minScale={open().outcome ? 0 : CLOSE_UP}
      onTap={(point, reach) => (running.situation() ? running : commanding).tap(point, reach)}
      onDrag={({ to, phase }) => {
        const picker = running.situation() ? running : commanding;
        if (phase === "cancel") picker.clear();
        else if (phase === "drop") picker.tap(to, 60);
        else picker.aim(to);
      }}
    >
      <Hatch areas={sights().map((sight) => sight())} />
      <path
        class={stage.seat() === RUNNER ? "chase-running" : "chase-hunting"}
        d={`M${entryOf(size()).x - 90} ${size().h - 25}l90-90 90 90`}
        fill="none"
        stroke="var(--rust)"
        stroke-width="40"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
      <For each={own()?.tracks ?? open().followed}>{(track) => <Footprints path={track} />}</For>
      <Show when={open().outcome}>{(outcome) => <Route path={outcome().route} />}</Show>
      <RunnerPreview running={running} />
      <PursuerPreview commanding={commanding} open={open()} />
      <For each={open().outcome ? [] : markers()}>{(at) => <Marker at={at} />}</For>
      <Happenings stage={stage} />
      <Figures stage={stage} active={running.situation() ? "runner" : commanding.man()?.id} />

      <Show when={!open().outcome && open().move <= LEARNING && stage.seat() === RUNNER}>
        <Pill at={{ x: size().w / 2, y: FAR_BANK / 2 }} tone="act">
          Reach the far bank
        </Pill>
      </Show>
      <Show when={due() > 0}>
        <Pill at={{ x: size().w * 0.78, y: size().h - 100 }}>
          {due() > 1 ? `${due()} enter` : "One enters"} next
        </Pill>
      </Show>
      <Show when={legend()}>
        {(at) => (
          <Pill at={at()} tone="threat" icon="eye">
            They see here
          </Pill>
        )}
      </Show>
      <Show when={lastSeen()}>
        {(at) => (
          <Pill at={at()} side="above">
            Last seen
          </Pill>
        )}
      </Show>
      <Show when={own()?.hidden && !open().outcome && own()}>
        {(man) => (
          <Pill at={man().at} side="above" tone="act">
            Hidden
          </Pill>
        )}
      </Show>
    </StageBoard>
  );
}
