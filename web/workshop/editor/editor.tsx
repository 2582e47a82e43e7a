import { useNavigate } from "@solidjs/router";
import { createSignal, For, type JSX, Match, Show, Switch } from "solid-js";
import { Dynamic } from "solid-js/web";
import { keysOf } from "#shared/engine/lists.ts";
import { makeScenarioFile, type ScenarioFile, UNTITLED } from "#shared/room/files/scenario-file.ts";
import { ABOUT_LIMITS } from "#shared/room/protocol/about.ts";
import { telling } from "#web/app/problems.ts";
import type { Drafting } from "#web/draft/drafting.ts";
import { ReplacingDialog } from "#web/draft/replacing.tsx";
import { FaultSign } from "#web/forms/folded.tsx";
import { SchemaForm } from "#web/forms/schema-form.tsx";
import type { GameScreens } from "#web/play/contract.ts";
import { Bar } from "#web/play/status/bar.tsx";
import { Troubles } from "#web/play/status/troubles.tsx";
import type { Session } from "#web/session/session.ts";
import { syncWords } from "#web/session/sync-words.ts";
import { Button, IconButton } from "#web/ui/button.tsx";
import { FileButton } from "#web/ui/fields/file-button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Keeping } from "../keeping.tsx";
import { trialOf } from "../lobby-for.ts";
import { importScenario } from "../opening.ts";
import { scenarioPath } from "../scenario-link.ts";
import { MapBoard } from "./map-board.tsx";
import { MapSheet } from "./map-sheet.tsx";
import { createMapping } from "./mapping.ts";
import "./editor.css";

const TABS = { map: "Map", numbers: "Forces and rules", keep: "Test and keep" } as const;
type Tab = keyof typeof TABS;

interface EditorProps {
  session: Session;
  drafting: Drafting;
  screens: GameScreens;
}

function Keep(props: EditorProps): JSX.Element {
  const { drafting } = props;
  const { game } = props.session;
  const navigate = useNavigate();
  const name = (): string => drafting.about().name ?? `My ${game.name}`;
  const file = (): ScenarioFile =>
    makeScenarioFile(game.id, name().trim() || UNTITLED, drafting.values() as object, drafting.about());
  const go = (page: "scenario" | "lab"): Promise<void> =>
    telling(async () => navigate(await scenarioPath(page, file())));
  const load = (picked: File): Promise<void> =>
    telling(async () => {
      const opened = await importScenario(picked);
      if (opened.game.id !== game.id)
        throw new Error(`That scenario is for ${opened.game.name}, not ${game.name}.`);
      drafting.replace(`Import "${opened.file.name}"?`, opened.file.scenario, opened.file);
    });
  return (
    <>
      <For each={drafting.problems()}>{({ text }) => <Notice tone="problem">{text}</Notice>}</For>
      <label class="setting">
        <span class="setting-words">Name</span>
        <input
          value={name()}
          maxlength="80"
          onInput={(event) => drafting.editor.describe("name", event.currentTarget.value)}
        />
      </label>
      <label class="setting">
        <span class="setting-words">Author</span>
        <input
          value={drafting.about().author ?? ""}
          maxlength={ABOUT_LIMITS.author}
          onInput={(event) => drafting.editor.describe("author", event.currentTarget.value)}
        />
      </label>
      <label class="form-choice">
        <span class="setting-words">Briefing</span>
        <textarea
          rows="3"
          value={drafting.about().briefing ?? ""}
          maxlength={ABOUT_LIMITS.briefing}
          onInput={(event) => drafting.editor.describe("briefing", event.currentTarget.value)}
        />
      </label>
      <Button
        variant="primary"
        icon="chart"
        disabled={drafting.problems().length > 0}
        onClick={() => go("lab")}
      >
        Playtest this
      </Button>
      <div class="menu">
        <Keeping file={file()} disabled={drafting.misfits().length > 0} />
        <FileButton icon="plus" accept=".json,.json5,.txt,application/json,text/plain" onPick={load}>
          Import a file
        </FileButton>
        <Button icon="book" onClick={() => go("scenario")}>
          Print
        </Button>
      </div>
      <p class="hint">
        {props.session.local
          ? "To edit it with friends, go back to the lobby, choose a pace that is online, and share its link."
          : "Everyone who sits down in the lobby can edit this draft, with or without signal."}
      </p>
    </>
  );
}

