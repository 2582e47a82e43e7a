import type { Line, Scene } from "#shared/engine/game.ts";
import { at } from "#shared/engine/lists.ts";
import { cardName } from "#shared/engine/random/cards.ts";
import { capitalised, counted, listed } from "#shared/engine/words.ts";
import { directionOf } from "#shared/space/bearing.ts";
import { endOf, type Path, pathLength } from "#shared/space/path.ts";
import { formatInches } from "#shared/space/point.ts";
import { EFFECTS, effectOf } from "../rules/cards.ts";
import type { Harm, SecretEvent } from "../rules/events.ts";
import { SPECIES } from "../rules/pursuers/species.ts";
import { nameOfItem } from "../rules/runner/items.ts";
import type { Chase, Clue, Gait, Open, Pace, Reason, Species } from "../types.ts";
import { ENDINGS } from "./checks.ts";
import { nameOf } from "./names.ts";

const PACE_VERBS: Record<Pace, string> = {
  run: "runs",
  trot: "trots",
  walk: "walks",
  creep: "creeps",
  search: "stops to search",
};
const GAIT_VERBS: Record<Gait, string> = {
  run: "runs",
  walk: "walks",
  creep: "creeps",
  swim: "swims",
  swimFast: "swims hard",
};

const REASONS: Record<Reason, string> = {
  chase: "he can see the runner",
  sight: "he saw where the runner went",
  shout: "he was shouted a direction",
  splash: "he heard splashing",
  body: "he has seen a body",
  birds: "he saw the birds rise",
  trail: "he is on the tracks",
  lost: "he is looking for the lost tracks",
  cast: "he has nothing to go on",
  ordered: "those are his orders",
};

const MARKS: Record<Clue, string> = {
  sight: "where he last saw the runner",
  shout: "the place that he was shouted to",
  splash: "where he heard splashing",
  body: "the body",
  birds: "where the birds rose",
};

const TRAILS = {
  on: "picks up the tracks",
  lost: "loses the tracks",
  ended: "finds that the tracks give out",
  left: "",
};
const HARMS: Record<Harm, [text: string, rule: string]> = {
  pursuer: ["is wounded", "fighting"],
  animal: ["is mauled", "animal-attacks"],
  poison: ["is poisoned", "animal-attacks"],
  fumble: ["hurts himself", "fumbles"],
  thorn: ["treads on a thorn", "cards"],
};

const line = (text: string, rule: string): Line => ({ text: `${capitalised(text)}.`, rule });
const some = (species: Species, count: number): string =>
  count === 1 ? `the ${SPECIES[species].name}` : `${count} ${SPECIES[species].plural}`;
const verb = (count: number, stem: string): string => (count === 1 ? `${stem}s` : stem);

const wayOf = (path: Path): string =>
  `${formatInches(pathLength(path))} ${directionOf(at(path, 0), endOf(path))}`;

function taskLine({ task, gains, loses }: SecretEvent & { type: "did" }): Line {
  const [gained, lost] = [listed(gains.map(nameOfItem)), listed(loses.map(nameOfItem))];
  const texts: Record<typeof task.kind, [string, string]> = {
    hide: ["hides", "hiding"],
    refresh: ["stops to drink", "tasks"],
    drink: ["drains his gourd", "tasks"],
    fill: ["fills his gourd", "tasks"],
    bind: ["binds a wound", "tasks"],
    search: gained
      ? [`searches the hut, and takes ${gained}`, "stocked-huts"]
      : ["searches the hut", "tasks"],
    wear: [`puts on ${lost}`, "tasks"],
    take: [`picks up ${gained}`, "tasks"],
    drop: [`drops ${lost}`, "tasks"],
    press: ["will follow up each round that he wins", "margins"],
    holdOff: ["will not follow up", "margins"],
    ready: ["readies a throw", "margins"],
    strip: [`takes ${gained} from the body`, "tasks"],
    conceal: ["conceals the body", "tasks"],
    make: [lost ? `makes ${gained} from ${lost}` : `now has ${gained}`, "tasks"],
    climb: ["tries the climb", "heights"],
    climbDown: ["starts to climb down", "heights"],
    jump: ["goes to jump the gully", "heights"],
    jumpDown: ["jumps down", "heights"],
  };
  const [text, rule] = texts[task.kind];
  return line(`the runner ${text}`, rule);
}

function sighting(open: Open, seers: readonly number[]): Line | null {
  if (seers.length === 0) return open.quarry ? line("the runner is out of sight", "sight") : null;
  const fresh = seers.filter((id) => !open.pursuers[id]?.sees).map(nameOf);
  return fresh.length > 0 ? line(`${listed(fresh)} ${verb(fresh.length, "see")} the runner`, "sight") : null;
}

