import { type JSX, Show } from "solid-js";
import { chanceToLoseTrail, chanceToReach } from "#shared/games/run-for-your-life/odds.ts";
import type { PursueOrder } from "#shared/games/run-for-your-life/rules/orders.ts";
import { PACE_RULES, speedOf } from "#shared/games/run-for-your-life/rules/pursuers/paces.ts";
import { nameOf } from "#shared/games/run-for-your-life/text/names.ts";
import {
  type Chase,
  type Open,
  PACES,
  type Pace,
  type Pursuer,
} from "#shared/games/run-for-your-life/types.ts";
import { directionOf } from "#shared/space/bearing.ts";
import { formatInches } from "#shared/space/point.ts";
import type { Stage } from "#web/stage/stage.ts";
import { FigureIcon } from "#web/svg-board/base.tsx";
import { Button } from "#web/ui/button.tsx";
import { Choice } from "#web/ui/choice.tsx";
import { OddsTile } from "#web/ui/odds-tile.tsx";
import { Sheet } from "#web/ui/sheet.tsx";
import type { Commanding } from "./commanding.ts";
import { pursuerLook } from "./looks.ts";

const VIRTUES: Record<Pace, string> = {
  run: "Too fast to notice tracks, or a hidden man",
  trot: "Too fast to notice tracks, or a hidden man",
  walk: "Notices tracks that he passes, but not a hidden man",
  creep: "Finds any tracks, and may find a hidden man within 2″",
  search: "The best chance of finding a hidden man, tracks or a body within 2″",
};

function plight(man: Pursuer, open: Open): string {
  if (man.sees) return "He can see the runner.";
  if (man.trail === "on") return "He has tracks at his feet.";
  if (man.trail === "lost") return "He has lost the tracks. Walk, creep or search for them.";
  return open.quarry
    ? "Another can see the runner. Tap where to go."
    : "Nobody can see the runner. Tap where to go.";
}

function orderWords(man: Pursuer, { pace, aim }: PursueOrder): string {
  if (pace === "search") return "Stop and search";
  const where =
    typeof aim === "object" ? directionOf(man.at, aim) : { quarry: "at him", trail: "on the tracks" }[aim];
  return `${PACE_RULES[pace].name} ${where}`;
}

function Odds(props: { open: Open; man: Pursuer; order: PursueOrder }): JSX.Element {
  const tile = (): { value: number | string; label: string } => {
    const { pace, aim } = props.order;
    const { quarry } = props.open;
    if (pace !== "search" && aim === "quarry" && quarry) {
      return {
        value: chanceToReach(props.open, props.man, pace, quarry.at),
        label: "to reach him this move",
      };
    }
    if (pace !== "search" && aim === "trail")
      return { value: 1 - chanceToLoseTrail(pace), label: "to keep the tracks" };
    return { value: PACE_RULES[pace].name, label: VIRTUES[pace] };
  };
  return <OddsTile value={tile().value} label={tile().label} />;
}

export function CommandSheet(props: {
  stage: Stage<Chase>;
  commanding: Commanding;
  man: Pursuer;
  order: PursueOrder;
}): JSX.Element {
  const { stage, commanding } = props;
  const options = () =>
    PACES.map((pace) => {
      const { points, die } = speedOf(stage.open(), props.man, pace);
      const detail =
        pace === "search" ? "Stands" : `${formatInches(Math.max(0, points))}${die ? " + die" : ""}`;
      return { value: pace, label: PACE_RULES[pace].name, detail };
    });
  return (
    <Sheet
      steady
      lead={<FigureIcon look={pursuerLook(props.man)} size={40} />}
      title={`Your go: move ${nameOf(props.man.id)}`}
      hint={plight(props.man, stage.open())}
      actions={
        <>
          <Show when={commanding.chosen()}>
            <Button variant="stacked" icon="close" onClick={commanding.clear}>
              Clear
            </Button>
          </Show>
          <Show when={props.man.trail === "on" && props.order.aim !== "trail"}>
            <Button variant="stacked" icon="target" onClick={() => commanding.aim("trail")}>
              Tracks
            </Button>
          </Show>
          <Button variant="primary" onClick={() => stage.act(props.order)}>
            {orderWords(props.man, props.order)}
          </Button>
        </>
      }
    >
      <div class="chase-gaits">
        <Choice label="Pace" options={options()} value={props.order.pace} onChange={commanding.pickPace} />
      </div>
      <Odds open={stage.open()} man={props.man} order={props.order} />
    </Sheet>
  );
}
