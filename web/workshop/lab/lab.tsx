import { useLocation, useNavigate } from "@solidjs/router";
import { createMemo, createResource, createSignal, type JSX, lazy, onMount, Show, Suspense } from "solid-js";
import * as v from "valibot";
import { digestOf } from "#shared/engine/facts.ts";
import { tailored } from "#shared/engine/game.ts";
import { same } from "#shared/engine/same.ts";
import { counted } from "#shared/engine/words.ts";
import { csvOf } from "#shared/lab/csv.ts";
import type { GameFile } from "#shared/room/files/game-file.ts";
import { makeScenarioFile, versionOf } from "#shared/room/files/scenario-file.ts";
import { messageOf } from "#shared/room/protocol/json.ts";
import { download } from "#web/app/download.ts";
import { Loading, Lost } from "#web/app/lost.tsx";
import { telling } from "#web/app/problems.ts";
import type { GameScreens } from "#web/play/contract.ts";
import { Bar } from "#web/play/status/bar.tsx";
import { createEntered } from "#web/storage/entered.ts";
import { myScenarios } from "#web/storage/my-scenarios.ts";
import { Button } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Sheet } from "#web/ui/sheet.tsx";
import { type OpenedScenario, openScenario } from "../opening.ts";
import { parseScenarioHash } from "../scenario-link.ts";
import { People } from "./people.tsx";
import { createRunning, type Experiment, type Version } from "./running.ts";
import { SetUp } from "./set-up.tsx";
import { Strongest } from "./strongest.tsx";
import "#web/play/menu/menu.css";
import "../workshop.css";
import "./lab.css";

const Results = lazy(() => import("./results.tsx"));
const Replay = lazy(async () => ({ default: (await import("#web/replay/replay.tsx")).Replay }));

type Bench = OpenedScenario & { screens: GameScreens; others: Version[] };

