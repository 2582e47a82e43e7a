import { createMemo, For, Index, type JSX, Show } from "solid-js";
import { rankOf } from "#shared/engine/cards.ts";
import { at } from "#shared/engine/lists.ts";
import { capitalised } from "#shared/engine/words.ts";
import { meleeBonus } from "#shared/games/town-raid/rules/combat/melee.ts";
import { canAffordMove, moveCost } from "#shared/games/town-raid/rules/movement.ts";
import type { Deed } from "#shared/games/town-raid/rules/orders.ts";
import { roleOf } from "#shared/games/town-raid/text/names.ts";
import { ATTACKER, type Go, type Raid, type Table } from "#shared/games/town-raid/types.ts";
import type { Stage } from "#web/stage/stage.ts";
import { Button } from "#web/ui/button.tsx";
import { PlayingCard } from "#web/ui/playing-card.tsx";
import { Sheet } from "#web/ui/sheet.tsx";
import { faceOf } from "./cards.tsx";
import type { Command } from "./command.ts";
import { buttonWords, costOf, VERBS } from "./deeds.ts";
import { DeedOdds } from "./odds.tsx";

/** A pip for each point of the card. Those that the next order would spend are dashed. */
export function Points(props: { go: Go; spending?: number }): JSX.Element {
  const pips = (): string[] =>
    Array.from({ length: rankOf(props.go.card) }, (_, pip) => {
      if (pip >= props.go.points) return "spent";
      return pip >= props.go.points - (props.spending ?? 0) ? "spending" : "left";
    });
  return (
    <p class="raid-points">
      <span aria-hidden="true">
        <Index each={pips()}>{(pip) => <i class={`raid-pip-${pip()}`} />}</Index>
      </span>
      <b>
        {props.go.points} of {rankOf(props.go.card)} left
      </b>
    </p>
  );
}

/** The kinds of thing that the actor could do, where there is more than one. */
function Kinds(props: { table: Table; command: Command }): JSX.Element {
  const { command } = props;
  const kinds = createMemo(() => {
    const [figure, to] = [command.actor()?.id ?? 0, command.routes()[0]?.to];
    const deeds: Deed[] = [...command.options(), ...(to ? [{ type: "move", figure, to } as const] : [])];
    return Object.keys(VERBS).flatMap((type) => deeds.find((deed) => deed.type === type) ?? []);
  });
  return (
    <div class="raid-chips">
      <Show when={command.joining()}>
        {(join) => (
          <Button onClick={() => command.choose(join())}>
            Bring the {roleOf(at(props.table.open.figures, join().figure))} here
          </Button>
        )}
      </Show>
      <For each={kinds().length > 1 ? kinds() : []}>
        {(deed) => (
          <Button aria-pressed={command.deed()?.type === deed.type} onClick={() => command.choose(deed)}>
            {VERBS[deed.type]}
          </Button>
        )}
      </For>
    </div>
  );
}

function hintFor(table: Table, command: Command): string {
  const [figure, deed] = [command.actor(), command.deed()];
  if (!figure) return "Tap one of your figures, or finish.";
  const role = capitalised(roleOf(figure));
  if (deed?.type === "drive") return `${role}. Tap an arrow.`;
  if (deed?.type === "attack") {
    const target = at(table.open.figures, deed.target);
    const [attack, defence] = meleeBonus(table, figure, target);
    return `${role} +${attack} against ${roleOf(target)} +${defence}.`;
  }
  if (figure.chief && figure.seat === ATTACKER && table.scenario.mission === "raid") {
    return `${role}. His death ends the raid.`;
  }
  if (command.routes().length > 0)
    return `${role}. ${deed?.type === "move" ? "Tap" : "Or tap"} a lit square.`;
  const cost = moveCost(table, figure);
  return cost && !canAffordMove(table, figure)
    ? `${role}. A move would cost ${cost}.`
    : `${role}. He cannot move.`;
}

export function GoSheet(props: { stage: Stage<Raid>; command: Command; table: Table; go: Go }): JSX.Element {
  const { stage, command } = props;
  const words = <Said,>(say: (table: Table, deed: Deed) => Said): Said | undefined => {
    const deed = command.deed();
    return deed && say(props.table, deed);
  };
  return (
    <Sheet
      steady
      lead={<PlayingCard card={faceOf(props.go.card)} tilt={-3} />}
      title={`Your go: ${words((_, deed) => VERBS[deed.type].toLowerCase()) ?? "finish"}`}
      hint={
        <>
          {hintFor(props.table, command)}
          <Points go={props.go} spending={words(costOf)} />
        </>
      }
      actions={
        <>
          <Show when={stage.canUndo()}>
            <Button variant="stacked" icon="undo" onClick={stage.undo}>
              Undo
            </Button>
          </Show>
          <Show when={command.deed()}>
            <Button variant="stacked" icon="flag" onClick={() => stage.act({ type: "finish" })}>
              Finish
            </Button>
          </Show>
          <Button variant="primary" onClick={command.confirm}>
            {words(buttonWords) ?? "Finish the go"}
          </Button>
        </>
      }
    >
      <Kinds table={props.table} command={command} />
      <Show when={command.deed()}>{(deed) => <DeedOdds table={props.table} deed={deed()} />}</Show>
    </Sheet>
  );
}
