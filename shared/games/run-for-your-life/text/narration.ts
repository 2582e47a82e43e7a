import type { Line, Scene } from "#shared/engine/game.ts";
import { at } from "#shared/engine/lists.ts";
import { type Card, cardName } from "#shared/engine/random/cards.ts";
import { counted, listed } from "#shared/engine/words.ts";
import { narration, sentence } from "#shared/skirmish/narration.ts";
import { directionOf } from "#shared/space/bearing.ts";
import { endOf, type Path, pathLength } from "#shared/space/path.ts";
import { formatInches } from "#shared/space/point.ts";
import { EFFECTS, effectOf } from "../rules/cards.ts";
import type { Harm, SecretEvent } from "../rules/events.ts";
import { SPECIES } from "../rules/pursuers/species.ts";
import { nameOfItem } from "../rules/runner/items.ts";
import type { Chase, Clue, Gait, Pace, Species } from "../types.ts";
import { ENDINGS } from "./checks.ts";
import { nameOf, REASONS } from "./names.ts";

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
};
const HARMS: Record<Harm, [text: string, rule: string]> = {
  pursuer: ["is wounded", "fighting"],
  animal: ["is mauled", "animal-attacks"],
  poison: ["is poisoned", "animal-attacks"],
  fumble: ["hurts himself", "fumbles"],
  thorn: ["treads on a thorn", "cards"],
};

const some = (species: Species, count: number): string =>
  count === 1 ? `the ${SPECIES[species].name}` : `${count} ${SPECIES[species].plural}`;
const verb = (count: number, stem: string): string => (count === 1 ? `${stem}s` : stem);
const verbOf = (pace: Pace | Gait): string =>
  pace === "search" ? "stops to search" : pace === "swimFast" ? "swims hard" : `${pace}s`;
const meaningOf = (card: Card): string => EFFECTS[effectOf(card)].toLowerCase();

const wayOf = (path: Path): string =>
  `${formatInches(pathLength(path))} ${directionOf(at(path, 0), endOf(path))}`;

const runner = (does: string, rule: string): Line => sentence(`the runner ${does}`, rule);
const pursuer = (id: number, does: string, rule: string): Line => sentence(`${nameOf(id)} ${does}`, rule);
const animals = (species: Species, count: number, stem: string): Line =>
  sentence(`${some(species, count)} ${verb(count, stem)}`, "animals");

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
  return runner(...texts[task.kind]);
}

