// Taking a ready posse in one tap.

import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { createComputed, createMemo, createSignal, Index, type JSX, on } from "solid-js";
import { Rng } from "#shared/engine/random/rng.ts";
import { same } from "#shared/engine/same.ts";
import { posseSchema } from "#shared/games/gunfight/rules/orders.ts";
import { costOf, posseCost, type ReadyPosse, readyPosses } from "#shared/games/gunfight/scenario/posses.ts";
import type { Scenario } from "#shared/games/gunfight/scenario/scenario.ts";
import { lookOf } from "#shared/games/gunfight/screen/tokens.ts";
import type { Character, Gunfight, Order } from "#shared/games/gunfight/types.ts";
import { GRADE_NAMES, temperOf } from "#shared/mechanics/control/ratings.ts";
import { FigureIcon } from "#web/art/picture.tsx";
import type { Controller } from "#web/play/controller.ts";
import { createEntered } from "#web/storage/entered.ts";
import { Button } from "#web/ui/button.tsx";
import { Select, type SelectOption } from "#web/ui/fields/select.tsx";
import { Sheet } from "#web/ui/sheet.tsx";
import type { Viewer } from "#web/viewer/viewer.ts";

interface Muster {
  ready(): readonly ReadyPosse[];
  posse(): readonly Character[];
  setPosse(posse: readonly Character[]): void;
  building(): boolean;
  setBuilding(open: boolean): void;
}

/** It lives outside the sheet, so that a half-built posse outlasts a rival's mustering, but not a change of seat. */
export function createMuster(viewer: Viewer<Gunfight>): Muster {
  const ready = createMemo(() => readyPosses(viewer.scenario(), viewer.seat() ?? 0));
  // Drawn like any other secret, or rivals would know what the usual tap buys.
  const usual = createMemo(() => new Rng(bytesToHex(randomBytes(32))).pick(ready()).posse);
  const [posse, setPosse] = createEntered({
    name: () => `posse.${viewer.seat()}`,
    schema: posseSchema,
    usual,
  });
  const [building, setBuilding] = createSignal(false);
  createComputed(on(ready, () => setBuilding(false)));
  return { ready, posse, setPosse, building, setBuilding };
}

export type MusterProps = { viewer: Viewer<Gunfight>; muster: Muster };

const summaryOf = ({ grade, weapon, ratings }: Character, { control }: Scenario): string =>
  [GRADE_NAMES[grade], weapon, ...(control ? [temperOf(ratings.bravery)] : [])].join(", ");

export function Recruit(props: {
  viewer: Viewer<Gunfight>;
  character: Character;
  slot: number;
}): JSX.Element {
  const seat = (): number => props.viewer.seat() ?? 0;
  return (
    <>
      <FigureIcon
        look={lookOf({ seat: seat(), slot: props.slot, weapon: props.character.weapon }, seat())}
        size={28}
      />
      <b>{props.character.name}</b>
      <span class="hint">{summaryOf(props.character, props.viewer.scenario())}</span>
      <b class="display">{costOf(props.character, props.viewer.scenario())}</b>
    </>
  );
}

/** The ready posses, and the player's own if it is none of them. */
function posseOptions(muster: Muster): SelectOption<readonly Character[]>[] {
  const ready = muster.ready().map(({ name, posse }) => ({ value: posse, label: name }));
  const own = { value: muster.posse(), label: "My own posse", disabled: true };
  return ready.some(({ value }) => same(value, own.value)) ? ready : [...ready, own];
}

export const spent = ({ viewer, muster }: MusterProps): string =>
  `${posseCost(muster.posse(), viewer.scenario())} of ${viewer.scenario().points} points`;

export function MusterSheet(props: MusterProps & { controller: Controller }): JSX.Element {
  const { viewer, muster, controller } = props;
  const order = (): Order => ({ type: "muster", posse: muster.posse() });
  return (
    <Sheet
      steady
      title="Muster your posse"
      hint={`${spent(props)}. Rivals will see only names and guns.`}
      actions={
        <>
          <Button variant="stacked" icon="edit" onClick={() => muster.setBuilding(true)}>
            Build my own
          </Button>
          <Button
            variant="primary"
            aria-busy={controller.giving()}
            onClick={() => controller.take({ order: order() })}
          >
            Take this posse
          </Button>
        </>
      }
    >
      <Select
        label="Ready posses"
        options={posseOptions(muster)}
        value={muster.posse()}
        onChange={muster.setPosse}
      />
      <ul class="bare-list">
        <Index each={muster.posse()}>
          {(character, slot) => (
            <li class="row gun-recruit">
              <Recruit viewer={viewer} character={character()} slot={slot} />
            </li>
          )}
        </Index>
      </ul>
    </Sheet>
  );
}
