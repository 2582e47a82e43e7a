// Step 7: a move is made, and scores if it leaves the table.
import { at, sum } from "#shared/engine/lists.ts";
import { enforce, Refusal } from "#shared/engine/refusal.ts";
import type { Play } from "#shared/engine/steps.ts";
import type { Choice, Seat } from "#shared/engine/types.ts";
import { counted } from "#shared/engine/words.ts";
import { along } from "#shared/space/bearing.ts";
import { endOf, pathLength } from "#shared/space/path.ts";
import { formatInches } from "#shared/space/point.ts";
import { describe, nameOf } from "../../text/names.ts";
import type { Field, Tears, Villager } from "../../types.ts";
import { finishIfOver } from "../ending.ts";
import { kindOf, unattended } from "../figures.ts";
import { type Move, planHelp, planMove } from "../moves.ts";
import type { Aim, OrderOf } from "../orders.ts";
import { inCover } from "../terrain.ts";
import { moveFor } from "./aims.ts";

/** What a villager's escape would score. Helping the wounded doubles everyone in the group. */
export function worthOf({ open, scenario }: Field, villager: Villager): number {
  const own = scenario.points[kindOf(villager)];
  if (villager.carrying.length === 0) return own;
  return 2 * (own + sum(villager.carrying.map((id) => scenario.points[kindOf(at(open.villagers, id))])));
}

/** Who has brought a villager furthest. A tie goes to the player who is moving it. */
const guideOf = ({ led }: Villager, mover: Seat): Seat =>
  led.reduce((guide, far, seat) => (far > at(led, guide) ? seat : guide), mover);

export function makeMove(play: Play<Tears>, seat: Seat, villager: Villager, move: Move): void {
  const { path, carried, help, off } = move;
  const { guides } = play.scenario;
  play.emit({
    type: "villager-moved",
    villager: villager.id,
    path,
    ...(carried.length > 0 && { carried }),
    ...(guides && { guide: seat }),
  });
  if (help !== undefined) play.emit({ type: "linked", helper: villager.id, wounded: help });
  if (!off) return;
  const villagers = [villager.id, ...villager.carrying];
  const points = worthOf(play, villager);
  play.emit({ type: "escaped", seat, villagers, points });
  if (guides) {
    const guide = guideOf(at(play.open.villagers, villager.id), seat);
    play.emit({ type: "guided", seat: guide, villager: villager.id, points });
  }
  finishIfOver(play);
}

export function takeMove(play: Play<Tears>, seat: Seat, reach: number, order: OrderOf<"move">): void {
  const villager = at(play.open.villagers, order.villager);
  makeMove(play, seat, villager, enforce(planMove(play.open, villager, reach, order.to, order.help)));
}

/** The order that makes a planned move. */
export const orderFor = ({ id }: Villager, { path, help }: Move): OrderOf<"move"> => ({
  type: "move",
  villager: id,
  to: endOf(path),
  ...(help !== undefined && { help }),
});

const WAYS = {
  exit: "towards the exit",
  cover: "towards cover",
  help: "towards the wounded",
  fight: "towards the soldiers",
};
const COMPASS = { east: 0, south: 90, west: 180, north: 270 };

/** A spread of the moves open to a villager who has rolled, the likeliest first. */
export function moveChoices(field: Field, villager: Villager, reach: number): Choice<Tears>[] {
  const { open } = field;
  const name = nameOf(villager);
  const aimed = (aim: Aim, label: string): Choice<Tears> => ({
    label,
    order: { type: "send", errands: [{ villager: villager.id, aim }] },
  });
  const byAim = (aim: keyof typeof WAYS): Choice<Tears>[] => {
    if (aim === "fight" && villager.kind === "civilian") return [];
    const { path, off, help } = moveFor(field, villager, reach, aim);
    if (path.length === 1 || help !== undefined || (off && aim !== "exit")) return [];
    if (off)
      return [aimed(aim, `Bring ${name} to safety, for ${counted(worthOf(field, villager), "point")}`)];
    const way = aim === "cover" && inCover(open.terrain, endOf(path)) ? "into cover" : WAYS[aim];
    return [aimed(aim, `Move ${name} ${formatInches(pathLength(path))} ${way}`)];
  };
  const planned = (label: string, move: Move | Refusal): Choice<Tears>[] =>
    move instanceof Refusal ? [] : [{ label, order: orderFor(villager, move) }];
  return [
    ...byAim("exit"),
    ...unattended(open).flatMap((wounded) =>
      planned(`Have ${name} help ${describe(open, wounded)}`, planHelp(open, villager, reach, wounded)),
    ),
    aimed("stay", `Keep ${name} still`),
    ...(["cover", "fight", "help"] as const).flatMap(byAim),
    ...(reach > 0 ? Object.entries(COMPASS) : []).flatMap(([way, bearing]) =>
      planned(
        `Move ${name} ${formatInches(reach)} ${way}`,
        planMove(open, villager, reach, along(villager.at, bearing, reach)),
      ),
    ),
  ];
}
