import { useLocation, useNavigate } from "@solidjs/router";
import { createResource, For, type JSX, Show } from "solid-js";
import { tailored } from "#shared/engine/game.ts";
import { same } from "#shared/engine/same.ts";
import { valueAt } from "#shared/engine/scenario/fields.ts";
import { checkScenario } from "#shared/engine/scenario/scenario.ts";
import { titleOf } from "#shared/room/protocol/about.ts";
import { messageOf } from "#shared/room/protocol/json.ts";
import { Lost } from "#web/app/lost.tsx";
import { telling } from "#web/app/problems.ts";
import type { GameScreens } from "#web/play/contract.ts";
import { Rules } from "#web/play/menu/rules.tsx";
import { TokenKey } from "#web/play/reading/briefing.tsx";
import { Bar } from "#web/play/status/bar.tsx";
import { Button } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { AboutScenario } from "#web/ui/pieces/about.tsx";
import { Section } from "#web/ui/section.tsx";
import { MAP_SEED } from "./editor/shaping.ts";
import { Keeping } from "./keeping.tsx";
import { editorFor, leastSeats, lobbyFor } from "./lobby-for.ts";
import { type OpenedScenario, openScenario } from "./opening.ts";
import { PrintedMap, PrintedNumbers } from "./printed.tsx";
import { parseScenarioHash, scenarioPath } from "./scenario-link.ts";
import "#web/play/menu/menu.css";
import "./workshop.css";

/** A scenario that does not fit its game cannot be drawn or played, but nothing in it need be lost. */
function Unfit(props: OpenedScenario): JSX.Element {
  const navigate = useNavigate();
  return (
    <div class="screen">
      <Bar title={props.card.name} back="/workshop" />
      <main class="page">
        <div class="page-body">
          <h2>
            <bdi>{props.file.name}</bdi>
          </h2>
          <For each={props.misfits.slice(0, 5)}>{({ text }) => <Notice tone="problem">{text}</Notice>}</For>
          <Button
            variant="primary"
            icon="edit"
            onClick={() =>
              telling(async () => navigate(await editorFor(props.game, props.file.scenario, props.file)))
            }
          >
            Mend it in the editor
          </Button>
        </div>
      </main>
    </div>
  );
}

function Page(props: OpenedScenario & { screens: GameScreens }): JSX.Element {
  const { file, card, game } = props;
  const navigate = useNavigate();
  const go = (path: () => Promise<string>): Promise<void> => telling(async () => navigate(await path()));
  const checked = checkScenario(game, file.scenario, leastSeats(game, file.scenario));
  const key = (checked.ok && props.screens.guide?.briefing(file.scenario, null).key) || [];
  const terrain = game.map.pieces(file.scenario, MAP_SEED);
  const rolled = !same(terrain, game.map.pieces(file.scenario, MAP_SEED + 1));
  const drawn = Array.isArray(valueAt(file.scenario, ["terrain"]));
  const keepMap = (): Promise<string> =>
    scenarioPath("scenario", { ...file, scenario: { ...file.scenario, terrain } });
  return (
    <div class="screen scenario-page">
      <Bar title={card.name} back="/workshop" />
      <main class="page">
        <div class="page-body">
          <h2>
            <bdi>{titleOf(file)}</bdi>
          </h2>
          <AboutScenario about={{ briefing: file.briefing }} />
          <For each={checked.ok ? [] : checked.problems}>
            {({ text }) => <Notice tone="problem">{text}</Notice>}
          </For>
          <div class="menu unprinted">
            <Button icon="play" onClick={() => go(() => lobbyFor(game, file.scenario, file))}>
              Play it
            </Button>
            <Button icon="chart" disabled={!checked.ok} onClick={() => go(() => scenarioPath("lab", file))}>
              Playtest this
            </Button>
            <Button
              icon="edit"
              onClick={() => go(() => editorFor(props.game, props.file.scenario, props.file))}
            >
              Edit a copy
            </Button>
            <Keeping file={file} />
            <Button icon="book" onClick={() => print()}>
              Print
            </Button>
          </div>
          <Show when={Object.keys(tailored(game, file.scenario).map.kinds).length > 0 || !game.tailor}>
            <Section title={rolled ? "A sample map" : "Map"}>
              <Show when={rolled}>
                <p>Each game of this scenario lays out a new map, so yours will differ from this one.</p>
                <Button class="unprinted" icon="pin" onClick={() => go(keepMap)}>
                  Always play on this map
                </Button>
              </Show>
              <PrintedMap
                game={tailored(game, file.scenario)}
                screens={props.screens}
                scenario={file.scenario}
              />
            </Section>
          </Show>
          <Show when={key.length > 0}>
            <Section title="Key">
              <div class="briefing">
                <TokenKey entries={key} />
              </div>
            </Section>
          </Show>
          <Show when={!game.tailor}>
            <Section title="Forces and numbers">
              <PrintedNumbers schema={game.scenario} value={file.scenario} drawn={drawn} />
            </Section>
          </Show>
          <Section title="Rules">
            <Show when={!game.tailor}>
              <p class="hint">Where a number above differs from these rules, the number above holds.</p>
            </Show>
            <Rules card={card} scenario={file.scenario} />
          </Section>
        </div>
      </main>
    </div>
  );
}

/** One fixed version of a scenario, from its link: to play, edit, playtest, or print for a real table. */
export default function ScenarioPage(): JSX.Element {
  const location = useLocation();
  const [opened] = createResource(
    () => [location.hash],
    async ([hash = ""]) => {
      try {
        const scenario = await openScenario(await parseScenarioHash(hash));
        return { ...scenario, screens: await scenario.card.screens() };
      } catch (fault) {
        return messageOf(fault);
      }
    },
  );
  return (
    <Show when={opened()} keyed>
      {(result) =>
        typeof result === "string" ? (
          <Lost title="That scenario cannot be opened">{result}</Lost>
        ) : result.misfits.length > 0 ? (
          <Unfit {...result} />
        ) : (
          <Page {...result} />
        )
      }
    </Show>
  );
}
