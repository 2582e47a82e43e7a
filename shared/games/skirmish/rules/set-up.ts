// Before turn 1: players buy their forces or name their characters, all at once, and then place them.
import { at, sum } from "#shared/engine/lists.ts";
import { refuse } from "#shared/engine/refusal.ts";
import type { Rules } from "#shared/engine/steps.ts";
import { type Choice, type Seat, seatsOf } from "#shared/engine/types.ts";
import { counted } from "#shared/engine/words.ts";
import { guideRatings } from "#shared/mechanics/control/ratings.ts";
import { type Point, samePoint } from "#shared/space/point.ts";
import { allegiancesOf, costOf, mostOf, playedSides, usualCounts } from "../ruleset/lookup.ts";
import { isReal, type Ruleset, type Side } from "../ruleset/schema.ts";
import type { Character, Play, Skirmish, Table } from "../types.ts";
import { bringOn } from "./arrivals.ts";
import { fighters } from "./figures.ts";
import { groundOf, hasFooting, heartOf, isInZone } from "./ground.ts";
import { spaceOf } from "./space.ts";
import { activation, beginRound } from "./turns.ts";

export const sideAt = (ruleset: Ruleset, seat: Seat): Side => at(playedSides(ruleset), seat);

/** Why a side cannot buy so many of each line. */
export function purchaseTrouble(ruleset: Ruleset, side: Side, counts: readonly number[]): string | undefined {
  const most = mostOf(side);
  if (counts.length !== most.length) return `${side.name} has ${counted(most.length, "line")} to buy from.`;
  const over = counts.findIndex((count, line) => count > at(most, line));
  if (over >= 0) return `${side.name} may have at most ${most[over]} of ${at(side.force, over).profile}.`;
  if (sum(counts) === 0) return "Buy at least one figure.";
  const cost = costOf(ruleset, side, counts);
  return cost > side.budget ? `That costs ${cost} points, and the budget is ${side.budget}.` : undefined;
}

export function rosterTrouble(characters: readonly Character[]): string | undefined {
  const names = characters.map(({ name }) => name.trim().toLowerCase());
  if (names.length === 0 || names.includes("")) return "Give each character a name.";
  const twice = characters.find((_, nth) => names.indexOf(at(names, nth)) < nth);
  return twice && `Two characters are called ${twice.name.trim()}.`;
}

/** Why figures cannot be put in these places. */
export function placingTrouble(
  table: Table,
  seat: Seat,
  places: readonly { who: number; to: Point }[],
): string | undefined {
  const [space, { zone }] = [spaceOf(table), sideAt(table.scenario, seat)];
  const placeOf = (id: number): Point | undefined => places.findLast(({ who }) => who === id)?.to;
  for (const { who, to } of places) {
    const figure = table.open.figures[who];
    if (figure?.seat !== seat) return "That is not one of your figures.";
    if (!samePoint(space.snap(table, to), to) || !isInZone(table.scenario, zone, to))
      return `${figure.name} must start in "${zone}".`;
    if (!hasFooting(groundOf(table), to)) return "Nobody can stand there.";
    const under = fighters(table).find(
      (other) => other.id !== who && space.clash(placeOf(other.id) ?? other.at, to),
    );
    if (under) return `${under.name} is standing there.`;
  }
  return undefined;
}

export function musterChoice(ruleset: Ruleset, seat: Seat): Choice<Skirmish> {
  if (!isReal(ruleset))
    return {
      label: "The suggested force",
      order: { type: "buy", counts: usualCounts(sideAt(ruleset, seat)) },
    };
  const characters = ["A", "B", "C"].map((letter) => ({
    name: `Figure ${seat + 1}${letter}`,
    ratings: guideRatings("average", "steady"),
  }));
  return { label: "Three average characters", order: { type: "roster", characters } };
}