export function narrate(event: Chase["event"], { open, scenario }: Scene<Chase>): Line | null {
  switch (event.type) {
    case "laid":
      return line(
        scenario.terrain ? "the table is laid" : `the table is laid from map ${event.seed}`,
        "table",
      );
    case "turned":
      return line(`move ${event.move}`, "turn-sequence");
    case "entered":
      return line(`${nameOf(event.id)} enters, with a ${event.weapon}`, "pursuers");
    case "glimpsed":
      return line(
        `the runner is seen on the move by ${listed(event.marks.map(({ id }) => nameOf(id)))}`,
        "sight",
      );
    case "sighted":
      return sighting(open, event.seers);
    case "alerted":
      return event.by === "birds"
        ? line("birds rise, and show where the runner is", "cards")
        : line(`${listed(event.ids.map(nameOf))} hears splashing`, "gaits");
    case "shouted":
      return line(`${nameOf(event.id)} shouts directions to ${nameOf(event.to)}`, "shouts");
    case "mourned":
      return line(`${nameOf(event.id)} sees the body of ${nameOf(event.body)}`, "shouts");
    case "began":
      return line(`${nameOf(event.id)} ${PACE_VERBS[event.pace]}: ${REASONS[event.reason]}`, "pursuers");
    case "pursued":
      return line(
        `${nameOf(event.id)} ${event.tracking ? "follows the tracks" : "goes"} ${wayOf(event.path)}`,
        "paces",
      );
    case "trailed":
      return event.trail === "left" ? null : line(`${nameOf(event.id)} ${TRAILS[event.trail]}`, "paces");
    case "arrived":
      return line(`${nameOf(event.id)} reaches ${MARKS[event.by]}`, "pursuers");
    case "discovered":
      return line(`${nameOf(event.id)} finds the runner's hiding place`, "concealment");
    case "displaced":
      if (event.aloft === open.pursuers[event.id]?.aloft) return null;
      return line(`${nameOf(event.id)} ${event.aloft === null ? "comes down" : "climbs up"}`, "heights");
    case "stumbled":
      return line(`${nameOf(event.id)} fumbles, and will lose 3 points`, "fumbles");
    case "disarmed":
      return line(`${nameOf(event.id)} draws his knife`, "throwing");
    case "wounded":
      return line(`${nameOf(event.id)} is wounded`, "fighting");
    case "felled":
      return line(`${nameOf(event.id)} falls`, "fighting");
    case "beasts":
      return event.seen.length > open.beasts.length
        ? line(`the pursuers can see ${counted(event.seen.length, "animal")}`, "animals")
        : null;
    case "ended":
      return line(ENDINGS[event.ending], "table");
    case "threw": {
      const throwing = `${nameOf(event.by)} throws ${nameOfItem(event.item)} at ${nameOf(event.target)}`;
      return line(`${throwing}, and ${event.hit ? "hits" : "misses"}`, "throwing");
    }
    case "clashed": {
      const [a, b] = event.totals;
      const [winner, loser] = a >= b ? event.between : event.between.toReversed();
      const how = { none: "is held by", back: "drives back", wound: "strikes" }[event.blow];
      const score = `${Math.max(a, b)} to ${Math.min(a, b)}`.replaceAll("-", "−");
      return line(`${nameOf(winner ?? "runner")} ${how} ${nameOf(loser ?? "runner")}, ${score}`, "fighting");
    }
    case "went":
      return line(
        `the runner ${GAIT_VERBS[event.gait]} ${wayOf(event.path)}, leaving ${event.tracks.length > 0 ? "" : "no "}tracks`,
        "gaits",
      );
    case "toiled":
      return line("the runner's task will run into his next move", "tasks");
    case "did":
      return taskLine(event);
    case "found":
      return line(`the runner finds ${nameOfItem(event.item)}`, "tasks");
    case "landed":
      return event.item === "carcass" ? line("there is a carcass on the ground", "long-chase") : null;
    case "fumbled":
      return line("the runner fumbles, and will lose 3 points", "fumbles");
    case "hurt":
      return line(`the runner ${HARMS[event.by][0]}`, HARMS[event.by][1]);
    case "drew": {
      const effect = effectOf(event.card);
      const meaning =
        effect === "luck" && !scenario.longChase ? "nothing happens" : EFFECTS[effect].toLowerCase();
      return line(`the ${cardName(event.card)}: ${meaning}${event.held ? ", to hold" : ""}`, "cards");
    }
    case "played":
      return line(
        `the runner plays the ${cardName(event.card)}: ${EFFECTS[effectOf(event.card)].toLowerCase()}`,
        "cards",
      );
    case "refreshed":
      return line("the runner is refreshed", "tasks");
    case "jinxed":
      return line(`the runner's card makes ${nameOf(event.id)} roll again`, "cards");
    case "appeared": {
      const { length, 0: first } = event.animals;
      if (!first) return null;
      return line(
        length === 1
          ? `there is a ${SPECIES[first.species].name}`
          : `there are ${some(first.species, length)}`,
        "animals",
      );
    }
    case "roused": {
      const { length } = event.ids;
      return line(
        `${some(event.species, length)} ${verb(length, event.mood === "attacking" ? "attack" : "stir")}`,
        "animals",
      );
    }
    case "animalHurt":
      return line(`${some(event.species, 1)} is wounded`, "animal-attacks");
    case "gone": {
      const { length } = event.ids;
      const stem = { fled: "flee", left: "leave", killed: "fall" }[event.how];
      return line(`${some(event.species, length)} ${verb(length, stem)}`, "animals");
    }

    case "started":
    case "rolled":
    case "shifted":
    case "halted":
    case "paid":
    case "exposed":
    case "ailed":
    case "bodyLeft":
    case "bodyBared":
    case "prowled":
    case "idled":
      return null;
  }
}
