import { createResource, type JSX, Show, Suspense } from "solid-js";
import type { Game } from "#shared/engine/game.ts";
import { counted } from "#shared/engine/words.ts";
import { type Habit, habitsOf } from "#shared/lab/habits.ts";
import { isFinished } from "#shared/room/files/moments.ts";
import { fileOf } from "#web/session/games.ts";
import { allImports, importedFile } from "#web/storage/imports.ts";
import { allListings } from "#web/storage/library.ts";
import { Section } from "#web/ui/section.tsx";
import { Figures } from "./figures.tsx";

/** Reads this phone's finished games of one game, played or imported. Each counts once. */
async function survey(game: Game): Promise<{ habits: Habit[]; games: number; unread: number }> {
  const [listings, imports] = await Promise.all([allListings(), allImports()]);
  const reads = await Promise.allSettled([
    ...listings.filter((one) => one.game === game.id && one.phase === "over").map(({ id }) => fileOf(id)),
    ...imports.filter((one) => one.game === game.id).map(({ id }) => importedFile(id)),
  ]);
  const read = reads.flatMap((one) => (one.status === "fulfilled" && one.value ? [one.value] : []));
  const human = read.filter((file) => isFinished(file) && file.seats.some(({ bot }) => bot === null));
  const files = [...new Map(human.map((file) => [file.seal, file])).values()];
  return { habits: habitsOf(game, files), games: files.length, unread: reads.length - read.length };
}

export function People(props: { game: Game }): JSX.Element {
  const [found] = createResource(() => survey(props.game).catch(() => undefined));
  return (
    <Section title="What people chose">
      <Suspense fallback={<p class="hint">Reading your finished games…</p>}>
        <Show when={found()} fallback={<p class="hint">This phone's games could not be read.</p>}>
          {(people) => (
            <>
              <p class="hint">
                {people().games > 0
                  ? `From the ${counted(people().games, "finished game")} on this phone, played or imported. Bots' choices are left out.`
                  : `Finish a game of ${props.game.name}, or import one, to see what its players chose.`}
                {people().unread > 0
                  ? ` ${counted(people().unread, "more game")} could not be fetched just now.`
                  : ""}
              </p>
              <Show when={people().habits.length > 0}>
                <Figures
                  headings={["Choice", "Times", "Games"]}
                  rows={people().habits.map(({ choice, times, games }) => [
                    choice,
                    `${times}`,
                    `${games} of ${people().games}`,
                  ])}
                />
              </Show>
            </>
          )}
        </Show>
      </Suspense>
    </Section>
  );
}