function enrol(play: Play): void {
  const figures = seatsOf(play.seats).flatMap((seat) =>
    play.own(seat).roster.map(({ name }, profile) => ({
      side: seat,
      seat,
      team: seat,
      profile,
      name,
      at: { x: 0, y: 0 },
    })),
  );
  play.emit({ type: "arrived", figures });
}

function layOut(play: Play): void {
  const { scenario } = play;
  const ground = groundOf(play);
  const isPlaced = ({ type }: Ruleset["objectives"][number]): boolean =>
    type !== "kill" && type !== "survive";
  const prizes = scenario.objectives.map((one) =>
    isPlaced(one) ? heartOf(ground, one.zone) : { x: 0, y: 0 },
  );
  play.emit({ type: "laid-out", prizes });
  scenario.sides.forEach((side, number) => {
    const { seat } = at(allegiancesOf(scenario), number);
    const counts = (side.runBy === "player" && play.own(seat).bought) || usualCounts(side);
    bringOn(
      play,
      number,
      side.force.map(({ profile }, line) => ({ profile, count: at(counts, line) })),
      side.zone,
    );
  });
}

export const setUpRules: Rules<
  Skirmish,
  "set-up" | "muster" | "gather-forces" | "call-deploy" | "deploy" | "begin"
> = {
  "set-up": {
    run(play) {
      const { scenario } = play;
      const seats = seatsOf(play.seats).filter(
        (seat) => isReal(scenario) || sideAt(scenario, seat).budget > 0,
      );
      play.emit({ type: "orders-called", seats });
      play.next({ kind: "gather-forces" });
    },
  },

  muster: {
    who: (open) => open.writers,
    ask: ({ scenario, seat }) =>
      isReal(scenario) ? "Name your characters." : `Buy a force for ${sideAt(scenario, seat).budget} points.`,
    choices: ({ scenario, seat }) => [musterChoice(scenario, seat)],
    take(play, _step, order, seat) {
      const { scenario } = play;
      if (order.type === "roster" && isReal(scenario)) {
        const trouble = rosterTrouble(order.characters);
        if (trouble) refuse("forces", trouble);
        const characters = order.characters.map(({ name, ratings }) => ({ name: name.trim(), ratings }));
        play.tell(seat, { type: "rostered", characters });
      } else if (order.type === "buy" && !isReal(scenario)) {
        const trouble = purchaseTrouble(scenario, sideAt(scenario, seat), order.counts);
        if (trouble) refuse("forces", trouble);
        play.tell(seat, { type: "bought", counts: order.counts });
      } else refuse("forces", "Choose your force first.");
      play.emit({ type: "handed-in", seat });
      play.next({ kind: "gather-forces" });
    },
  },

  "gather-forces": {
    run(play) {
      // A phone cannot know who else has handed in by now, so what it shows must not depend on that.
      play.refereeOnly();
      if (play.open.writers.length > 0) return play.next({ kind: "muster" });
      const real = isReal(play.scenario);
      if (real) enrol(play);
      else layOut(play);
      play.handover();
      if (play.scenario.deployByHand && !real)
        play.next(...seatsOf(play.seats).map((seat) => ({ kind: "call-deploy" as const, seat })));
      play.next({ kind: "begin" });
    },
  },

  "call-deploy": {
    run(play, { seat }) {
      if (!fighters(play).some((figure) => figure.seat === seat)) return;
      play.beginGo(seat);
      play.next({ kind: "deploy", seat });
    },
  },

  deploy: {
    who: (_open, { seat }) => [seat],
    ask: () => "Place your figures.",
    choices: () => [{ label: "Leave them where they stand", order: { type: "deploy", places: [] } }],
    take(play, _step, order, seat) {
      if (order.type !== "deploy") refuse("forces", "Place your figures first.");
      const trouble = placingTrouble(play, seat, order.places);
      if (trouble) refuse("forces", trouble);
      play.emit({ type: "placed", places: order.places });
      play.handover();
    },
  },

  begin: {
    run(play) {
      play.emit({ type: "round", round: 1 });
      if (beginRound(play)) activation.start(play);
    },
  },
};