export const narrate: (event: Chase["event"], scene: Scene<Chase>) => Line | null = narration({
  laid: ({ seed }, { scenario }) =>
    sentence(scenario.terrain ? "the table is laid" : `the table is laid from map ${seed}`, "table"),
  turned: ({ move }) => sentence(`move ${move}`, "turn-sequence"),
  ended: ({ ending }) => sentence(ENDINGS[ending], "table"),

  entered: ({ id, weapon }) => pursuer(id, `enters, with a ${weapon}`, "pursuers"),
  glimpsed: ({ marks }) =>
    runner(`is seen on the move by ${listed(marks.map(({ id }) => nameOf(id)))}`, "sight"),
  sighted({ seers }, { open }) {
    if (seers.length === 0) return open.quarry ? runner("is out of sight", "sight") : null;
    const fresh = seers.filter((id) => !open.pursuers[id]?.sees).map(nameOf);
    if (fresh.length === 0) return null;
    return sentence(`${listed(fresh)} ${verb(fresh.length, "see")} the runner`, "sight");
  },
  alerted: ({ by, ids }) =>
    by === "birds"
      ? sentence("birds rise, and show where the runner is", "cards")
      : sentence(`${listed(ids.map(nameOf))} hears splashing`, "gaits"),
  shouted: ({ id, to }) => pursuer(id, `shouts directions to ${nameOf(to)}`, "shouts"),
  mourned: ({ id, body }) => pursuer(id, `sees the body of ${nameOf(body)}`, "shouts"),
  began: ({ id, pace, reason }) => pursuer(id, `${verbOf(pace)}: ${REASONS[reason].log}`, "pursuers"),
  pursued: ({ id, tracking, path }) =>
    pursuer(id, `${tracking ? "follows the tracks" : "goes"} ${wayOf(path)}`, "paces"),
  trailed: ({ id, trail }) => (trail === "left" ? null : pursuer(id, TRAILS[trail], "paces")),
  arrived: ({ id, by }) => pursuer(id, `reaches ${MARKS[by]}`, "pursuers"),
  discovered: ({ id }) => pursuer(id, "finds the runner's hiding place", "concealment"),
  displaced: ({ id, aloft }, { open }) =>
    aloft === open.pursuers[id]?.aloft
      ? null
      : pursuer(id, aloft === null ? "comes down" : "climbs up", "heights"),
  stumbled: ({ id }) => pursuer(id, "fumbles, and will lose 3 points", "fumbles"),

  threw: ({ by, item, target, hit }) =>
    sentence(
      `${nameOf(by)} throws ${nameOfItem(item)} at ${nameOf(target)}, and ${hit ? "hits" : "misses"}`,
      "throwing",
    ),
  clashed({ between, totals: [a, b], blow }) {
    const [winner = "runner", loser = "runner"] = a >= b ? between : between.toReversed();
    const how = { none: "is held by", back: "drives back", wound: "strikes" }[blow];
    const score = `${Math.max(a, b)} to ${Math.min(a, b)}`.replaceAll("-", "−");
    return sentence(`${nameOf(winner)} ${how} ${nameOf(loser)}, ${score}`, "fighting");
  },
  disarmed: ({ id }) => pursuer(id, "draws his knife", "throwing"),
  wounded: ({ id }) => pursuer(id, "is wounded", "fighting"),
  felled: ({ id }) => pursuer(id, "falls", "fighting"),

  went: ({ gait, path, tracks }) =>
    runner(`${verbOf(gait)} ${wayOf(path)}, leaving ${tracks.length > 0 ? "" : "no "}tracks`, "gaits"),
  toiled: () => sentence("the runner's task will run into his next move", "tasks"),
  did: taskLine,
  found: ({ item }) => runner(`finds ${nameOfItem(item)}`, "tasks"),
  landed: ({ item }) =>
    item === "carcass" ? sentence("there is a carcass on the ground", "long-chase") : null,
  fumbled: () => runner("fumbles, and will lose 3 points", "fumbles"),
  hurt: ({ by }) => runner(...HARMS[by]),
  refreshed: () => runner("is refreshed", "tasks"),

  drew({ card, held }, { scenario }) {
    const meaning = effectOf(card) === "luck" && !scenario.longChase ? "nothing happens" : meaningOf(card);
    return sentence(`the ${cardName(card)}: ${meaning}${held ? ", to hold" : ""}`, "cards");
  },
  played: ({ card }) => runner(`plays the ${cardName(card)}: ${meaningOf(card)}`, "cards"),
  jinxed: ({ id }) => sentence(`the runner's card makes ${nameOf(id)} roll again`, "cards"),

  appeared({ animals: { length, 0: first } }) {
    if (!first) return null;
    const there = length === 1 ? `is a ${SPECIES[first.species].name}` : `are ${some(first.species, length)}`;
    return sentence(`there ${there}`, "animals");
  },
  beasts: ({ seen }, { open }) =>
    seen.length > open.beasts.length
      ? sentence(`the pursuers can see ${counted(seen.length, "animal")}`, "animals")
      : null,
  roused: ({ species, ids, mood }) => animals(species, ids.length, mood === "attacking" ? "attack" : "stir"),
  animalHurt: ({ species }) => sentence(`${some(species, 1)} is wounded`, "animal-attacks"),
  gone: ({ species, ids, how }) =>
    animals(species, ids.length, { fled: "flee", left: "leave", killed: "fall" }[how]),

  started: null,
  rolled: null,
  shifted: null,
  halted: null,
  paid: null,
  exposed: null,
  ailed: null,
  bodyLeft: null,
  bodyBared: null,
  prowled: null,
  idled: null,
});
