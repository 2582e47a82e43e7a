import type { Line, Scene } from "#shared/engine/game.ts";
import { at } from "#shared/engine/lists.ts";
import { capitalised, checksUnder, counted, listed } from "#shared/engine/words.ts";
import { CONTROL_CHECKS, storyOf } from "#shared/mechanics/control/words.ts";
import { narration, playerName, sentence } from "#shared/skirmish/narration.ts";
import { directionOf } from "#shared/space/bearing.ts";
import { endOf, pathLength } from "#shared/space/path.ts";
import { formatInches } from "#shared/space/point.ts";
import { figureOf } from "../rules/figures.ts";
import { TASKS } from "../rules/tasks.ts";
import { activation } from "../rules/turns.ts";
import type { GunEvent, Gunfight, Man, ManEvent } from "../types.ts";
import { landmarkAt, MERITS } from "./words.ts";

/** The man whom an event is about. */
interface Actor {
  scene: Scene<Gunfight>;
  man: Man;
  name: string;
  nameOf(other: number): string;
}

const POSES = { standing: "gets up", ducked: "ducks", prone: "is flat on the ground" };

const lineOf = narration<ManEvent, Actor>({
  shot(shot, { name, nameOf }) {
    if (shot.outcome === "wide") return sentence(`${name} fires at nothing at all`, "shooting");
    const target = nameOf(shot.target);
    if (shot.outcome === "hit") return sentence(`${name} hits ${target} in the ${shot.location}`, "wounds");
    const fires = `${name} fires at ${target}`;
    if (shot.outcome === "stopped") return sentence(`${fires}, whose cover stops the shot`, "cover");
    return sentence(`${fires}, and misses${shot.outcome === "near" ? " by a whisker" : ""}`, "shooting");
  },
  moved({ gait, path }, { scene, man, name }) {
    if (gait === "vault") return sentence(`${name} vaults the fence`, "dexterity");
    if (gait === "climb") return sentence(`${name} climbs through the window`, "dexterity");
    const way = landmarkAt(scene, man, endOf(path)) ?? directionOf(man.at, endOf(path));
    return sentence(`${name} ${gait}s ${formatInches(pathLength(path))} ${way}`, "moving");
  },
  posed: ({ pose }, { man, name }) =>
    man.stance === "down"
      ? sentence(`${name} staggers back to his feet`, "shock")
      : sentence(`${name} ${POSES[pose]}`, "actions"),
  aimed: ({ target }, { name, nameOf }) => sentence(`${name} takes aim at ${nameOf(target)}`, "shooting"),
  brawled({ target, loser }, { name, nameOf }) {
    const outcome = loser === null ? "neither gives way" : `${nameOf(loser)} gets the worst of it`;
    return sentence(`${name} goes for ${nameOf(target)}, and ${outcome}`, "brawls");
  },
  gun({ gun }, { man, name }) {
    if (gun === "jammed") return sentence(`${name}'s ${man.weapon} jams`, "disaster");
    if (gun !== "ready") return sentence(`${name} drops his ${man.weapon}`, "disaster");
    const verb = man.gun === "jammed" ? "clears" : man.gun === "dropped" ? "snatches up" : "draws";
    return sentence(`${name} ${verb} his ${man.weapon}`, "dexterity");
  },
  fumbled: ({ task }, { name }) => sentence(`${name} tries to ${TASKS[task].words}, and fails`, "dexterity"),
  "door-opened": (_, { name }) => sentence(`${name} opens the door`, "dexterity"),
  collapsed: (_, { name }) => sentence(`the fence collapses under ${name}`, "disaster"),
  reloaded: (_, { name }) => sentence(`${name} reloads`, "dexterity"),
  lifted: (_, { name }) => sentence(`${name} picks up the payroll`, "payroll"),
  "let-go": (_, { name }) => sentence(`the payroll drops from ${name}'s hands`, "payroll"),
  idled: (_, { man, name }) =>
    sentence(`${name} ${man.stance === "down" ? "lies still" : "does nothing"}`, "actions"),
  fell: (_, { name }) => sentence(`${name} goes down`, "shock"),
  died: (_, { name }) => sentence(`${name} is dead`, "wounds"),
});

const WOUNDS = { light: "only a scratch", serious: "serious", dead: "mortal" };

export function narrate(event: GunEvent, scene: Scene<Gunfight>): Line | null {
  const told = eventLine(event, scene);
  if (!told || !("who" in event) || event.who === null) return told;
  // With written orders every man takes his tests before any of them acts.
  return { ...told, subjects: event.type === "brawled" ? [event.who, event.target] : [event.who] };
}

function eventLine(event: GunEvent, scene: Scene<Gunfight>): Line | null {
  const { open, scenario, names } = scene;
  const nameOf = (id: number): string => figureOf(open, id).name;
  switch (event.type) {
    case "mustered": {
      const men = event.posse.map(({ name, grade }) => `${name} (${grade})`);
      return sentence(`mustered: ${listed(men)}`, "posses");
    }
    case "handed-in":
      if (open.round > 0) return activation.narrate(event, scene);
      return sentence(`${playerName(names, event.seat)} has mustered a posse`, "posses");
    case "deployed":
      return sentence(`${event.men.length} men step out into the street`, "posses");
    case "round":
      return sentence(`round ${event.round} of ${scenario.rounds}`, "winning");
    case "disobeyed":
      return {
        text: capitalised(storyOf(nameOf(event.who), event)),
        rule: event.disaster ? "disaster" : event.test,
      };
    case "wounded":
      return sentence(`${nameOf(event.who)}'s wound is ${WOUNDS[event.severity]}`, "wounds");
    case "bystander-fell":
      return sentence(`${nameOf(event.who)} is shot down`, "bystanders");
    case "scored": {
      const { why, rule } = MERITS[event.merit];
      const scores = `${event.points < 0 ? "loses" : "scores"} ${counted(Math.abs(event.points), "point")}`;
      return sentence(`${playerName(names, event.seat)} ${scores} ${why}`, rule);
    }
    case "unmasked":
      return sentence("the smoke clears, and every secret is out", "secrets");
    case "phase":
    case "minded":
      return null;
    default: {
      if (!("who" in event)) return activation.narrate(event, scene);
      const man = at(open.men, event.who);
      return lineOf(event, { scene, man, name: man.name, nameOf });
    }
  }
}

export const CHECKS: Readonly<Record<string, Line>> = {
  ...activation.checks,
  ...CONTROL_CHECKS,
  ...checksUnder({
    firing: { "wrong-target": "Which wrong target" },
    posses: { start: "Where a posse starts" },
    shooting: { hit: "To hit" },
    wounds: { location: "Where it hits", severity: "How bad the wound is" },
    brawls: { brawl: "Brawl" },
  }),
};
