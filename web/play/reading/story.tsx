// How a finished game went: the score over time, the turning point, and what became of each figure.
import { For, type JSX, Show } from "solid-js";
import { same } from "#shared/engine/same.ts";
import type { Result } from "#shared/engine/types.ts";
import { messageOf } from "#shared/room/protocol/json.ts";
import { colourOf } from "#shared/skirmish/looks.ts";
import { fatesOf, leadForGood } from "#shared/skirmish/story.ts";
import { download } from "#web/app/download.ts";
import { FigureIcon } from "#web/art/picture.tsx";
import type { GameScreens } from "#web/play/contract.ts";
import { Button } from "#web/ui/button.tsx";
import { toast } from "#web/ui/toast.tsx";
import { isSeen, narrated } from "#web/viewer/lines.ts";
import type { Viewer } from "#web/viewer/viewer.ts";
import { endingOf } from "../sheet/end-sheet.tsx";
import { sceneAt } from "./past.ts";
import { pictureOf } from "./picture.ts";
import { ScoreLines } from "./score-lines.tsx";
import "./reading.css";

const CHART = { w: 300, h: 110 };
const DASHES = ["", "7 4", "2 4", "12 3 2 3", "4 4", "16 4"];
/** A fact with no sentence of its own is told by one of the few before it. */
const LOOK_BACK = 4;

function Chart(props: {
  scores: readonly (readonly number[])[];
  names: readonly string[];
  turn?: number;
}): JSX.Element {
  const { scores, names } = props;
  const all = scores.flat();
  const [least, most] = [all.reduce((a, b) => Math.min(a, b), 0), all.reduce((a, b) => Math.max(a, b), 1)];
  const x = (at: number): number => Math.round((at / (scores.length - 1)) * CHART.w);
  const y = (score = 0): number => Math.round(((most - score) / (most - least)) * CHART.h);
  const pathOf = (seat: number): string =>
    `M0 ${y(scores[0]?.[seat])}${scores.map((now, at) => (at === 0 || same(now, scores[at - 1]) ? "" : `H${x(at)}V${y(now[seat])}`)).join("")}H${CHART.w}`;
  const paint = (seat: number) => ({ stroke: `var(--${colourOf(seat)})`, "stroke-dasharray": DASHES[seat] });
  return (
    <figure class="story-chart">
      <svg viewBox={`-26 -8 ${CHART.w + 32} ${CHART.h + 16}`} role="img" aria-label="The score over time">
        <For each={[least, most]}>
          {(score) => (
            <text x="-6" y={y(score) + 4}>
              {score}
            </text>
          )}
        </For>
        <Show when={props.turn}>
          {(turn) => <path class="story-turn" d={`M${x(turn())} 0V${CHART.h}`} />}
        </Show>
        <For each={names}>{(_, seat) => <path d={pathOf(seat())} {...paint(seat())} />}</For>
      </svg>
      <figcaption>
        <For each={names}>
          {(name, seat) => (
            <span>
              <svg viewBox="0 0 24 4" width="24" aria-hidden="true">
                <path d="M0 2H24" {...paint(seat())} />
              </svg>{" "}
              {name} {scores.at(-1)?.[seat()]}
            </span>
          )}
        </For>
      </figcaption>
    </figure>
  );
}

export function Story(props: { viewer: Viewer; screens: GameScreens; result: Result }): JSX.Element {
  const { viewer, screens, result } = props;
  const { game, transitions } = viewer;
  const names = viewer.names();
  const told = (at: number): string | undefined =>
    transitions
      .slice(Math.max(0, at - LOOK_BACK), at + 1)
      .flatMap((each) => (isSeen(each, viewer.eyes()) && narrated(game, each, names)?.text) || [])
      .at(-1);
  const goes = transitions.flatMap(({ fact }, at) => (fact.type === "$go" ? [at] : []));
  const [start = 0] = goes;
  const scores = transitions.slice(start).map(({ after }) => game.scores(after.open, after.scenario));
  const [winner, sharer] = result.winners;
  const turn = winner === undefined || sharer !== undefined ? undefined : leadForGood(scores, winner);
  const fates = fatesOf(
    (facts) => sceneAt(viewer, screens, transitions[facts]?.before ?? viewer.real()),
    [...goes, transitions.length],
  );

  function savePicture(): void {
    const standings = screens.hidesScores
      ? screens.tally(viewer.real())
      : names.map((name, seat) => `${name} ${result.scores[seat]}`);
    pictureOf(sceneAt(viewer, screens, viewer.real()), game.name, [
      endingOf(viewer, result),
      standings.join(" · "),
    ])
      .then((picture) => download(`${game.id}.png`, picture.type, picture))
      .catch((fault) => toast(`The picture could not be made. ${messageOf(fault)}`));
  }

  return (
    <div class="stack">
      <Show when={!screens.hidesScores && scores.length > 1}>
        <Chart scores={scores} names={names} turn={turn} />
        <Show when={turn !== undefined}>
          <p>
            <b>
              {turn
                ? `${names[winner ?? 0]} took the lead for good. `
                : `${names[winner ?? 0]} led from the start.`}
            </b>
            {turn ? told(start + turn) : ""}
          </p>
        </Show>
      </Show>
      <Button icon="download" onClick={savePicture}>
        Save a picture to share
      </Button>
      <Show when={screens.guide?.score && screens.guide}>
        {(guide) => <ScoreLines viewer={viewer} guide={guide()} />}
      </Show>
      <h3>What became of them</h3>
      <ul class="story-fates rows">
        <For each={fates}>
          {({ token: { look, label }, left }) =>
            "glyph" in look && (
              <li>
                <FigureIcon look={look} size={28} />
                {(left === undefined ? undefined : told(left)) ?? label}
              </li>
            )
          }
        </For>
      </ul>
    </div>
  );
}
