import { type Asked, CLEAR, selecting } from "#shared/skirmish/offers.ts";
import { formatInches, within } from "#shared/space/point.ts";
import { pursuerLook } from "../looks.ts";
import type { Aim, PursueOrder } from "../rules/orders.ts";
import { PACE_RULES, speedOf } from "../rules/pursuers/paces.ts";
import { following } from "../scene.ts";
import { nameOf } from "../text/names.ts";
import { type Chase, type Open, PACES, type Pursuer } from "../types.ts";
import type { ChaseOffers, Picked } from "./selection.ts";

function plight(man: Pursuer, open: Open): string {
  if (man.sees) return "He can see the runner.";
  if (man.trail === "on") return "He has tracks at his feet.";
  if (man.trail === "lost") return "He has lost the tracks. Walk, creep or search for them.";
  return `${open.quarry ? "Another" : "Nobody"} can see the runner. Tap where to go.`;
}

export function pursuerOffers(
  { view: { open }, suggestion }: Asked<Chase>,
  picked: Picked,
  man: Pursuer,
): ChaseOffers {
  const hint = suggestion?.type === "pursue" && suggestion.pace !== "search" ? suggestion : undefined;
  const order: PursueOrder = {
    type: "pursue",
    pace: picked.pace ?? hint?.pace ?? (picked.aim ? "walk" : "search"),
    aim: picked.aim ?? hint?.aim ?? { x: man.at.x, y: 0 },
    // One mind moves them all, so there is nobody to shout to.
    shouts: false,
  };
  const options = PACES.map((pace) => {
    const { points, die } = speedOf(open, man, pace);
    return {
      ...selecting(PACE_RULES[pace].name, { ...picked, pace }),
      detail: pace === "search" ? "Stands" : `${formatInches(Math.max(0, points))}${die ? " + die" : ""}`,
      pressed: pace === order.pace,
    };
  });
  const aiming = (aim: Aim): Picked => ({ pace: picked.pace === "search" ? undefined : picked.pace, aim });
  const tap: ChaseOffers["tap"] = ({ point, reach }) => ({
    select: aiming(man.sees && open.quarry && within(point, open.quarry.at, reach) ? "quarry" : point),
  });
  const tracks =
    man.trail === "on" && order.aim !== "trail" ? [selecting("Tracks", aiming("trail"), "target")] : [];
  return {
    title: `Your go: move ${nameOf(man.id)}`,
    hint: plight(man, open),
    lead: { type: "figure", look: pursuerLook(man) },
    above: [{ type: "options", label: "Pace", style: "radio", options }],
    order,
    buttons: [...(picked.pace || picked.aim ? [CLEAR] : []), ...tracks],
    selected: [`pursuer-${man.id}`],
    draggable: [`pursuer-${man.id}`],
    focus: following(man.at),
    tap,
    drag: (_token, point) => tap({ point, reach: 60 }),
  };
}
