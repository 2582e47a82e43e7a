// The sheets for buying a force and for placing it.
import { at, sum } from "#shared/engine/lists.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import { counted } from "#shared/engine/words.ts";
import type { Picked } from "#shared/mechanics/activation/screen/types.ts";
import { moveMarks } from "#shared/skirmish/marks.ts";
import { type Asked, drafting, type Offer, type Offers, type Options } from "#shared/skirmish/offers.ts";
import { focusOn } from "#shared/skirmish/scene.ts";
import type { Point } from "#shared/space/point.ts";
import { fighters, figureOf } from "../rules/figures.ts";
import { purchaseTrouble, sideAt } from "../rules/set-up.ts";
import { spaceOf } from "../rules/space.ts";
import { costOf, mostOf, numberOf, sideOfSeat, statOf, usualCounts } from "../ruleset/lookup.ts";
import type { Skirmish } from "../types.ts";
import { zoneMark } from "./scene.ts";
import { lookOf, radiusOf } from "./tokens.ts";

export interface Selected extends Picked<Skirmish> {
  /** The force so far, which may be empty or over its budget on the way. */
  counts?: readonly number[];
  /** At a real table: the report is open, and whom it is about. */
  reporting?: number | "whom";
}

type Sheet = Offers<Skirmish, Selected>;

export function buyOffers({ view: { scenario, seat } }: Asked<Skirmish>, picked: Selected): Sheet {
  const side = sideAt(scenario, seat);
  const counts = picked.counts ?? usualCounts(side);
  const legal = (wanted: readonly number[]): boolean => !purchaseTrouble(scenario, side, wanted);
  const lines = side.force.map(({ profile: name }, line): Options<Skirmish, Selected> => {
    const [number, count] = [numberOf(scenario.profiles, name), at(counts, line)];
    const profile = at(scenario.profiles, number);
    const change = (label: string, by: number): Offer<Skirmish, Selected> => {
      const wanted = counts.with(line, count + by);
      const why =
        count + by < 0
          ? "None"
          : count + by > at(mostOf(side), line)
            ? "At most"
            : sum(wanted) === 0
              ? "The last"
              : "Too dear";
      const does =
        count + by >= 0 && legal(wanted)
          ? { select: { counts: wanted, order: { type: "buy", counts: wanted } as const } }
          : new Refusal("forces", why);
      return { label, does };
    };
    const stats = scenario.stats.map((stat) => `${stat.name} ${statOf(scenario, profile, stat.name)}`);
    const about = {
      label: `${count} × ${name}`,
      look: lookOf(scenario, { side: sideOfSeat(scenario, seat), profile: number }),
      detail: [`${profile.cost} each`, ...stats, ...profile.weapons].join(", "),
      does: { select: picked },
    };
    return {
      type: "options",
      label: name,
      style: "counter",
      options: [about, change("−", -1), change("+", 1)],
    };
  });
  return {
    title: `Buy a force for ${side.name}`,
    hint: `${counted(sum(counts), "figure")}, for ${costOf(scenario, side, counts)} of ${side.budget} points.`,
    below: lines,
    order: { type: "buy", counts },
    label: "Field this force",
  };
}

export function deployOffers({ view }: Asked<Skirmish>, picked: Selected): Sheet {
  const { scenario, seat } = view;
  const mine = fighters(view).filter((figure) => figure.seat === seat);
  const places = picked.order?.type === "deploy" ? picked.order.places : [];
  const chosen = mine.find(({ id }) => id === picked.who) ?? at(mine, 0);
  const ids = mine.map(({ id }) => `${id}`);
  const put = (who: number, point: Point) => {
    const moved = [
      ...places.filter((place) => place.who !== who),
      { who, to: spaceOf(view).snap(view, point) },
    ];
    return { select: { who, ...drafting({ type: "deploy", places: moved }).select } };
  };
  return {
    title: `Place ${chosen.name}`,
    hint: "Tap a figure, and then where in your zone it starts.",
    order: { type: "deploy", places },
    label: "They are ready",
    selectable: ids,
    draggable: ids,
    selected: [`${chosen.id}`],
    focus: focusOn(mine.map((figure) => figure.at)),
    marks: [
      zoneMark(scenario, sideAt(scenario, seat).zone),
      ...places.flatMap(({ who, to }) =>
        moveMarks(
          [figureOf(view, who).at, to],
          lookOf(scenario, figureOf(view, who)).glyph,
          radiusOf(scenario),
        ),
      ),
    ],
    tap: ({ point, token }) =>
      token
        ? ids.includes(token)
          ? { select: { ...picked, who: Number(token) } }
          : undefined
        : put(chosen.id, point),
    drag: (token, to) => put(Number(token), to),
  };
}
