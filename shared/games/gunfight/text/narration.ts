import type { Line, Scene } from "#shared/engine/game.ts";
import { at } from "#shared/engine/lists.ts";
import { capitalised, checksUnder, counted, listed } from "#shared/engine/words.ts";
import { CONTROL_CHECKS, storyOf } from "#shared/mechanics/control/words.ts";
import { directionOf } from "#shared/space/bearing.ts";
import { endOf, pathLength } from "#shared/space/path.ts";
import { formatInches } from "#shared/space/point.ts";
import { figureOf } from "../rules/figures.ts";
import { TASKS } from "../rules/tasks.ts";
import { activation } from "../rules/turns.ts";
import type { GunEvent, Gunfight, Man, ManEvent, ScoreReason, Shot } from "../types.ts";
import { landmarkAt } from "./words.ts";

const line = (text: string, rule: string): Line => ({ text: capitalised(text), rule });

function shotLine(scene: Scene<Gunfight>, { name }: Man, shot: Shot): Line {
  if (shot.outcome === "wide") return line(`${name} fires at nothing at all.`, "shooting");
  const target = figureOf(scene.open, shot.target).name;
  switch (shot.outcome) {
    case "miss":
      return line(`${name} fires at ${target}, and misses.`, "shooting");
    case "near":
      return line(`${name} fires at ${target}, and misses by a whisker.`, "shooting");
    case "stopped":
      return line(`${name} fires at ${target}, whose cover stops the shot.`, "cover");
    case "hit":
      return line(`${name} hits ${target} in the ${shot.location}.`, "wounds");
  }
}

const POSES = { standing: "gets up", ducked: "ducks", prone: "is flat on the ground" };

function gunLine({ name, weapon, gun: before }: Man, gun: Man["gun"]): Line {
  if (gun === "jammed") return line(`${name}'s ${weapon} jams.`, "disaster");
  if (gun !== "ready") return line(`${name} drops his ${weapon}.`, "disaster");
  const verb = before === "jammed" ? "clears" : before === "dropped" ? "snatches up" : "draws";
  return line(`${name} ${verb} his ${weapon}.`, "dexterity");
}

function manLine(scene: Scene<Gunfight>, event: ManEvent): Line {
  const man = at(scene.open.men, event.who);
  const { name } = man;
  const nameOf = (id: number): string => figureOf(scene.open, id).name;
  switch (event.type) {
    case "shot":
      return shotLine(scene, man, event);
    case "moved": {
      if (event.gait === "vault") return line(`${name} vaults the fence.`, "dexterity");
      if (event.gait === "climb") return line(`${name} climbs through the window.`, "dexterity");
      const to = endOf(event.path);
      const way = landmarkAt(scene, man, to) ?? directionOf(man.at, to);
      return line(`${name} ${event.gait}s ${formatInches(pathLength(event.path))} ${way}.`, "moving");
    }
    case "posed":
      return man.stance === "down"
        ? line(`${name} staggers back to his feet.`, "shock")
        : line(`${name} ${POSES[event.pose]}.`, "actions");
    case "aimed":
      return line(`${name} takes aim at ${nameOf(event.target)}.`, "shooting");
    case "brawled": {
      const outcome =
        event.loser === null ? "neither gives way" : `${nameOf(event.loser)} gets the worst of it`;
      return line(`${name} goes for ${nameOf(event.target)}, and ${outcome}.`, "brawls");
    }
    case "gun":
      return gunLine(man, event.gun);
    case "fumbled":
      return line(`${name} tries to ${TASKS[event.task].words}, and fails.`, "dexterity");
    case "door-opened":
      return line(`${name} opens the door.`, "dexterity");
    case "collapsed":
      return line(`The fence collapses under ${name}.`, "disaster");
    case "reloaded":
      return line(`${name} reloads.`, "dexterity");
    case "lifted":
      return line(`${name} picks up the payroll.`, "payroll");
    case "let-go":
      return line(`The payroll drops from ${name}'s hands.`, "payroll");
    case "idled":
      return line(`${name} ${man.stance === "down" ? "lies still" : "does nothing"}.`, "actions");
    case "fell":
      return line(`${name} goes down.`, "shock");
    case "died":
      return line(`${name} is dead.`, "wounds");
  }
}

const REASONS: Readonly<Record<ScoreReason, readonly [why: string, rule: string]>> = {
  street: ["for holding the street", "street"],
  saloon: ["for holding a saloon", "street"],
  bounty: ["in bounty", "winning"],
  bystander: ["for shooting a bystander", "bystanders"],
  payroll: ["for holding the payroll", "payroll"],
  delivery: ["for getting the payroll home", "payroll"],
};

const WOUNDS = { light: "only a scratch", serious: "serious", dead: "mortal" };

export function narrate(event: GunEvent, scene: Scene<Gunfight>): Line | null {
  const told = lineOf(event, scene);
  if (!told || !("who" in event) || event.who === null) return told;
  // With written orders every man takes his tests before any of them acts.
  return { ...told, subjects: event.type === "brawled" ? [event.who, event.target] : [event.who] };
}

function lineOf(event: GunEvent, scene: Scene<Gunfight>): Line | null {
  const { open, scenario } = scene;
  const player = (seat: number): string => scene.names[seat] ?? `Player ${seat + 1}`;
  const man = (id: number): Man => at(open.men, id);
  switch (event.type) {
    case "mustered":
      return line(
        `Mustered: ${listed(event.posse.map(({ name, grade }) => `${name} (${grade})`))}.`,
        "posses",
      );
    case "handed-in":
      return open.round === 0
        ? line(`${player(event.seat)} has mustered a posse.`, "posses")
        : activation.narrate(event, scene);
    case "deployed":
      return line(`${event.men.length} men step out into the street.`, "posses");
    case "round":
      return line(`Round ${event.round} of ${scenario.rounds}.`, "winning");
    case "disobeyed":
      return line(storyOf(man(event.who).name, event), event.disaster ? "disaster" : event.test);
    case "wounded":
      return line(`${man(event.who).name}'s wound is ${WOUNDS[event.severity]}.`, "wounds");
    case "bystander-fell":
      return line(`${figureOf(open, event.who).name} is shot down.`, "bystanders");
    case "scored": {
      const [why, rule] = REASONS[event.merit];
      const points = counted(Math.abs(event.points), "point");
      return line(`${player(event.seat)} ${event.points < 0 ? "loses" : "scores"} ${points} ${why}.`, rule);
    }
    case "unmasked":
      return line("The smoke clears, and every secret is out.", "secrets");
    case "phase":
    case "minded":
      return null;
    default:
      return "who" in event ? manLine(scene, event) : activation.narrate(event, scene);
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
