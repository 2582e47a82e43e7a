import { For, Index, type JSX, Show } from "solid-js";
import { keysOf, patch } from "#shared/engine/lists.ts";
import { same } from "#shared/engine/same.ts";
import type { Seat } from "#shared/engine/types.ts";
import { capitalised, counted } from "#shared/engine/words.ts";
import { ARMOUR, costOf, WEAPONS } from "#shared/games/town-raid/rules/combat/kit.ts";
import {
  carriesTorch,
  forceOf,
  forceProblems,
  forceWarnings,
  headcount,
  pointsOf,
  sideOf,
} from "#shared/games/town-raid/scenario/forces.ts";
import { READY_LISTS, type Troop } from "#shared/games/town-raid/scenario/lists.ts";
import { MOST_TROOPS } from "#shared/games/town-raid/scenario/scenario.ts";
import { lookOf } from "#shared/games/town-raid/scene/looks.ts";
import { ATTACKER, type Raid, SEATS } from "#shared/games/town-raid/types.ts";
import { FigureIcon } from "#web/art/picture.tsx";
import type { DraftProps } from "#web/play/contract.ts";
import { Button, IconButton } from "#web/ui/button.tsx";
import { Choice } from "#web/ui/fields/choice.tsx";
import { Select } from "#web/ui/fields/select.tsx";
import { Stepper } from "#web/ui/fields/stepper.tsx";
import { Notice } from "#web/ui/notice.tsx";

const RECRUIT: Troop = { count: 1, weapon: "hand", armour: "light", shield: false, leader: 0 };

const priced = (name: string, cost: number): string => (cost > 0 ? `${name} +${cost}` : name);
const named = <Key extends string>(table: Record<Key, { name: string; cost: number }>, suffix = "") =>
  keysOf(table).map((key) => ({
    value: key,
    label: priced(table[key].name + suffix, table[key].cost),
  }));
const SHIELDS = [false, true].map((value) => ({ value, label: value ? "Shield +1" : "No shield" }));
const LEADERS = [0, 1, 2, 3].map((value) => ({
  value,
  label: value ? priced(`Leader (${value})`, value) : "Not a leader",
}));

function TroopLine(props: {
  troop: Troop;
  icon: JSX.Element;
  motivation: number;
  onChange(change: Partial<Troop>): void;
  onRemove(): void;
}): JSX.Element {
  return (
    <li class="raid-troop">
      <div class="raid-troop-head">
        {props.icon}
        <Stepper
          label="Figures"
          detail={`${counted(costOf(props.troop, props.motivation), "point")} each`}
          value={props.troop.count}
          min={1}
          max={40}
          onChange={(count) => props.onChange({ count })}
        />
        <IconButton icon="trash" label="Remove these figures" onClick={() => props.onRemove()} />
      </div>
      <Select
        label="Weapon"
        options={named(WEAPONS)}
        value={props.troop.weapon}
        onChange={(weapon) =>
          props.onChange({ weapon, shield: props.troop.shield && WEAPONS[weapon].freeHand })
        }
      />
      <Select
        label="Armour"
        options={named(ARMOUR, " armour")}
        value={props.troop.armour}
        onChange={(armour) => props.onChange({ armour })}
      />
      <Select
        label="Shield"
        options={SHIELDS}
        value={props.troop.shield}
        disabled={!WEAPONS[props.troop.weapon].freeHand && !props.troop.shield}
        onChange={(shield) => props.onChange({ shield })}
      />
      <Select
        label="Leader"
        options={LEADERS}
        value={props.troop.leader}
        onChange={(leader) => props.onChange({ leader })}
      />
    </li>
  );
}

function ForcePanel(props: DraftProps<Raid> & { seat: Seat }): JSX.Element {
  const side = sideOf(props.seat);
  const force = () => forceOf(props.scenario, props.seat);
  const lists = () => READY_LISTS[props.scenario.mission][props.seat] ?? [];
  const problems = () => forceProblems(props.scenario, props.seat);
  const setTroops = (troops: readonly Troop[]): void => props.edit([side, "troops"], troops);
  const icon = (troop: Troop): JSX.Element => {
    const torch = carriesTorch(props.scenario, props.seat, troop);
    return <FigureIcon look={lookOf({ ...troop, seat: props.seat, torch, chief: troop.leader > 0 })} />;
  };
  const choosesChief = (): boolean =>
    props.scenario.mission === "raid" &&
    props.seat === ATTACKER &&
    headcount(force(), ({ leader }) => leader > 0) === 2;
  return (
    <div class="stack" data-force={side}>
      <details class="card lobby-more">
        <summary>
          <span>
            {capitalised(side)}: {counted(headcount(force()), "figure")},{" "}
            <span classList={{ "odds-threat": pointsOf(force()) > force().points }}>
              {pointsOf(force())} of {force().points} points
            </span>
          </span>
        </summary>
        <fieldset class="stack form-plain" disabled={props.locked.includes(props.seat)}>
          <Show when={props.locked.includes(props.seat)}>
            <p class="hint">Only the player of the {side} can change this force.</p>
          </Show>
          <Choice
            label={`Ready lists for the ${side}`}
            options={lists().map((list) => ({
              value: list,
              label: list.name,
              detail: counted(headcount({ ...force(), troops: list.troops }), "figure"),
            }))}
            value={lists().find(
              ({ motivation, troops }) => motivation === force().motivation && same(troops, force().troops),
            )}
            onChange={({ motivation, troops }) => {
              props.edit([side, "motivation"], motivation);
              setTroops(troops);
            }}
          />
          <Stepper
            label="Motivation"
            detail="Morale cards. Each adds a point to every figure."
            value={force().motivation}
            min={1}
            max={3}
            onChange={(motivation) => props.edit([side, "motivation"], motivation)}
          />
          <ul class="bare-list">
            <Index each={force().troops}>
              {(troop, index) => (
                <TroopLine
                  troop={troop()}
                  icon={icon(troop())}
                  motivation={force().motivation}
                  onChange={(change) => setTroops(patch(force().troops, index, change))}
                  onRemove={() => setTroops(force().troops.toSpliced(index, 1))}
                />
              )}
            </Index>
          </ul>
          <Show when={choosesChief()}>
            <Choice
              label="Whose death ends the raid"
              options={[
                { value: "first", label: "First leader", detail: "is the chief" },
                { value: "second", label: "Second leader", detail: "is the chief" },
              ]}
              value={force().chief}
              onChange={(chief) => props.edit([side, "chief"], chief)}
            />
          </Show>
          <Button
            icon="plus"
            disabled={force().troops.length >= MOST_TROOPS}
            onClick={() => setTroops([...force().troops, RECRUIT])}
          >
            Add figures ({counted(force().points - pointsOf(force()), "point")} left)
          </Button>
        </fieldset>
      </details>
      <Index each={problems()}>{(problem) => <Notice tone="problem">{problem().text}</Notice>}</Index>
      <Index each={forceWarnings(props.scenario, props.seat)}>
        {(warning) => <Notice>{warning()}</Notice>}
      </Index>
    </div>
  );
}

export function ForceBuilder(props: DraftProps<Raid>): JSX.Element {
  return <For each={SEATS}>{(seat) => <ForcePanel {...props} seat={seat} />}</For>;
}
