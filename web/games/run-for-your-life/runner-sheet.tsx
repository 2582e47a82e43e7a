import { createMemo, type JSX, Show } from "solid-js";
import { capitalised, counted } from "#shared/engine/words.ts";
import { canHideAfter } from "#shared/games/run-for-your-life/bot/options.ts";
import { oddsOf } from "#shared/games/run-for-your-life/odds.ts";
import { CARD_ON, ENTERS_ON } from "#shared/games/run-for-your-life/rules/pursuers/entry.ts";
import { leavesTracks } from "#shared/games/run-for-your-life/rules/pursuers/tracks.ts";
import { GAIT_NAMES, pointsLeft } from "#shared/games/run-for-your-life/rules/runner/gaits.ts";
import { hunting } from "#shared/games/run-for-your-life/rules/sight.ts";
import { groundAt, isAcross, landOf } from "#shared/games/run-for-your-life/rules/terrain.ts";
import { GROUND_NAMES } from "#shared/games/run-for-your-life/text/names.ts";
import type { Chase, Gait, Move, Situation } from "#shared/games/run-for-your-life/types.ts";
import { directionOf } from "#shared/space/bearing.ts";
import { endOf } from "#shared/space/path.ts";
import { formatInches } from "#shared/space/point.ts";
import type { Stage } from "#web/stage/stage.ts";
import { Button } from "#web/ui/button.tsx";
import { Choice, type ChoiceOption } from "#web/ui/choice.tsx";
import { Die } from "#web/ui/die.tsx";
import { OddsTile } from "#web/ui/odds-tile.tsx";
import { Sheet } from "#web/ui/sheet.tsx";
import { Belongings } from "./belongings.tsx";
import { DeedList } from "./deed-list.tsx";
import type { Planned, Running } from "./running.ts";

/** The things most worth knowing that he could do, the weightiest first. */
const HEADLINES = ["Ambush", "Attack", "Throw", "Hide", "Search", "Jump", "Climb"];

function ThreeDice(props: { dice: Move["dice"]; move: number }): JSX.Element {
  const Named = (die: { nth: 0 | 1 | 2; colour: "cream" | "brass" | "rust"; name: string; says: string }) => (
    <div>
      <Die value={props.dice[die.nth]} colour={die.colour} roll={props.move} small />
      <span>
        <b>{die.name}</b>
        {die.says}
      </span>
    </div>
  );
  return (
    <div class="chase-dice">
      <Named nth={0} colour="cream" name="Move" says={`+${props.dice[0]}″`} />
      <Named nth={1} colour="brass" name="Event" says={props.dice[1] === CARD_ON ? "A card" : "No card"} />
      <Named
        nth={2}
        colour="rust"
        name="Pursuer"
        says={props.dice[2] === ENTERS_ON ? "One more" : "No more"}
      />
    </div>
  );
}

function plight({ scenario, open, own }: Situation): string {
  const men = hunting(open);
  const where = GROUND_NAMES[groundAt(landOf(open), own.at, own.aloft)];
  if (open.pursuers.length === 0) {
    const early = scenario.certainEntry && open.move <= scenario.certainMove;
    return early ? `The hunt starts after move ${scenario.certainMove}.` : "Nobody is after you yet.";
  }
  const seers = men.filter(({ sees }) => sees).length;
  if (seers > 0) return `In sight of ${counted(seers, "pursuer")}, ${where}.`;
  const trackers = men.filter(({ trail }) => trail === "on").length;
  return `${own.hidden ? "Hidden" : "Unseen"} ${where}. ${trackers > 0 ? `${trackers} on your tracks` : `${men.length} searching`}.`;
}

function gaitOption({ open, own }: Situation, gait: Gait): ChoiceOption<Gait> {
  const ground = groundAt(landOf(open), own.at, own.aloft);
  const left = pointsLeft(own, gait, [...own.move.crossed, ground]);
  const quiet = {
    run: "No tracks",
    walk: "No tracks",
    creep: "Silent",
    swim: "Quiet",
    swimFast: "Heard at 4″",
  }[gait];
  return {
    value: gait,
    label: `${GAIT_NAMES[gait]} ${formatInches(left)}`,
    detail: leavesTracks(own, gait, ground) ? "Tracks" : quiet,
    disabled: pointsLeft(own, gait) === 0,
  };
}

