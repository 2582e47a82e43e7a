import type { Line, Scene } from "#shared/engine/game.ts";
import { at } from "#shared/engine/lists.ts";
import { capitalised, counted, listed } from "#shared/engine/words.ts";
import { RANKS } from "#shared/mechanics/card-initiative.ts";
import { directionOf } from "#shared/space/bearing.ts";
import { endOf, pathLength } from "#shared/space/path.ts";
import { formatInches } from "#shared/space/point.ts";
import { figureOf } from "../rules/figures.ts";
import { TASKS } from "../rules/tasks.ts";
import type { Deed, GunEvent, Gunfight, Man, Merit, Shot } from "../types.ts";
import { storyOf } from "./stories.ts";
import { aCard, actionInWords, landmarkAt } from "./words.ts";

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
  const deed = before === "jammed" ? "clears" : before === "dropped" ? "snatches up" : "draws";
  return line(`${name} ${deed} his ${weapon}.`, "dexterity");
}

function deedLine(scene: Scene<Gunfight>, deed: Deed): Line {
  const man = at(scene.open.men, deed.who);
  const { name } = man;
  const nameOf = (id: number): string => figureOf(scene.open, id).name;
  switch (deed.type) {
    case "shot":
      return shotLine(scene, man, deed);
    case "moved": {
      if (deed.gait === "vault") return line(`${name} vaults the fence.`, "dexterity");
      if (deed.gait === "climb") return line(`${name} climbs through the window.`, "dexterity");
      const to = endOf(deed.path);
      const way = landmarkAt(scene, man, to) ?? directionOf(man.at, to);
      return line(`${name} ${deed.gait}s ${formatInches(pathLength(deed.path))} ${way}.`, "moving");
    }
    case "posed":
      return man.stance === "down"
        ? line(`${name} staggers back to his feet.`, "shock")
        : line(`${name} ${POSES[deed.pose]}.`, "actions");
    case "aimed":
      return line(`${name} takes aim at ${nameOf(deed.target)}.`, "shooting");
    case "brawled": {
      const outcome =
        deed.loser === null ? "neither gives way" : `${nameOf(deed.loser)} gets the worst of it`;
      return line(`${name} goes for ${nameOf(deed.target)}, and ${outcome}.`, "brawls");
    }
    case "gun":
      return gunLine(man, deed.gun);
    case "fumbled":
      return line(`${name} tries to ${TASKS[deed.task].words}, and fails.`, "dexterity");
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

const MERITS: Readonly<Record<Merit, readonly [why: string, rule: string]>> = {
  street: ["for holding the street", "street"],
  bounty: ["in bounty", "winning"],
  bystander: ["for shooting a bystander", "bystanders"],
  payroll: ["for holding the payroll", "payroll"],
  delivery: ["for getting the payroll home", "payroll"],
};

const WOUNDS = { light: "only a scratch", serious: "serious", dead: "mortal" };

export function narrate(event: GunEvent, scene: Scene<Gunfight>): Line | null {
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
        : line(`${player(event.seat)} has written orders.`, "written");
    case "deployed":
      return line(`${event.men.length} men step out into the street.`, "posses");
    case "round":
      return line(`Round ${event.round} of ${scenario.rounds}.`, "winning");
    case "secret-cards":
      return event.cards.length === 2
        ? line(`Dealt in secret: ${listed(event.cards.map(aCard))}.`, "cards")
        : null;
    case "card-flipped":
      return line(`${aCard(event.card)} comes up for ${player(event.seat)}.`, "cards");
    case "card-banked":
      return line(`${player(event.seat)} banks the ${event.card}.`, "cards");
    case "card-used":
      return line(`${player(event.seat)} plays the ${event.card}.`, "cards");
    case "followed-on":
      return line(`${player(event.seat)} follows on.`, "follow-ons");
    case "chain-ended": {
      const { chain } = open.initiative;
      return chain && line(`${player(chain.seat)}'s ${chain.card} is spent.`, "follow-ons");
    }
    case "interrupt-tried": {
      const verb = open.initiative.chain?.seized ? "counter" : "interrupt";
      const deed = event.won ? `${verb}s` : `fails to ${verb}`;
      return line(`${player(event.seat)} ${deed} with ${aCard(event.card)}.`, "interrupts");
    }
    case "deck-refilled":
      return line(`The ${event.from === "banked" ? "banked cards" : "discards"} are shuffled in.`, "hands");
    case "wild-flipped":
      return line("A wild card comes up.", "wild-cards");
    case "fate-flipped": {
      const { unclaimed } = open.fate;
      const claim =
        unclaimed > 0 ? `, and ${player(event.seat)} takes ${counted(unclaimed, "wild card")}` : "";
      return line(`${man(event.unit).name}'s card comes up${claim}.`, "fate");
    }
    case "wild-spent":
      return line(`${player(event.seat)} spends a wild card.`, "wild-cards");
    case "order-written": {
      const to = man(event.unit);
      return (
        event.order && line(`${to.name} is told to ${actionInWords(scene, to, event.order)}.`, "actions")
      );
    }
    case "disobeyed":
      return line(storyOf(man(event.who).name, event), event.disaster ? "disaster" : event.test);
    case "wounded":
      return line(`${man(event.who).name}'s wound is ${WOUNDS[event.severity]}.`, "wounds");
    case "bystander-fell":
      return line(`${figureOf(open, event.who).name} is shot down.`, "bystanders");
    case "scored": {
      const [why, rule] = MERITS[event.merit];
      const points = counted(Math.abs(event.points), "point");
      return line(`${player(event.seat)} ${event.points < 0 ? "loses" : "scores"} ${points} ${why}.`, rule);
    }
    case "beaten":
      return line(`${player(event.seat)} has nobody left.`, "winning");
    case "unmasked":
      return line("The smoke clears, and every secret is out.", "secrets");
    case "phase":
    case "minded":
    case "unit-marked":

    case "suit-retired":
    case "fate-shuffled":
    case "fate-withdrawn":
    case "wilds-returned":
    case "orders-called":
      return null;
    default:
      return deedLine(scene, event);
  }
}

const numbered = (check: string, needs: readonly number[], words: string, rule: string): [string, Line][] =>
  needs.map((need) => [`${check}-${need}`, { text: `${words} at ${need}`, rule }]);

export const CHECKS: Readonly<Record<string, Line>> = {
  ...Object.fromEntries(numbered("follow-on", [2, 3, 4, ...RANKS], "Follow-on", "follow-ons")),
  ...Object.fromEntries(numbered("interrupt", RANKS, "Interrupt", "interrupts")),
  deal: { text: "A starting card", rule: "cards" },
  flip: { text: "The next card", rule: "cards" },
  fate: { text: "The next fate card", rule: "fate" },
  firing: { text: "Firing test", rule: "firing" },
  panic: { text: "Panic test", rule: "panic" },
  movement: { text: "Movement test", rule: "movement" },
  reaction: { text: "Reaction test", rule: "reaction" },
  shock: { text: "Shock test", rule: "shock" },
  dexterity: { text: "Dexterity test", rule: "dexterity" },
  recognition: { text: "Recognition test", rule: "recognition" },
  disaster: { text: "Which disaster", rule: "disaster" },
  "wrong-target": { text: "Which wrong target", rule: "firing" },
  hit: { text: "To hit", rule: "shooting" },
  location: { text: "Where it hits", rule: "wounds" },
  severity: { text: "How bad the wound is", rule: "wounds" },
  brawl: { text: "Brawl", rule: "brawls" },
};
