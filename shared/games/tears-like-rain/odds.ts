// The trials behind each chance that a player is shown.

import { patch, sum } from "#shared/engine/lists.ts";
import { memoBy } from "#shared/engine/memo.ts";
import { Rng } from "#shared/engine/random/rng.ts";
import { Chance, chanceOfAny, type Trial } from "#shared/skirmish/chance.ts";
import { fact, forecast, supposing } from "#shared/skirmish/forecast.ts";
import type { Asked } from "#shared/skirmish/offers.ts";
import type { Aim, Order, OrderOf } from "./rules/orders.ts";
import type { Attempt } from "./rules/specials/specials.ts";
import type { Open, Tears, Villager } from "./types.ts";

export const aiming = ({ id }: Villager, aim: Aim): Order => ({
  type: "send",
  errands: [{ villager: id, aim }],
});

const HIT = fact<Tears>("soldier-shot", { hit: true });

const advancing = ({ game, view }: Asked<Tears>, soldiers: number[]): Trial<Tears> => ({
  view: supposing(view, { step: { kind: "pick-soldier", left: soldiers.length, moved: [] } }),
  order: { type: "advance", soldiers },
  answer: (tied, step) => game.advise(tied, step, new Rng(0)),
  until: ["saves"],
});

/** Picking one more soldier must not try the others again. */
const aloneOdds = memoBy((asked: Asked<Tears>, id: number) => {
  const chanceOf = forecast(asked.game, advancing(asked, [id]));
  return { shot: chanceOf(fact("soldier-shot")), hit: chanceOf(HIT) };
});

/** Each soldier is tried alone, since together their dice could fall in millions of ways. */
export function volleyOdds(asked: Asked<Tears>, soldiers: number[]): { hit: Chance; shots: number } {
  const each = soldiers.map((id) => aloneOdds(asked, id));
  return {
    hit: Chance.of(advancing(asked, soldiers), HIT, () => chanceOfAny(each.map(({ hit }) => hit.value))),
    shots: sum(each.map(({ shot }) => shot.value)),
  };
}

/** That a villager's roll takes it off the table, once it has left these wounded behind. */
export function chanceOfEscape({ game, view }: Asked<Tears>, villager: Villager, drop?: number[]): Chance {
  return forecast(game, {
    view: supposing(view, {
      step: { kind: "pick-villager", seat: view.seat, braves: false, left: 1, moved: [] },
    }),
    order: { type: "pick", villager: villager.id, drop },
    answer: () => aiming(villager, "exit"),
    until: ["window", "villagers"],
  })(fact("escaped"));
}

/** That a villager who is hit here survives, on this terrain. */
export function chanceToSave(
  { game, view }: Asked<Tears>,
  villager: Villager,
  wound: boolean,
  terrain: Open["terrain"] = view.open.terrain,
): Chance {
  const open = { ...view.open, terrain, villagers: patch(view.open.villagers, villager.id, villager) };
  return forecast(game, {
    view: supposing(view, { open, step: { kind: "save", villager: villager.id, saver: view.seat } }),
    order: { type: "save", wound },
  })(fact(wound ? "villager-wounded" : "villager-unhurt"));
}

export function attackOdds(
  { game, view }: Asked<Tears>,
  order: OrderOf<"attack">,
): [hit: Chance, kill: Chance] {
  const shooters = order.shots.map(({ villager }) => villager);
  const step = { kind: "pick-attack", seat: view.seat, braves: false, shooters, hits: [] } as const;
  const chanceOf = forecast(game, { view: supposing(view, { step }), order });
  return [chanceOf(fact("villager-shot", { hit: true })), chanceOf(fact("soldier-killed"))];
}

export function chanceOfEvent({ game, view, step }: Asked<Tears>, order: Attempt): Chance {
  const until = ["soldiers", "villagers", "attacks"] as const;
  return forecast(game, { view: supposing(view, { step }), order, until })(fact("$roll", { passed: true }));
}