function moveWords({ own }: Situation, { gait, stretch, after }: Planned): string {
  const end = endOf(stretch.path);
  const verb = gait === "swimFast" ? GAIT_NAMES.swim : GAIT_NAMES[gait];
  if (isAcross(end)) return `${verb} to safety`;
  if (after === "act") return `${verb} at him`;
  return after === "hide" ? `${verb} and hide` : `${verb} ${directionOf(own.at, end)}`;
}

export function RunnerSheet(props: {
  stage: Stage<Chase>;
  running: Running;
  situation: Situation;
}): JSX.Element {
  const { stage, running } = props;
  const own = () => props.situation.own;

  const odds = createMemo(() => {
    const plan = running.planned();
    return oddsOf(props.situation, plan ? plan.after === "hide" : own().hidden, plan);
  });
  const options = (): ChoiceOption<Gait | "other">[] => {
    const verb = HEADLINES.find((word) => running.deeds().some(({ name }) => name.startsWith(word)));
    const detail = `${verb ?? "Tasks"}…`;
    return [
      ...running.gaits().map((gait) => gaitOption(props.situation, gait)),
      { value: "other", label: "Other", detail },
    ];
  };
  const stay = (): string => (own().hidden ? "Stay hidden" : "End the move");
  const main = (): { label: string; act(): void } => {
    const plan = running.planned();
    if (plan) return { label: moveWords(props.situation, plan), act: () => running.go(plan.after) };
    const deed = running.deed();
    const label = deed?.order.type === "card" ? capitalised(deed.note) : deed?.name;
    return { label: label ?? stay(), act: () => running.give(deed?.order ?? { type: "end" }) };
  };
  const mine = (): Planned | undefined => (running.chosen() ? running.planned() : undefined);
  const canHide = (plan: Planned): boolean => canHideAfter(props.situation, plan.gait, plan.stretch);

  return (
    <Sheet
      steady
      title={own().move.spent > 0 || own().move.halted ? "Finish your move" : "Your move: choose a gait"}
      hint={plight(props.situation)}
      actions={
        <>
          <Show when={running.chosen()}>
            <Button variant="stacked" icon="close" onClick={running.clear}>
              Clear
            </Button>
          </Show>
          <Show when={!running.chosen() && stage.canUndo()}>
            <Button variant="stacked" icon="undo" onClick={stage.undo}>
              Undo
            </Button>
          </Show>
          <Show when={!running.chosen() && main().label !== stay()}>
            <Button variant="stacked" icon="flag" onClick={() => stage.act({ type: "end" })}>
              Stay
            </Button>
          </Show>
          <Show when={mine()?.after === "end" && mine()?.stretch.stop !== "shore"}>
            <Button variant="stacked" icon="plus" onClick={() => running.go("act")}>
              Then act
            </Button>
          </Show>
          <Show when={mine()}>
            {(plan) => (
              <Show when={canHide(plan())}>
                <Button variant="stacked" icon="eye" onClick={() => running.go("hide")}>
                  Hide
                </Button>
              </Show>
            )}
          </Show>
          <Button variant="primary" onClick={() => main().act()}>
            {main().label}
          </Button>
        </>
      }
    >
      <ThreeDice dice={own().move.dice} move={props.situation.open.move} />
      <div class="chase-gaits">
        <Choice
          label="Gait"
          options={options()}
          value={running.gait()}
          onChange={(value) => (value === "other" ? running.list(true) : running.pickGait(value))}
        />
      </div>
      <OddsTile value={odds().value} label={odds().label} tone={odds().good ? "act" : "threat"} />
      <Belongings own={own()} />
      <DeedList running={running} own={own()} />
    </Sheet>
  );
}
