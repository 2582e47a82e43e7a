import { type JSX, Show } from "solid-js";
import { isRoll } from "#shared/engine/facts.ts";
import { tollOf } from "#shared/games/tears-like-rain/rules/ending.ts";
import type { Open, Tears } from "#shared/games/tears-like-rain/types.ts";
import { anyScreens, type GameScreens } from "#web/games/screens.ts";
import { OddsTile } from "#web/ui/odds-tile.tsx";
import { TearsBoard } from "./board.tsx";
import { createControl } from "./controls.tsx";
import { ControlSheet } from "./sheet.tsx";
import { Miniature, Terrain } from "./terrain.tsx";
import "./tears-like-rain.css";

function Toll(props: { open: Open }): JSX.Element {
  const toll = () => tollOf(props.open);
  const left = (): number => toll().wounded + toll().standing;
  return (
    <div class="row" data-toll>
      <OddsTile tone="act" value={`${toll().escaped}`} label="escaped" />
      <OddsTile value={`${toll().dead}`} label="died" />
      <Show when={left() > 0}>
        <OddsTile value={`${left()}`} label={toll().standing > 0 ? "never got out" : "left lying wounded"} />
      </Show>
    </div>
  );
}

/** Milliseconds for the rolls of which a go has many, and for those that need no showing. */
const ROLL_PACE: Readonly<Record<string, number>> = {
  layout: 0,
  "soldier-move": 220,
  "villager-move": 260,
  "soldier-hit": 300,
};

export const screens: GameScreens = anyScreens<Tears>({
  scenery(stage) {
    const control = createControl(stage);
    const Sheet = (): JSX.Element => <ControlSheet stage={stage} control={control()} />;
    return {
      Board: () => <TearsBoard stage={stage} control={control()} />,
      Prompt: Sheet,
      Window: Sheet,
      Outcome: () => <Toll open={stage.open()} />,
    };
  },
  Terrain,
  Miniature,
  tally({ open }) {
    const { escaped, dead } = tollOf(open);
    return [`${escaped} safe`, `${dead} lost`];
  },
  showsScores: true,
  pace({ fact }) {
    if (isRoll(fact)) return ROLL_PACE[fact.check];
    if (fact.type === "placed") return 60;
    return fact.type === "villager-killed" || fact.type === "villager-wounded" || fact.type === "escaped"
      ? 800
      : undefined;
  },
  hints: {
    "pick-soldier": "You play both sides. First move soldiers, who then shoot the nearest villager.",
    "pick-saver": "A rival rolls each save. A wound save is easier, but leaves the villager helpless.",
    "pick-villager": "Move villagers off the escape edge: 3 for a civilian (cream), 1 for the rest.",
    "move-villager": "Whoever moves a villager off the table scores, so mind who goes next.",
    "pick-attack": "Warriors and braves who moved may attack a soldier within range.",
    pause: "Each turn you get one roll for a special event. Tap Event to see all six.",
    place: "Nobody knows yet which group will be the civilians, or which way they will run.",
  },
});
