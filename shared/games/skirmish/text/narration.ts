// The log, in the ruleset's own names for things.
import type { Line, Scene } from "#shared/engine/game.ts";
import { at } from "#shared/engine/lists.ts";
import { counted, listed } from "#shared/engine/words.ts";
import { CONTROL_CHECKS, tagOf } from "#shared/mechanics/control/words.ts";
import { directionOf } from "#shared/space/bearing.ts";
import { squareName, squareUnder } from "#shared/space/grid.ts";
import { endOf, pathLength } from "#shared/space/path.ts";
import { formatInches } from "#shared/space/point.ts";
import { figureOf, weaponsOf } from "../rules/figures.ts";
import { activation } from "../rules/turns.ts";
import { isReal } from "../ruleset/schema.ts";
import type { Arrival, Ending, Event, Mishap, Skirmish } from "../types.ts";
import { DEEDS, FATES } from "./words.ts";

export const MISHAPS: Readonly<Record<Mishap, string>> = {
  light: "is lightly wounded",
  serious: "is seriously wounded",
  dead: "is mortally wounded",
  fright: "has a fright",
  surprise: "is surprised",
  gone: "leaves the table",
};

const FAILURES = { pinned: "is pinned", retreats: "falls back", flees: "loses heart" };

function arrivalWords({ scenario, open }: Scene<Skirmish>, figures: readonly Arrival[]): string {
  if (isReal(scenario)) return `The characters are ${listed(figures.map(({ name }) => name))}.`;
  const kinds = [...new Set(figures.map(({ profile }) => profile))].map(
    (kind) =>
      `${figures.filter(({ profile }) => profile === kind).length} × ${at(scenario.profiles, kind).name}`,
  );
  return `${open.round === 0 ? "On the table" : "Arriving"} for ${at(scenario.sides, at(figures, 0).side).name}: ${listed(kinds)}.`;
}

/** What befell one figure, as it follows its name, with the section of the rules. */
function figureLine(
  event: Extract<Event, { who: number }>,
  scene: Scene<Skirmish>,
): [string, string] | undefined {
  const { scenario } = scene;
  const figure = figureOf(scene, event.who);
  const prize = "objective" in event ? at(scenario.objectives, event.objective) : undefined;
  const other = "target" in event ? figureOf(scene, event.target).name : "";
  const weapon = "weapon" in event ? at(weaponsOf(scene, figure), event.weapon).name : "";
  switch (event.type) {
    case "waited":
    case "noted":
    case "ducked":
      return undefined;
    case "aimed":
      return ["takes aim", "shooting"];
    case "recovered":
      return ["recovers", "harm"];
    case "moved": {
      const end = endOf(event.path);
      const free = `${formatInches(pathLength(event.path))} ${directionOf(figure.at, end)}`;
      const way = scenario.space.kind === "grid" ? `to ${squareName(squareUnder(end))}` : free;
      return event.path.length > 1 ? [`moves ${way}`, "moving"] : undefined;
    }
    case "reloaded":
      return [
        `${(figure.empty[event.weapon] ?? 0) > 1 ? "works at reloading" : "reloads"} the ${weapon}`,
        "shooting",
      ];
    case "shot":
      return [
        `shoots at ${other} with the ${weapon}, and ${["misses", "hits"][event.hits] ?? `hits ${event.hits} times`}`,
        "shooting",
      ];
    case "fought": {
      const [struck, hurt] = [event.hit.includes(event.target), event.hit.includes(event.who)];
      const result = struck ? (hurt ? "both are hit" : "lands a blow") : hurt ? "is hit" : "neither is hit";
      return [`attacks ${other}, and ${result}`, "melee"];
    }
    case "harmed":
      return [`is hit by the ${event.kind}`, "terrain"];
    case "saved":
      return ["is saved", "harm"];
    case "wounded":
      return [`suffers: ${at(scenario.harm.wounds, event.wound).name}`, "harm"];
    case "left":
      return [FATES[event.status], "harm"];
    case "morale":
      return [event.passed ? "stands firm" : FAILURES[scenario.nerve.failure], "morale"];
    case "lapsed":
      return [
        `fails a ${CONTROL_CHECKS[event.failure.test]?.text}: ${tagOf(event.failure).replace("!", "").toLowerCase()}`,
        "control",
      ];
    case "obeyed":
      return [`may ${DEEDS[event.deed]}`, "actions"];
    case "reported":
      return [MISHAPS[event.mishap], "reports"];
    case "picked-up":
      return [`picks up ${prize?.name}`, "objectives"];
    case "dropped":
      return [`drops ${prize?.name}`, "objectives"];
    case "delivered":
      return [`delivers ${prize?.name}`, "objectives"];
    case "reached":
      return [`reaches ${prize?.zone}`, "objectives"];
    case "wrecked":
      return [
        `${event.destroyed ? "destroys" : event.hit ? "damages" : "fails to damage"} ${prize?.name}`,
        "objectives",
      ];
  }
}

export function narrate(event: Event, scene: Scene<Skirmish>): Line | null {
  const { sides, objectives, triggers } = scene.scenario;
  if ("who" in event) {
    const [words, rule] = figureLine(event, scene) ?? [];
    const subjects = "target" in event ? [event.who, event.target] : [event.who];
    return words ? { text: `${figureOf(scene, event.who).name} ${words}.`, rule, subjects } : null;
  }
  switch (event.type) {
    case "round":
      return { text: `Turn ${event.round}.`, rule: "winning" };
    case "arrived":
      return { text: arrivalWords(scene, event.figures), rule: "forces" };
    case "side-morale":
      return {
        text: `The morale of ${at(sides, event.side).name} ${event.passed ? "holds" : "breaks"}.`,
        rule: "morale",
      };
    case "held": {
      const holder = event.side === null ? "nobody" : at(sides, event.side).name;
      return { text: `${at(objectives, event.objective).name} is held by ${holder}.`, rule: "objectives" };
    }
    case "scored": {
      const reason = event.objective === undefined ? "" : `: ${at(objectives, event.objective).name}`;
      return {
        text: `${counted(event.points, "point")} to ${at(sides, event.side).name}${reason}.`,
        rule: "objectives",
      };
    }
    case "triggered": {
      const { text, type, from, to } = at(triggers, event.trigger).do;
      const told = text.trim() || (type === "terrain" ? `${from} becomes ${to || "open ground"}.` : "");
      return told ? { text: told, rule: "triggers" } : null;
    }
    case "handed-in":
      return scene.open.round === 0
        ? { text: `${scene.names[event.seat]} is ready.`, rule: "forces" }
        : activation.narrate(event, scene);
    case "order-written":
      // The action itself follows at once, unless orders are written.
      return scene.scenario.activation === "written" ? activation.narrate(event, scene) : null;
    case "bought":
    case "rostered":
    case "laid-out":
    case "placed":
      return null;
    default:
      return activation.narrate(event, scene);
  }
}

export const ENDINGS: Readonly<Record<Ending, string>> = {
  turns: "The last turn was played",
  "last-side": "There was no fight left",
  objective: "The deciding objective was won",
  trigger: "The scenario came to its end",
};
