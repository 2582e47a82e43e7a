import { createEffect, createMemo, createSignal, type JSX, onCleanup, Show } from "solid-js";
import { same } from "#shared/engine/same.ts";
import type { Seat } from "#shared/engine/types.ts";
import { counted } from "#shared/engine/words.ts";
import { type Length, lengthOf } from "#shared/lab/length.ts";
import { spanOf } from "#web/app/now.ts";
import type { Drafting } from "#web/draft/drafting.ts";
import type { Session } from "#web/session/session.ts";
import { playAll } from "#web/workshop/lab/pool.ts";

const GAMES = 5;
/** The bots wait until the lobby has been left alone for this many milliseconds. */
const REST = 1000;
/** What a person is taken to spend on an order. */
const SECONDS = 10;
const HOUR = 3_600_000;

function wordsFor({ orders, handovers }: Length, hours: number): string {
  if (hours > 0 && handovers > 0) {
    const span = spanOf((handovers * hours * HOUR) / 2);
    return `About ${span}: ${counted(handovers, "handover")}, if each takes ${spanOf((hours * HOUR) / 2)}.`;
  }
  const minutes = 5 * Math.max(1, Math.round((orders * SECONDS) / 300));
  return `About ${minutes} minutes: ${counted(orders, "order")}, if each takes ${SECONDS} seconds.`;
}

/** How long this very scenario takes at the chosen pace, from a few bot games that are played on the spot. */
export default function GameLength(props: { session: Session; drafting: Drafting }): JSX.Element {
  const { session, drafting } = props;
  const wanted = createMemo(
    () =>
      // Bot games say nothing of how long real miniatures take, and such a draft has no sides of its own.
      (!session.game.tailor || Boolean(drafting.game().sides)) &&
      drafting.problems().length === 0 && {
        scenario: drafting.scenario() as object,
        seats: session.names().length,
      },
    false,
    { equals: same },
  );
  const [played, setPlayed] = createSignal<readonly (readonly Seat[])[]>();
  const [failed, setFailed] = createSignal(false);
  createEffect(() => {
    const table = wanted();
    setPlayed();
    if (!table) return;
    const plan = { ...table, bots: ["advise"], seed: "1" };
    const jobs = Array.from({ length: GAMES }, (_, number) => ({
      game: session.game.id,
      plan,
      number,
      withFile: false,
    }));
    const [stop, games] = [new AbortController(), [] as Seat[][]];
    const play = (): Promise<unknown> =>
      playAll(jobs, stop.signal, (_, { givers }) => givers && games.push(givers), 1)
        .catch((fault: unknown) => console.warn("The game's length is not known.", fault))
        .then(() => stop.signal.aborted || setFailed(games.length === 0) || setPlayed(games));
    const timer = setTimeout(play, REST);
    onCleanup(() => {
      clearTimeout(timer);
      stop.abort();
    });
  });
  const people = (): Seat[] => session.room().places.flatMap(({ bot }, seat) => (bot ? [] : seat));
  const hours = (): number => (session.local ? 0 : drafting.settings().hours);
  return (
    <Show when={played()} fallback={wanted() && !failed() && "Working out how long it takes…"}>
      {(games) => (
        <>
          <b>{wordsFor(lengthOf(games(), people()), hours())}</b> That is from {GAMES} bot games.
        </>
      )}
    </Show>
  );
}
