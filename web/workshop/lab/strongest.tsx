import { createEffect, createMemo, createSignal, For, type JSX, on, onCleanup, Show } from "solid-js";
import type { Game } from "#shared/engine/game.ts";
import { checkScenario } from "#shared/engine/scenario/scenario.ts";
import { seatsOf } from "#shared/engine/types.ts";
import { counted } from "#shared/engine/words.ts";
import { type Finding, USUAL_HUNT_GAMES, verdictOf } from "#shared/lab/hunt.ts";
import { Button } from "#web/ui/button.tsx";
import { Section } from "#web/ui/section.tsx";
import { toast } from "#web/ui/toast.tsx";
import { SEED } from "./running.ts";

interface StrongestProps {
  game: Game;
  scenario: object;
  seats: number;
  /** The size of the playtest. A smaller one than usual makes a smaller hunt. */
  games: number;
  onStart(): void;
}

/** Hunts for each seat's strongest plan, in a Web Worker for each. */
export function Strongest(props: StrongestProps): JSX.Element {
  const [findings, setFindings] = createSignal<readonly Finding[]>([]);
  const [workers, setWorkers] = createSignal<readonly Worker[]>([]);
  const [played, setPlayed] = createSignal(0);
  function stop(some = workers()): void {
    for (const worker of some) worker.terminate();
    setWorkers((all) => all.filter((worker) => !some.includes(worker)));
  }
  function clear(): void {
    stop();
    setFindings([]);
    setPlayed(0);
  }
  onCleanup(stop);
  const seats = createMemo(() => props.seats);
  createEffect(on(seats, clear));

  function huntSeat(seat: number): Worker {
    const worker = new Worker(new URL("./hunt-worker.ts", import.meta.url), { type: "module" });
    worker.onerror = ({ message }) => {
      stop();
      toast(message || "The bots could not be started. Connect once, so that they can download.", "problem");
    };
    worker.onmessage = ({ data: found }: MessageEvent<Finding | null>) => {
      if (!found) return void setPlayed(played() + 1);
      setFindings([...findings(), found].sort((a, b) => a.seat - b.seat));
      stop([worker]);
    };
    const games = Math.min(props.games, USUAL_HUNT_GAMES);
    worker.postMessage({
      game: props.game.id,
      scenario: props.scenario,
      seats: seats(),
      seat,
      seed: SEED,
      games,
    });
    return worker;
  }
  function start(): void {
    const checked = checkScenario(props.game, props.scenario, seats());
    if (!checked.ok) return void toast(`This cannot be played. ${checked.problems[0]?.text}`, "problem");
    props.onStart();
    clear();
    setWorkers(seatsOf(seats()).map(huntSeat));
  }

  return (
    <Section title="Can it be broken?">
      <p class="hint">
        For each seat, the bots try the legal forces, if the game has any, and simple styles such as rushing
        or doing nothing. The best is then measured in fresh games against the normal bot. It takes some
        minutes.
      </p>
      <Show when={workers().length > 0} fallback={<Button onClick={start}>Find the strongest force</Button>}>
        <Button onClick={() => stop()}>Stop the search</Button>
        <p class="hint">{counted(played(), "game")} played so far.</p>
      </Show>
      <For each={findings()}>
        {(finding) => (
          <p>
            <strong>{verdictOf(props.game, finding)}.</strong> {finding.plan}.
          </p>
        )}
      </For>
    </Section>
  );
}