/** The first value that does not fit the schema. No control may reach it, as with a stray field, so a button does. */
function Misfit({ drafting }: { drafting: Drafting }): JSX.Element {
  return (
    <Show when={drafting.misfits()[0]} keyed>
      {({ path, text }) => {
        const item = path.findIndex((step) => typeof step === "number");
        const whole = item < 0 ? path : path.slice(0, item + 1);
        return (
          <Notice
            tone="problem"
            action={
              <Button onClick={() => drafting.editor.remove(whole)}>
                {item < 0 ? "Reset it" : "Remove it"}
              </Button>
            }
          >
            {text}
          </Notice>
        );
      }}
    </Show>
  );
}

/** Edits a lobby's draft. All of it comes from the game's schema and map rules: it names no game. */
export default function Editor(props: EditorProps): JSX.Element {
  const { session, drafting } = props;
  const mapping = createMapping(drafting);
  const [tab, setTab] = createSignal<Tab>(props.screens.Forms ? "numbers" : "map");
  const navigate = useNavigate();
  const hasMap = (): boolean =>
    Object.keys(drafting.game().map.kinds).length > 0 || mapping.pieces().length > 0;
  const tryIt = (): Promise<void> =>
    telling(async () => navigate(await trialOf(session.game, drafting.values() as object, drafting.about())));
  const faults = (on: Tab): number =>
    on === "keep"
      ? 0
      : drafting.problems().filter(({ path }) => (path[0] === "terrain") === (on === "map")).length;
  return (
    <div class="screen">
      <Bar
        title="Scenario editor"
        back={location.pathname}
        status={syncWords(session.sync(), session.local, "Shared with the table")}
      >
        <IconButton
          icon="undo"
          label="Undo"
          disabled={!drafting.history().canUndo()}
          onClick={() => drafting.undo()}
        />
        <IconButton
          class="editor-redo"
          icon="undo"
          label="Redo"
          disabled={!drafting.history().canRedo()}
          onClick={() => drafting.redo()}
        />
        <IconButton icon="play" label="Try it now" onClick={tryIt} />
      </Bar>
      <nav class="editor-tabs on-walnut" aria-label="Parts of the scenario">
        <For each={keysOf(TABS).filter((id) => id !== "map" || hasMap())}>
          {(id) => (
            <button type="button" aria-current={tab() === id} onClick={() => setTab(id)}>
              {TABS[id]}
              <Show when={faults(id)}>
                <FaultSign />
              </Show>
            </button>
          )}
        </For>
      </nav>
      <Troubles session={session} />
      <Misfit drafting={drafting} />
      <ReplacingDialog session={session} drafting={drafting} />
      <Switch>
        <Match when={tab() === "map"}>
          <main class="with-sheet">
            {/* A piece that does not fit the schema is not drawn, so its number would mark another. */}
            <MapBoard
              mapping={mapping}
              screens={props.screens}
              problems={drafting.misfits().length > 0 ? [] : drafting.problems()}
            />
            <MapSheet mapping={mapping} problems={drafting.problems()} />
          </main>
        </Match>
        <Match when={tab() === "numbers" && props.screens.Forms}>
          <Dynamic component={props.screens.Forms} drafting={drafting} />
        </Match>
        <Match when={true}>
          <main class="page">
            <div class="page-body">
              <Show when={tab() === "numbers"} fallback={<Keep {...props} />}>
                <SchemaForm
                  schema={session.game.scenario}
                  value={drafting.values()}
                  problems={drafting.problems()}
                  drawn={mapping.drawn()}
                  lists={drafting.editor}
                  isLocked={drafting.isLocked}
                  onChange={(path, value) => drafting.editor.edit(path, value)}
                />
              </Show>
            </div>
          </main>
        </Match>
      </Switch>
    </div>
  );
}
