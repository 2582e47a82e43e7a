import { createEffect, createResource, createSignal, type JSX, on, Show } from "solid-js";
import { Dynamic } from "solid-js/web";
import type { Game } from "#shared/engine/game.ts";
import type { Seat } from "#shared/engine/types.ts";
import { type GameFile, historyOf } from "#shared/room/files/game-file.ts";
import { entriesUpTo, isFinished, type Moment, momentAfter, seenFrom } from "#shared/room/files/moments.ts";
import { shareLink } from "#web/app/share.ts";
import { cardOf } from "#web/games/list.ts";
import { createComponents } from "#web/play/components.tsx";
import type { GameCard, GameScreens } from "#web/play/contract.ts";
import { Log, linesOf } from "#web/play/menu/log.tsx";
import { Menu, type MenuItem } from "#web/play/menu/menu.tsx";
import { Rules } from "#web/play/menu/rules.tsx";
import { SETTINGS_ITEM } from "#web/play/menu/settings-item.tsx";
import { PlayOn } from "#web/play/sheet/play-on.tsx";
import { TellingSheet } from "#web/play/sheet/waiting-sheets.tsx";
import { Bar } from "#web/play/status/bar.tsx";
import { Scores } from "#web/play/status/scores.tsx";
import { createWide } from "#web/play/wide.ts";
import { saveGameFile } from "#web/session/files.ts";
import { IconButton } from "#web/ui/button.tsx";
import { Choice } from "#web/ui/fields/choice.tsx";
import type { Eyes } from "#web/viewer/lines.ts";
import { Controls } from "./controls.tsx";
import { DicePanel, type Witness } from "./dice-panel.tsx";
import { headline } from "./headline.ts";
import { ReportPanel } from "./report-panel.tsx";
import { createScrubber } from "./scrubber.ts";
import { Sharing } from "./sharing.tsx";
import "#web/play/game-screen.css";
import "./replay.css";

export interface ReplayProps {
  /** It is read once: key the component on it. */
  file: GameFile;
  /** The moment to open at. */
  at?: Moment;
  onMoment?(moment: Moment): void;
  /** The address of a moment, if others can open it. */
  linkTo?(moment: Moment): string;
  /** Where the back arrow leads. */
  back?: string;
  /** The seat whose secrets may be shown while the rest cannot. */
  seat?: Seat;
  witness?: Witness;
  /** More lines for the menu. */
  items?: readonly MenuItem[];
}

function LoadedReplay(
  props: ReplayProps & { card: GameCard; game: Game; screens: GameScreens },
): JSX.Element {
  const { file, card, game, screens } = props;
  const opened = file.whole && isFinished(file);
  const seen = opened ? file : seenFrom(file, props.seat ?? null);
  const [eyes, setEyes] = createSignal<Eyes>(opened ? "all" : (props.seat ?? null));
  const [panel, show] = createSignal<string>();
  const scrubber = createScrubber(game, screens, seen, eyes);
  scrubber.toMoment(props.at ?? "0");
  createEffect(on(scrubber.moment, (moment) => props.onMoment?.(moment), { defer: true }));
  const viewer = { ...scrubber.viewer, show };
  const components = createComponents(viewer, screens);
  const wide = createWide();

  const [kept, setKept] = createSignal(0);
  function offerPlayOn(): void {
    // The board winds to where the new game would begin.
    if (file.whole) scrubber.toMoment(momentAfter(file, setKept(entriesUpTo(file, scrubber.moment()))));
    show("play-on");
  }

  const title = `A moment of ${game.name}`;
  const views = [
    { value: "all" as Eyes, label: "Every secret open" },
    ...file.seats.map(({ name }, seat) => ({ value: seat, label: `As ${name} saw it` })),
    { value: null, label: "As a spectator saw it" },
  ];
  const status = (): string =>
    ["Replay", game.secrets && views.find(({ value }) => value === eyes())?.label]
      .filter(Boolean)
      .join(" · ");
  const items: MenuItem[] = [
    { id: "log", title: "Log", icon: "log", panel: () => <Log viewer={viewer} /> },
    {
      id: "eyes",
      title: "Whose view",
      icon: "eye",
      when: () => opened && game.secrets,
      panel: () => <Choice<Eyes> list label="Whose view" options={views} value={eyes()} onChange={setEyes} />,
    },
    {
      id: "play-on",
      title: "Play on from here",
      icon: "play",
      when: () => panel() === "play-on",
      panel: () => <PlayOn game={game} file={file} history={historyOf(file, kept())} seat={props.seat} />,
    },
    {
      id: "share",
      title: "Share this moment",
      icon: "share",
      when: () => opened && !props.linkTo,
      panel: () => <Sharing file={file} title={title} moment={scrubber.moment()} />,
    },
    {
      id: "report",
      title: "Battle report",
      icon: "book",
      panel: () => <ReportPanel game={game} file={seen} />,
    },
    {
      id: "dice",
      title: "Check the dice",
      icon: "dice",
      panel: () => <DicePanel file={file} witness={props.witness} />,
    },
    { id: "export", title: "Export the game", icon: "download", act: () => saveGameFile(file) },
    {
      id: "rules",
      title: "Rules",
      icon: "book",
      panel: (section) => <Rules card={card} scenario={viewer.scenario()} at={section} />,
    },
    SETTINGS_ITEM,
    ...(props.items ?? []),
  ];

  return (
    <div class="screen game-screen replay" data-moment={scrubber.moment()}>
      <Bar
        title={card.name}
        state="Replay"
        status={{ icon: "clock", text: status() }}
        tally={screens.tally(viewer.state())}
        back={props.back}
        onMenu={() => show("menu")}
      >
        <Show when={props.linkTo ?? opened}>
          <IconButton
            icon="share"
            label="Share this moment"
            onClick={() => (props.linkTo ? shareLink(props.linkTo(scrubber.moment()), title) : show("share"))}
          />
        </Show>
      </Bar>
      <Show when={!screens.hidesScores}>
        <Scores viewer={viewer} isBot={(seat) => Boolean(file.seats[seat]?.bot)} />
      </Show>
      <main class="with-sheet" style={{ "--sheet-height": `${screens.sheetHeight(viewer.seat())}rem` }}>
        <div class="play-table">
          <components.Board />
        </div>
        <div class="play-side">
          <TellingSheet
            viewer={viewer}
            title={headline(viewer)}
            hint={`Step ${scrubber.step()} of ${scrubber.steps()}${file.inherited > 0 ? " · carried on from another game" : ""}`}
            actions={<Controls scrubber={scrubber} onPlayOn={offerPlayOn} />}
          >
            <Dynamic component={viewer.state().flow.result ? undefined : components.Meanwhile} />
          </TellingSheet>
          <Show when={wide()}>
            <div class="play-log">
              <Log viewer={viewer} />
            </div>
          </Show>
        </div>
        <p class="visually-hidden" aria-live="polite">
          {linesOf(viewer, 1)[0]?.text}
        </p>
      </main>
      <Menu items={items} open={panel()} onOpen={show} />
    </div>
  );
}

/** A whole screen that shows any game file, finished or not. It suspends while the game's code loads. */
export function Replay(props: ReplayProps): JSX.Element {
  const [parts] = createResource(async () => {
    const card = cardOf(props.file.game);
    if (!card) throw new Error(`This Sandtable has no game called "${props.file.game}".`);
    const [game, screens] = await Promise.all([card.rules(), card.screens()]);
    return { card, game, screens };
  });
  return (
    <Show when={parts()} keyed>
      {(loaded) => <LoadedReplay {...props} {...loaded} />}
    </Show>
  );
}