function Lab(props: Bench): JSX.Element {
  const { game, file } = props;
  const location = useLocation();
  const navigate = useNavigate();
  const asked = Math.trunc(Number(location.query.games));
  const [setUp, keepSetUp] = createEntered({
    name: () => "set-up",
    schema: v.object({
      seats: v.number(),
      bot: v.string(),
      games: v.number(),
      other: v.optional(v.number()),
    }),
    usual: () => ({
      seats: game.seats.usual,
      bot: "advise",
      games: asked >= 1 && asked <= 5000 ? asked : 1000,
      other: undefined,
    }),
    occasion: () => `${digestOf([file, { asked }])}`,
  });
  // Saved scenarios change places in the list, so the one to compare with is kept by its digest.
  const experiment = createMemo((): Experiment => {
    const { other, ...rest } = setUp();
    const compared = props.others.filter((version) => digestOf([version]) === other).slice(0, 1);
    return { ...rest, versions: [{ name: file.name, scenario: file.scenario }, ...compared] };
  });
  function change(changes: Partial<Experiment>): void {
    const { versions, ...rest } = { ...experiment(), ...changes };
    keepSetUp({ ...rest, other: versions[1] && digestOf([versions[1]]) });
  }
  const { progress, runs, start, cancel, fileOf } = createRunning(game);
  const run = (): Promise<void> => telling(() => start(experiment()));
  onMount(run);

  // The replay is an entry of the history, so that going back finds the results as they were.
  const here = location.pathname + location.search + location.hash;
  const [watched, setWatched] = createSignal<GameFile>();
  const watching = (): GameFile | undefined => (location.query.watch ? watched() : undefined);
  const watch = (number: number): Promise<void> =>
    telling(async () => {
      const [tested] = runs();
      setWatched(tested && (await fileOf(tested, number)));
      navigate(
        `${location.pathname}${location.search ? `${location.search}&` : "?"}watch=${number + 1}${location.hash}`,
      );
    });
  const exportCsv = (): void =>
    download(`${game.id}-playtest.csv`, "text/csv", csvOf(game, runs()[0]?.plan.seats ?? 0, runs()));
  const played = (): number => runs()[0]?.trials.length ?? 0;

  return (
    <>
      <Show when={watching()} keyed>
        {(botGame) => (
          <Suspense fallback={<Loading />}>
            <Replay file={botGame} back={here} />
          </Suspense>
        )}
      </Show>
      <div class="screen" classList={{ "lab-behind": Boolean(watching()) }}>
        <Bar title={`Playtest: ${game.name}`} back="/workshop" />
        <main class="with-sheet">
          <div class="page">
            <div class="page-body lab">
              <h2>
                <bdi>{file.name}</bdi>
              </h2>
              <Notice>
                These are bot games, and bots are not people. They show what the rules allow, not what is fun
                or what a cunning player would find.
              </Notice>
              <details class="card lab-set-up">
                <summary>Compare, or change the test</summary>
                <SetUp game={game} experiment={experiment()} others={props.others} onChange={change} />
              </details>
              {/* Above the results, whose arrival would otherwise move its button from under a finger. */}
              <Strongest
                game={game}
                scenario={file.scenario}
                seats={experiment().seats}
                games={experiment().games}
                onStart={cancel}
              />
              <Suspense fallback={<p class="hint">Drawing the charts…</p>}>
                <Show when={runs()[0]} keyed>
                  {(tested) => (
                    <Results
                      game={game}
                      screens={props.screens}
                      run={tested}
                      other={runs()[1]}
                      onWatch={watch}
                    />
                  )}
                </Show>
              </Suspense>
              <People game={game} />
            </div>
          </div>
          <Show
            when={progress()}
            fallback={
              <Sheet
                title={`${counted(played(), "bot game")} played`}
                actions={
                  <>
                    <Button icon="download" disabled={played() === 0} onClick={exportCsv}>
                      CSV
                    </Button>
                    <Button variant="primary" onClick={run}>
                      {experiment().versions.length > 1 ? "Compare them" : "Playtest this"}
                    </Button>
                  </>
                }
              />
            }
          >
            {(so) => (
              <Sheet title="The bots are playing" actions={<Button onClick={cancel}>Stop here</Button>}>
                <progress aria-label="Games played" value={so().played} max={so().of} />
                <p class="hint">
                  {so().played} of {so().of} games, on this phone. It needs no signal.
                </p>
              </Sheet>
            )}
          </Show>
        </main>
      </div>
    </>
  );
}

async function benchFor(hash: string, gameId: string): Promise<Bench> {
  const usual = makeScenarioFile(gameId, "The usual scenario", {});
  const opened = await openScenario(hash.length > 1 ? await parseScenarioHash(hash) : usual);
  if (opened.misfits[0]) throw new Error(opened.misfits[0].text);
  // Without storage there is nothing saved to compare with, and the presets remain.
  const [screens, saved] = await Promise.all([opened.card.screens(), myScenarios().catch(() => [])]);
  const mine = saved.map(({ file }) => file).filter(({ game }) => game === opened.game.id);
  const all = [opened.file, ...opened.game.presets, ...mine];
  const named = <Each extends Version>(version: Each): Each => {
    const { name, scenario } = version;
    const shared = all.some((other) => other.name === name && !same(other.scenario, scenario));
    return shared ? { ...version, name: `${name} (version ${versionOf(scenario)})` } : version;
  };
  return {
    ...opened,
    game: tailored(opened.game, opened.file.scenario),
    file: named(opened.file),
    screens,
    others: all.slice(1).map(named),
  };
}

/** `/lab#…` tests the scenario in its link, and `/lab?game=…` a game's usual one. */
export default function LabPage(): JSX.Element {
  const { hash, query } = useLocation();
  const [bench] = createResource(() => benchFor(hash, String(query.game ?? "")).catch(messageOf));
  return (
    <Show when={bench()} keyed>
      {(result) =>
        typeof result === "string" ? (
          <Lost title="That scenario cannot be tested">{result}</Lost>
        ) : (
          <Lab {...result} />
        )
      }
    </Show>
  );
}
