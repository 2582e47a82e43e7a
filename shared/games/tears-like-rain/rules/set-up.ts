import { at, oneOfEach, without } from "#shared/engine/lists.ts";
import { Rng } from "#shared/engine/random/rng.ts";
import { enforce, refuse } from "#shared/engine/refusal.ts";
import type { Play, Rules } from "#shared/engine/steps.ts";
import { type Choice, seatsOf } from "#shared/engine/types.ts";
import { nameOf, placeOf, quarterOf } from "../text/names.ts";
import type { Field, Figure, Kind, Round, Side, Tears } from "../types.ts";
import { ranked } from "./roll-off.ts";
import { randomTerrain } from "./terrain.ts";
import { deploymentZone, hasRoom, scatteredSpot, whyNotPlace } from "./zones.ts";

const roundOf = (play: Play<Tears>, seed: number): Round => ({
  seed,
  seat: at(play.open.order, 0),
  auto: play.scenario.byHand ? [] : seatsOf(play.seats),
});

/** Riders first, since they need open ground. */
function unplaced({ open }: Field, side: Side): Figure[] {
  const figures: readonly Figure[] = open[side];
  return figures.filter(({ status }) => status === "unplaced").sort((a, b) => +b.mounted - +a.mounted);
}

/** One of each sort of figure that is still to be placed, and for which there is room. */
export function toPlace(field: Field, side: Side): Figure[] {
  const zone = deploymentZone(field, side);
  const sortOf = (figure: Figure): string =>
    `${figure.mounted}${"weapon" in figure ? figure.weapon : figure.group}`;
  return oneOfEach(unplaced(field, side), sortOf).filter((figure) => hasRoom(field.open, zone, figure));
}

function nextSeat({ open }: Field, { seat }: Round): number {
  return at(open.order, (open.order.indexOf(seat) + 1) % open.order.length);
}

/** 1-2, 3-4 or 5-6 finds the civilians; 1-3 or 4-6 finds the warriors among the other two groups. */
function rollKinds(play: Play<Tears>): Kind[] {
  const civilians = Math.floor((play.roll({ check: "civilian-group", subject: "" }) - 1) / 2);
  const others = without([0, 1, 2], civilians);
  const warriors = at(others, play.roll({ check: "warrior-group", subject: "" }) <= 3 ? 0 : 1);
  return [0, 1, 2].map((group) => {
    if (group === civilians) return "civilian";
    return group === warriors ? "warrior" : "brave";
  });
}

export const setUpRules: Rules<Tears, "set-up" | "pre-game" | "deploy" | "place"> = {
  "set-up": {
    run(play) {
      const { terrain, byHand, ground } = play.scenario;
      const seed = play.roll({ check: "layout", subject: "", sides: 1_000_000 });
      const round = roundOf(play, seed);
      if (byHand && !terrain) play.next({ kind: "terrain", ...round, done: [] });
      else
        play.emit({ type: "terrain-laid", pieces: terrain ?? randomTerrain(play.open.table, ground, seed) });
      play.next({ kind: "deploy", side: "villagers", ...round }, { kind: "pre-game", seed });
    },
  },

  "pre-game": {
    run(play, { seed }) {
      const order = ranked(seatsOf(play.seats), (seat) => play.roll({ check: "initiative", subject: seat }));
      play.emit({ type: "initiative", order });
      play.emit({ type: "kinds-known", kinds: rollKinds(play) });
      const long = play.roll({ check: "long-edge", subject: "" }) <= 3 ? "west" : "east";
      const short = play.roll({ check: "short-edge", subject: "" }) <= 3 ? "north" : "south";
      play.emit({ type: "edges-known", entries: [long, short], exit: short === "north" ? "south" : "north" });
      play.next({ kind: "deploy", side: "soldiers", ...roundOf(play, seed) }, { kind: "next-go" });
    },
  },

  deploy: {
    run(play, step) {
      const { side, seed } = step;
      const zone = deploymentZone(play, side);
      const figure = unplaced(play, side).find((one) => hasRoom(play.open, zone, one));
      if (!figure) return;
      if (!step.auto.includes(step.seat)) return play.next({ ...step, kind: "place" });
      const spot = scatteredSpot(play.open, zone, figure, new Rng(`${seed}/${side}/${figure.id}`));
      play.emit({ type: "placed", side, id: figure.id, at: spot });
      play.next({ ...step, seat: nextSeat(play, step) });
    },
  },

  place: {
    who: (_open, { seat }) => [seat],
    ask: (_view, { side }) => (side === "villagers" ? "Place a villager" : "Place a soldier"),
    choices(view, { side, seed }) {
      const zone = deploymentZone(view, side);
      const rng = new Rng(`${seed}/${unplaced(view, side).length}`);
      const somewhere = (figure: Figure): Choice<Tears> => {
        const spot = scatteredSpot(view.open, zone, figure, rng);
        return {
          label: `Place ${nameOf(figure)} ${placeOf(view.open, spot)}, ${quarterOf(view.open, spot)}`,
          order: { type: "place", figure: figure.id, at: spot },
        };
      };
      return [
        { label: "Place the rest for me", order: { type: "place-rest" } },
        ...toPlace(view, side).flatMap((figure) => [somewhere(figure), somewhere(figure)]),
      ];
    },
    take(play, step, order, seat) {
      const again = { ...step, kind: "deploy" } as const;
      if (order.type === "place-rest") return play.next({ ...again, auto: [...step.auto, seat] });
      if (order.type !== "place") refuse("set-up", `The ${step.side} must be placed first.`);
      const figure = play.open[step.side][order.figure];
      if (figure?.status !== "unplaced") refuse("set-up", "That figure is not waiting to be placed.");
      enforce(whyNotPlace(play.open, deploymentZone(play, step.side), figure, order.at));
      play.emit({ type: "placed", side: step.side, id: figure.id, at: order.at });
      play.next({ ...again, seat: nextSeat(play, step) });
    },
  },
};
