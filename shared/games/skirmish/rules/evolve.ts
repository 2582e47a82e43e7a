import { at, changed, patch } from "#shared/engine/lists.ts";
import {
  BLANK_HAND,
  blankActivation,
  evolveActivation,
  evolveHand,
} from "#shared/mechanics/activation/state.ts";
import { BLANK_MEMORY } from "#shared/mechanics/control/memory.ts";
import { endOf } from "#shared/space/path.ts";
import { allegiancesOf } from "../ruleset/lookup.ts";
import type { Ruleset } from "../ruleset/schema.ts";
import type { Arrival, Event, Figure, Open, Own, Prize } from "../types.ts";

export const blankOpen = (ruleset: Ruleset, seats: number): Open => ({
  ...blankActivation(seats),
  figures: [],
  prizes: [],
  points: allegiancesOf(ruleset).map(() => 0),
  firings: [],
  altered: [],
});

export const BLANK_OWN: Own = { ...BLANK_HAND, bought: null, roster: [] };

const FRESH = {
  status: "fighting",
  wounds: [],
  fired: [],
  empty: [],
  stance: "still",
  stunned: false,
  shaken: false,
  reached: [],
  memory: BLANK_MEMORY,
} as const;

const enlisted = (arrival: Arrival, id: number): Figure => changed({ id, ...arrival, ...FRESH }, {});

/** A list by weapon with one number set. Those that it lacked are 0. */
export const withCount = (counts: readonly number[], weapon: number, count: number): number[] =>
  Array.from({ length: Math.max(counts.length, weapon + 1) }, (_, nth) =>
    nth === weapon ? count : (counts[nth] ?? 0),
  );

const withFigure = (open: Open, who: number, change: Partial<Figure>): Open =>
  changed(open, { figures: patch(open.figures, who, change) });

const withPrize = (open: Open, objective: number, change: Partial<Prize>): Open =>
  changed(open, { prizes: patch(open.prizes, objective, change) });

const STANCES = { waited: "still", aimed: "aiming", ducked: "down" } as const;

export function evolve(open: Open, event: Event): Open {
  switch (event.type) {
    case "laid-out":
      return changed(open, {
        prizes: event.prizes.map((place) => ({ at: place, holder: null, damage: 0, gone: false })),
      });
    case "arrived": {
      const figures = event.figures.map((arrival, nth) => enlisted(arrival, open.figures.length + nth));
      return changed(open, { figures: [...open.figures, ...figures] });
    }
    case "placed":
      return event.places.reduce((now, { who, to }) => withFigure(now, who, { at: to }), open);
    case "waited":
    case "aimed":
    case "ducked":
      return withFigure(open, event.who, { stance: STANCES[event.type] });
    case "recovered":
      return withFigure(open, event.who, { stunned: false, stance: "still" });
    case "moved":
      return withFigure(open, event.who, { at: endOf(event.path), stance: "moved" });
    case "reloaded": {
      const { empty } = at(open.figures, event.who);
      const left = withCount(empty, event.weapon, (empty[event.weapon] ?? 1) - 1);
      return withFigure(open, event.who, { empty: left, stance: "still" });
    }
    case "shot": {
      const { fired, empty, stance } = at(open.figures, event.who);
      return withFigure(open, event.who, {
        fired: withCount(fired, event.weapon, (fired[event.weapon] ?? 0) + 1),
        empty: withCount(empty, event.weapon, event.empty),
        stance: stance === "moved" ? stance : "still",
      });
    }
    case "wounded": {
      const { wounds, stunned } = at(open.figures, event.who);
      const change = {
        wounds: event.counts ? [...wounds, event.wound] : wounds,
        stunned: stunned || event.stuns,
      };
      return withFigure(open, event.who, change);
    }
    case "left":
      return withFigure(open, event.who, { status: event.status });
    case "noted":
      return withFigure(open, event.who, event.change);
    case "morale":
      return withFigure(open, event.who, { shaken: false });
    case "reported": {
      const { wounds } = at(open.figures, event.who);
      const wound = ["light", "serious", "dead"].indexOf(event.mishap);
      return wound < 0 ? open : withFigure(open, event.who, { wounds: [...wounds, wound] });
    }
    case "reached":
      return withFigure(open, event.who, {
        reached: [...at(open.figures, event.who).reached, event.objective],
      });
    case "picked-up":
      return withPrize(open, event.objective, { holder: event.who });
    case "dropped":
    case "delivered": {
      const place = at(open.figures, event.who).at;
      return withPrize(open, event.objective, { at: place, holder: null, gone: event.type === "delivered" });
    }
    case "wrecked": {
      const damage = at(open.prizes, event.objective).damage + Number(event.hit);
      return withPrize(open, event.objective, { damage, gone: event.destroyed });
    }
    case "held":
      return withPrize(open, event.objective, { holder: event.side });
    case "scored":
      return changed(open, {
        points: open.points.with(event.side, at(open.points, event.side) + event.points),
      });
    case "triggered":
      return changed(open, {
        firings: [...open.firings, event.trigger],
        altered: event.alters ? [...open.altered, event.trigger] : open.altered,
      });
    case "bought":
    case "rostered":
    case "fought":
    case "harmed":
    case "saved":
    case "side-morale":
    case "lapsed":
    case "obeyed":
      return open;
    default:
      return evolveActivation(open, event);
  }
}

export function evolveOwn(own: Own, event: Event): Own {
  if (event.type === "bought") return { ...own, bought: event.counts };
  return event.type === "rostered" ? { ...own, roster: event.characters } : evolveHand(own, event);
}
