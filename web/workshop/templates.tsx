import { A, useNavigate, useParams } from "@solidjs/router";
import { createResource, For, type JSX, Show, Suspense } from "solid-js";
import { makeScenarioFile } from "#shared/room/files/scenario-file.ts";
import { Lost } from "#web/app/lost.tsx";
import { telling } from "#web/app/problems.ts";
import { Picture } from "#web/art/picture.tsx";
import { cardOf } from "#web/games/list.ts";
import type { GameCard, GameScreens } from "#web/play/contract.ts";
import { Bar } from "#web/play/status/bar.tsx";
import { Button } from "#web/ui/button.tsx";
import { editorFor, lobbyFor } from "./lobby-for.ts";
import { type OpenedScenario, openScenario } from "./opening.ts";
import { scenarioPath } from "./scenario-link.ts";
import "./workshop.css";

function Template(props: OpenedScenario & { screens: GameScreens }): JSX.Element {
  const { game, file } = props;
  const navigate = useNavigate();
  const go = (path: () => Promise<string>) => (): Promise<void> =>
    telling(async () => navigate(await path()));
  const size = game.map.size(file.scenario);
  return (
    <li class="card template">
      <span class="cover" aria-hidden="true">
        <Picture
          size={size}
          terrain={props.screens.terrain(size, game.map.pieces(file.scenario, 1), file.scenario)}
        />
      </span>
      <h2>{file.name}</h2>
      <p class="hint">{file.briefing?.split("\n")[0]}</p>
      <div class="row">
        <Button
          icon="edit"
          aria-label={`Edit ${file.name}`}
          onClick={go(() => editorFor(game, file.scenario, { ...file, author: undefined }))}
        >
          Edit
        </Button>
        <Button
          variant="quiet"
          aria-label={`Play ${file.name}`}
          onClick={go(() => lobbyFor(game, file.scenario, file))}
        >
          Play
        </Button>
        <Button
          variant="quiet"
          aria-label={`Read ${file.name}`}
          onClick={go(() => scenarioPath("scenario", file))}
        >
          Read
        </Button>
      </div>
    </li>
  );
}

async function templatesOf(card: GameCard): Promise<(OpenedScenario & { screens: GameScreens })[]> {
  const [files = [], { presets }, screens] = await Promise.all([
    card.templates?.(),
    card.rules(),
    card.screens(),
  ]);
  const plain = presets.map(({ name, scenario, blurb }) =>
    makeScenarioFile(card.id, name, scenario, { briefing: blurb }),
  );
  return Promise.all([...files, ...plain].map(async (file) => ({ ...(await openScenario(file)), screens })));
}

/** The scenarios that a game offers to start from. */
export default function Templates(): JSX.Element {
  const card = cardOf(useParams().game);
  if (!card) return <Lost title="No such page" />;
  const [templates] = createResource(() => templatesOf(card));
  return (
    <div class="screen">
      <Bar title={card.name} />
      <main class="page">
        <div class="page-body">
          <p>Play one of these, or edit it and make it your own.</p>
          <A class="button button-quiet" href="/workshop">
            My drafts and saved rules
          </A>
          <Suspense fallback={<p class="hint">Loading…</p>}>
            <Show when={templates()}>
              <ul class="templates">
                <For each={templates()}>{(template) => <Template {...template} />}</For>
              </ul>
            </Show>
          </Suspense>
        </div>
      </main>
    </div>
  );
}
