import { A, useNavigate } from "@solidjs/router";
import { createResource, For, type JSX, Show } from "solid-js";
import { versionOf } from "#shared/room/files/scenario-file.ts";
import { spanOf } from "#web/app/now.ts";
import { telling } from "#web/app/problems.ts";
import { CARDS, cardOf } from "#web/games/list.ts";
import { Bar } from "#web/play/status/bar.tsx";
import type { SavedScenario } from "#web/storage/library.ts";
import { forgetScenario, myScenarios, saveScenario } from "#web/storage/my-scenarios.ts";
import { Button, IconButton } from "#web/ui/button.tsx";
import { FileButton } from "#web/ui/fields/file-button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Section } from "#web/ui/section.tsx";
import { toast } from "#web/ui/toast.tsx";
import { Drafts } from "./drafts.tsx";
import { editorFor } from "./lobby-for.ts";
import { importScenario } from "./opening.ts";
import { scenarioPath } from "./scenario-link.ts";
import "./workshop.css";

export default function Workshop(): JSX.Element {
  const navigate = useNavigate();
  const [saved, { refetch }] = createResource(() => myScenarios().catch(() => null));
  const go = (path: () => Promise<string>): Promise<void> => telling(async () => navigate(await path()));
  const bringIn = (picked: File): Promise<void> =>
    go(async () => {
      const { file } = await importScenario(picked);
      await telling(() => saveScenario(file));
      return scenarioPath("scenario", file);
    });
  const forget = ({ id, file }: SavedScenario): Promise<void> =>
    telling(async () => {
      if (!confirm(`Remove "${file.name}" from this phone?`)) return;
      await forgetScenario(id);
      toast("Removed.");
      await refetch();
    });
  return (
    <div class="screen">
      <Bar title="Workshop" />
      <main class="page">
        <div class="page-body">
          <p>Change a game's map, forces and numbers, then have bots play it a thousand times.</p>
          <Section
            title="My scenarios"
            aside={
              <FileButton
                variant="quiet"
                accept=".json,.json5,.txt,application/json,text/plain"
                onPick={bringIn}
              >
                Import a file
              </FileButton>
            }
          >
            <Show when={saved.latest === null}>
              <Notice tone="problem">
                This phone's storage is not working. Export a scenario to keep it.
              </Notice>
            </Show>
            <ul class="workshop-list card rows">
              <For
                each={saved.latest}
                fallback={<li class="hint">None yet. Design one below, and save it.</li>}
              >
                {(scenario) => (
                  <li>
                    <button
                      type="button"
                      class="workshop-words"
                      onClick={() => go(() => scenarioPath("scenario", scenario.file))}
                    >
                      <bdi class="display">{scenario.file.name}</bdi>
                      <span class="hint">
                        {cardOf(scenario.file.game)?.name} · version {versionOf(scenario.file.scenario)} ·
                        saved {spanOf(Math.max(0, Date.now() - scenario.at))} ago
                      </span>
                    </button>
                    <IconButton
                      icon="trash"
                      label={`Remove ${scenario.file.name}`}
                      onClick={() => forget(scenario)}
                    />
                  </li>
                )}
              </For>
            </ul>
          </Section>
          <Drafts />
          <Section title="Start from a game">
            <ul class="workshop-list card rows">
              <For each={CARDS}>
                {(card) => (
                  <li>
                    <span class="workshop-words display">{card.name}</span>
                    <Button
                      variant="quiet"
                      icon="edit"
                      aria-label={`Design for ${card.name}`}
                      onClick={() =>
                        go(async () =>
                          card.templates ? `/templates/${card.id}` : editorFor(await card.rules(), {}),
                        )
                      }
                    >
                      Design
                    </Button>
                    <A
                      class="button button-quiet"
                      aria-label={`Playtest ${card.name}`}
                      href={`/lab?game=${card.id}`}
                    >
                      Playtest
                    </A>
                  </li>
                )}
              </For>
            </ul>
          </Section>
        </div>
      </main>
    </div>
  );
}
