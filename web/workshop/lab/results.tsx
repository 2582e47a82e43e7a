import { For, type JSX, Show } from "solid-js";
import * as v from "valibot";
import type { Game } from "#shared/engine/game.ts";
import { percent } from "#shared/engine/words.ts";
import { compare, type Difference } from "#shared/lab/comparison.ts";
import { finishedOf, neverMet, outliersOf, placeName, spreadOf } from "#shared/lab/findings.ts";
import { statisticsOf } from "#shared/lab/statistics.ts";
import type { GameScreens } from "#web/play/contract.ts";
import { Button } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Section } from "#web/ui/section.tsx";
import { Histogram, Shares } from "./charts.tsx";
import { Figures } from "./figures.tsx";
import { HeatMap } from "./heat-map.tsx";
import type { Run } from "./running.ts";

function Comparison(props: { game: Game; run: Run; other: Run }): JSX.Element {
  const differences = compare(props.game, props.run.plan.seats, props.other.trials, props.run.trials);
  const shown = ({ share }: Difference, value: number): string =>
    share ? `${(100 * value).toFixed(1)}%` : value.toFixed(1);
  const real = differences.filter(({ beyondNoise }) => beyondNoise);
  return (
    <Section title="The two versions">
      <p data-verdict>
        {real.length > 0
          ? `The difference is beyond noise in: ${real.map(({ name }) => name.toLowerCase()).join("; ")}.`
          : "No difference is beyond noise. More games would show a smaller one."}
      </p>
      <Figures
        headings={["Measure", props.run.name, props.other.name, "Difference"]}
        rows={differences.map((one) => [
          one.name,
          shown(one, one.second),
          shown(one, one.first),
          `${one.beyondNoise ? "Beyond" : "Within"} noise (±${shown(one, one.noise)})`,
        ])}
      />
      <p class="hint">Both met the same dice, game for game. The margins hold together 19 times in 20.</p>
    </Section>
  );
}

interface ResultsProps {
  game: Game;
  screens: GameScreens;
  run: Run;
  other: Run | undefined;
  onWatch(number: number): void;
}

export default function Results(props: ResultsProps): JSX.Element {
  const { game, run } = props;
  const { seats } = run.plan;
  const statistics = statisticsOf(run.plan, run.trials);
  const trials = finishedOf(run.trials);
  const each = (count: number): string => (count / statistics.games).toFixed(2);
  const unmet = neverMet(game, statistics, new Set(trials.flatMap(({ rolled }) => rolled)));
  const failed = run.trials.filter(({ result }) => !result);
  return (
    <>
      <Show when={failed[0]}>
        {(first) => (
          <Notice tone="problem">
            {failed.length} of the games did not finish, and are left out. The first: {first().fault}
          </Notice>
        )}
      </Show>
      <Show when={trials.length > 0}>
        <Show when={props.other}>{(other) => <Comparison game={game} run={run} other={other()} />}</Show>
        <Section title="Who won">
          <Shares
            shares={statistics.wins.map((hits, place) => ({ name: placeName(game, place, seats), hits }))}
            of={trials.length}
            fair={seats > 1 ? 1 / seats : undefined}
          />
          <p class="hint">
            The brass line is the 95% interval{seats > 1 ? ", and the dashed one an even share" : ""}.
          </p>
        </Section>
        <Section title="How games ended">
          <Shares
            shares={Object.entries(statistics.endings).map(([ending, hits]) => ({
              name: game.endings[ending] ?? ending,
              hits,
            }))}
            of={trials.length}
          />
        </Section>
        <Section title="Game length">
          <Histogram values={trials.map(({ orders }) => orders)} unit="Orders" />
        </Section>
        <Section title="Score spread">
          <Histogram values={trials.map(spreadOf)} unit={seats > 1 ? "Highest score less lowest" : "Score"} />
        </Section>
        <Section title="Outliers">
          <div class="choice-buttons stack">
            <For each={outliersOf(game, trials)}>
              {({ why, trial }) => (
                <Button icon="play" onClick={() => props.onWatch(trial.number)}>
                  {why}
                </Button>
              )}
            </For>
          </div>
        </Section>
        <Section title="Where figures fell">
          <HeatMap
            game={game}
            screens={props.screens}
            scenario={v.parse(game.scenario, run.plan.scenario) as object}
            falls={trials.flatMap(({ falls }) => falls)}
          />
        </Section>
        <Section title="What came up">
          <Figures
            headings={["Event", "A game"]}
            rows={Object.entries(statistics.events)
              .sort(([, a], [, b]) => b - a)
              .map(([type, count]) => [game.measures.events[type] ?? type, each(count)])}
          />
          <Figures
            headings={["Check", "A game", "Passed"]}
            rows={Object.entries(statistics.checks)
              .sort(([, a], [, b]) => b.tries - a.tries)
              .map(([check, { tries, passes }]) => [
                game.checks[check]?.text ?? check,
                each(tries),
                percent(passes / tries),
              ])}
          />
        </Section>
        <Section title="What never did">
          <ul class="printed-list">
            <For each={unmet} fallback={<li>Every rule, event and ending came up.</li>}>
              {(name) => <li>{name}</li>}
            </For>
          </ul>
        </Section>
      </Show>
    </>
  );
}
