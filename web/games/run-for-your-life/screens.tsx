import { For, type JSX, Match, Show, Switch } from "solid-js";
import { rankOf, suitOf } from "#shared/engine/cards.ts";
import { isRoll } from "#shared/engine/facts.ts";
import type { State } from "#shared/engine/state.ts";
import { EFFECTS, effectOf } from "#shared/games/run-for-your-life/rules/cards.ts";
import { hunting } from "#shared/games/run-for-your-life/rules/sight.ts";
import { type Chase, RUNNER } from "#shared/games/run-for-your-life/types.ts";
import type { Point } from "#shared/space/point.ts";
import { anyScreens, type GameScreens } from "#web/games/screens.ts";
import type { Stage } from "#web/stage/stage.ts";
import type { Beat } from "#web/stage/timeline.ts";
import { Base, type Look } from "#web/svg-board/base.tsx";
import { PlayingCard } from "#web/ui/playing-card.tsx";
import { Belongings } from "./belongings.tsx";
import { ChaseBoard } from "./board.tsx";
import { CommandSheet } from "./command-sheet.tsx";
import { createCommanding } from "./commanding.ts";
import { pursuerLook, RUNNER_LOOK } from "./looks.ts";
import { Outcome } from "./outcome.tsx";
import { RunnerSheet } from "./runner-sheet.tsx";
import { createRunning } from "./running.ts";
import { Terrain } from "./terrain.tsx";
import "./chase.css";

/** Rolls that are worth a pause. The rest are shown with the line of the log that they lead to. */
const TENSE = [
  "discover",
  "fumble",
  "throw",
  "hut",
  "thorn",
  "keep-trail-run",
  "keep-trail-trot",
  "regain-trail",
];

const DWELL: Partial<Record<Beat<Chase>["fact"]["type"], number>> = {
  turned: 0,
  glimpsed: 0,
  arrived: 0,
  went: 380,
  shifted: 260,
  displaced: 260,
  prowled: 160,
  entered: 600,
  began: 450,
  pursued: 480,
  shouted: 650,
  discovered: 900,
  alerted: 900,
  threw: 800,
  clashed: 800,
  drew: 1500,
  appeared: 900,
};

function pace({ fact }: Beat<Chase>): number | undefined {
  if (isRoll(fact)) return TENSE.includes(fact.check) ? undefined : 0;
  return DWELL[fact.type];
}

/** While the pursuers move: the card that he has just turned, and the state that he is in. */
function Meanwhile(props: { stage: Stage<Chase> }): JSX.Element {
  const drawn = () => {
    const beat = props.stage.latest(({ fact }) => fact.type === "drew" || fact.type === "turned");
    return beat?.fact.type === "drew" ? beat.fact : undefined;
  };
  return (
    <>
      <Show when={drawn()}>
        {(drew) => (
          <div class="row">
            <PlayingCard card={{ rank: rankOf(drew().card), suit: suitOf(drew().card) }} tilt={-3} />
            <b class="display">{EFFECTS[effectOf(drew().card)]}</b>
          </div>
        )}
      </Show>
      <Show when={props.stage.own(RUNNER)}>{(own) => <Belongings own={own()} />}</Show>
    </>
  );
}

function Miniature(props: { state: State<Chase> }): JSX.Element {
  const open = () => props.state.open;
  const Piece = (piece: { at: Point; look: Look }): JSX.Element => (
    <g transform={`translate(${piece.at.x} ${piece.at.y}) scale(10)`}>
      <Base look={piece.look} />
    </g>
  );
  return (
    <>
      <Terrain size={open().size} pieces={open().pieces} />
      <For each={hunting(open())}>{(man) => <Piece at={man.at} look={pursuerLook(man)} />}</For>
      <Show when={open().outcome ?? open().quarry}>
        {(man) => <Piece at={man().at} look={RUNNER_LOOK} />}
      </Show>
    </>
  );
}

export const screens: GameScreens = anyScreens<Chase>({
  scenery(stage) {
    const running = createRunning(stage);
    const commanding = createCommanding(stage);
    const command = () => {
      const [man, order] = [commanding.man(), commanding.order()];
      return man && order && { man, order };
    };
    return {
      Board: () => <ChaseBoard stage={stage} running={running} commanding={commanding} />,
      Prompt: () => (
        <Switch>
          <Match when={running.situation()}>
            {(situation) => <RunnerSheet stage={stage} running={running} situation={situation()} />}
          </Match>
          <Match when={command()}>
            {(asked) => (
              <CommandSheet stage={stage} commanding={commanding} man={asked().man} order={asked().order} />
            )}
          </Match>
        </Switch>
      ),
      Meanwhile: () => <Meanwhile stage={stage} />,
      Outcome: () => <Outcome stage={stage} />,
    };
  },
  Terrain,
  Miniature,
  tally: ({ open, scenario }) => [
    `Move ${Math.max(1, open.move)}`,
    scenario.toBeat > 0 && open.move <= scenario.toBeat
      ? `${scenario.toBeat} to beat`
      : `night at ${scenario.nightfall}`,
  ],
  showsScores: false,
  pace,
  hints: {
    runner: "Cross the river to the north. Pick a gait, tap where to go, and confirm. Running leaves tracks.",
    command:
      "You see only what your men see. Pick a pace and tap where to go. Creep or search to find a hidden man.",
  },
});
