import { createMemo, Index, type JSX, Match, Show, Switch } from "solid-js";
import { best } from "#shared/engine/lists.ts";
import type { State } from "#shared/engine/state.ts";
import { counted } from "#shared/engine/words.ts";
import { threatsTo } from "#shared/games/gunfight/preview.ts";
import { isUp, posseOf } from "#shared/games/gunfight/rules/figures.ts";
import { piecesOf, townAtStart } from "#shared/games/gunfight/rules/town.ts";
import type { Gunfight, Man } from "#shared/games/gunfight/types.ts";
import { deckSize } from "#shared/mechanics/card-initiative.ts";
import { fateCardsLeft } from "#shared/mechanics/fate-deck.ts";
import { xy } from "#web/art/strokes.ts";
import type { Turn } from "#web/board/view.ts";
import { anyScreens, type GameScreens, type Scenery } from "#web/games/screens.ts";
import type { Stage } from "#web/stage/stage.ts";
import { Base } from "#web/svg-board/base.tsx";
import { GunfightBoard } from "./board.tsx";
import { FlipSheet, WindowSheet } from "./card-sheets.tsx";
import { CharacterCard } from "./character-card.tsx";
import { CardInPlay, Hand } from "./hand.tsx";
import { lookOf } from "./looks.ts";
import type { Exposure } from "./marks.tsx";
import { createMuster, MusterSheet } from "./muster.tsx";
import { OrderSheet } from "./order-sheet.tsx";
import { createOrdering } from "./ordering.ts";
import { Outcome } from "./outcome.tsx";
import { PosseBuilder } from "./posse-builder.tsx";
import { StandingOrders } from "./standing-orders.tsx";
import { changesOf, Town } from "./terrain.tsx";
import "./gunfight.css";

/** At a window, my man who has most to fear from the rival whose card it is. */
function mostExposed(stage: Stage<Gunfight>): Exposure | undefined {
  const view = stage.window()?.view;
  if (!view) return undefined;
  const active = (enemy: Man): boolean => enemy.seat === view.open.initiative.chain?.seat;
  const exposures = posseOf(view.open, view.seat)
    .filter(isUp)
    .map((man) => ({ man, threats: threatsTo(view, man, man.at).filter(active) }));
  return best(
    exposures.filter(({ threats }) => threats.length > 0),
    ({ threats }) => threats.length,
  );
}

function scenery(stage: Stage<Gunfight>): Scenery {
  const ordering = createOrdering(stage);
  const muster = createMuster(stage);
  const exposed = createMemo(() => mostExposed(stage));
  // My posse starts at the near edge, where no notice can cover it. A privacy screen leaves the table as it lay.
  const turn = createMemo<Turn>((before) => {
    const home = townAtStart(stage.scenario()).starts[stage.seat() ?? -1];
    if (!home) return before;
    return home.y < stage.scenario().table.h / 2 ? 180 : 0;
  }, 0);
  const shown = (): Man | undefined => stage.open().men[ordering.inspected() ?? -1] ?? exposed()?.man;
  const viewAt = (kind: string) => (stage.prompt()?.step.kind === kind ? stage.prompt()?.view : undefined);
  return {
    Board: () => (
      <>
        <GunfightBoard stage={stage} ordering={ordering} exposed={exposed()} turn={turn()} />
        <CardInPlay stage={stage} />
        <Show when={shown()}>
          {(man) => (
            <CharacterCard
              stage={stage}
              man={man()}
              turn={turn()}
              unasked={ordering.inspected() === undefined}
            />
          )}
        </Show>
        <PosseBuilder stage={stage} muster={muster} />
      </>
    ),
    Prompt: () => (
      <Switch>
        <Match when={viewAt("muster")}>
          <MusterSheet stage={stage} muster={muster} />
        </Match>
        <Match when={viewAt("card")}>{(view) => <FlipSheet stage={stage} view={view()} />}</Match>
        <Match when={ordering.view()}>
          {(view) => <OrderSheet stage={stage} ordering={ordering} view={view()} />}
        </Match>
      </Switch>
    ),
    Window: () => <WindowSheet stage={stage} />,
    Meanwhile: () => <Hand stage={stage} />,
    Outcome: () => <Outcome stage={stage} ordering={ordering} />,
    Reactions: () => <StandingOrders stage={stage} />,
  };
}

function Miniature(props: { state: State<Gunfight> }): JSX.Element {
  return (
    <>
      <Town
        size={props.state.scenario.table}
        pieces={piecesOf(props.state.scenario)}
        changes={changesOf(props.state)}
      />
      <Index each={props.state.open.men.filter(({ stance }) => stance !== "out")}>
        {(man) => (
          <g transform={`translate(${xy(man().at)}) scale(9)`}>
            <Base look={lookOf(man(), null)} lying={!isUp(man())} />
          </g>
        )}
      </Index>
    </>
  );
}

function tally({ open, scenario }: State<Gunfight>): string[] {
  if (open.round === 0) return ["Mustering"];
  const round = `Round ${open.round} of ${scenario.rounds}`;
  if (scenario.activation === "written") return [round];
  const cards = scenario.activation === "cards" ? deckSize(open.initiative) : fateCardsLeft(open.fate);
  return [round, `${counted(cards, "card")} in the deck`];
}

const DWELL: Readonly<Partial<Record<string, number>>> = {
  "handed-in": 0,
  "order-written": 0,
  "card-used": 150,
  "followed-on": 150,
  "chain-ended": 150,
  disobeyed: 1100,
  shot: 800,
  "interrupt-tried": 900,
};

const ORDER_HINT = "Tap a man, then a place or an enemy, and confirm. Red lines show who can shoot him.";

export const screens: GameScreens = anyScreens<Gunfight>({
  scenery,
  Terrain: Town,
  Miniature,
  tally,
  showsScores: true,
  pace: ({ fact }) => DWELL[fact.type],
  hints: {
    muster: "Good men cost more, but hit and obey more often. Which is which stays your secret.",
    card: "A banked card can break into a rival's go. Playing over days? Give it a standing order from the menu.",
    act: ORDER_HINT,
    "fate-act": ORDER_HINT,
    write:
      "Everyone writes at once. Tap each man, then a place or an enemy. An order stands until you change it.",
  },
});
