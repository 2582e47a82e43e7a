// Animals are the runner's secret, dice and all, until a pursuer sees one or is set upon.
import type { Modifier } from "#shared/engine/facts.ts";
import { at, best } from "#shared/engine/lists.ts";
import { modifiers } from "#shared/skirmish/modifiers.ts";
import { along } from "#shared/space/bearing.ts";
import { endOf, firstContact, walk } from "#shared/space/path.ts";
import { clampToTable, distance, INCH, type Point, within } from "#shared/space/point.ts";
import { distanceTo, isNear } from "#shared/space/shape.ts";
import { type Animal, type ChasePlay, type Mood, RUNNER, type Species } from "../../types.ts";
import { CONTACT, fightOut } from "../combat/fight.ts";
import {
  type Figure,
  inReach,
  type Profile,
  profile,
  pursuerFigure,
  restingPlace,
  THE_RUNNER,
} from "../figures.ts";
import { hunting, inSight, onFoot } from "../sight.ts";
import { isWater, landOf, routeTo } from "../terrain.ts";
import { HABITATS, habitatAt, SPECIES } from "./species.ts";
import { pathTo, stridesOf } from "./strides.ts";

const PATIENCE = 3;
/** Men this near one another face an animal together. */
const COMPANY = 300;

interface Tester extends Profile {
  figure: Figure;
  motion: "still" | "creep" | "walk" | "run";
}

const secretly = (check: string, subject: string | number, dice = 1) =>
  ({ check, subject, dice, secretTo: RUNNER }) as const;

function menOf(play: ChasePlay): Tester[] {
  const gaits = { run: "run", swimFast: "run", walk: "walk", swim: "walk", creep: "creep" } as const;
  const paces = { run: "run", trot: "run", walk: "walk", creep: "creep", search: "still" } as const;
  const { gait } = play.own(RUNNER).move;
  const men: Pick<Tester, "figure" | "motion">[] = [
    { figure: THE_RUNNER, motion: gait ? gaits[gait] : "still" },
    ...hunting(play.open).map(({ id, pace }) => ({ figure: pursuerFigure(id), motion: paces[pace] })),
  ];
  return men.flatMap((man) => {
    const found = profile(play, man.figure);
    return found ? [{ ...found, ...man }] : [];
  });
}

const nearestMan = (play: ChasePlay, point: Point): Tester | undefined =>
  best(menOf(play), (man) => -distance(point, man.at));

function setMood(play: ChasePlay, animals: readonly Animal[], mood: Mood): void {
  const changed = animals.filter((animal) => animal.mood !== mood);
  const [first] = changed;
  if (first)
    play.tell(RUNNER, { type: "roused", species: first.species, ids: changed.map(({ id }) => id), mood });
}

function dismiss(play: ChasePlay, animals: readonly Animal[], how: "fled" | "left"): void {
  const [first] = animals;
  if (first)
    play.tell(RUNNER, { type: "gone", species: first.species, ids: animals.map(({ id }) => id), how });
}

/** A throw at a shy animal puts all of its group to flight, but for those that are attacking. */
export function scare(play: ChasePlay, id: number): void {
  const { animals } = play.own(RUNNER);
  const target = animals.find((animal) => animal.id === id);
  if (!target || !SPECIES[target.species].shy) return;
  const timid = animals.filter(({ group, mood }) => group === target.group && mood !== "attacking");
  dismiss(play, timid, "fled");
}

function numberOf(play: ChasePlay, species: Species): number {
  if (species === "hippo") return play.roll(secretly("animal-number", species)) <= 3 ? 1 : 2;
  const { number } = SPECIES[species];
  return number ? play.roll(secretly("animal-number", species, number)) : 1;
}

/** Finds what lives where the runner is, and places it. It acts when the animals next do. */
export function animalTest(play: ChasePlay): void {
  const land = landOf(play.open);
  const runner = play.own(RUNNER);
  const species = at(HABITATS[habitatAt(land, runner.at)], play.roll(secretly("animal", "runner")) - 1);
  const rules = SPECIES[species];
  const count = numberOf(play, species);
  const bearing = 210 + 60 * play.roll(secretly("animal-direction", species));
  const range = rules.distance
    ? play.roll(secretly("animal-distance", species, rules.distance)) * INCH
    : CONTACT;
  const centre = along(runner.at, bearing, range);
  const group = runner.animalsMet;
  const animals = Array.from({ length: count }, (_, nth): Animal => {
    const spread = along(centre, nth * 137, Math.round(70 * Math.sqrt(nth)));
    const place = restingPlace(land, clampToTable(spread, land.size));
    return { id: group + nth, group, species, at: place, wounds: 0, mood: "asleep", idle: 0 };
  });
  play.tell(RUNNER, { type: "appeared", animals });
}

/** Snakes, crocodiles and hippos stir and attack one by one. */
function testTemper(play: ChasePlay, animal: Animal, man: Tester): void {
  const { temper, water } = SPECIES[animal.species];
  if (!temper || animal.mood === "attacking") return;
  const gait = modifiers(
    ["He is moving", temper.moving, man.motion === "walk" || man.motion === "run"],
    ["He is creeping", -2, man.motion === "creep"],
  );
  const passes = (check: string, atLeast: number, list: Modifier[]): boolean =>
    play.test({ ...secretly(check, animal.id), needs: { atLeast }, modifiers: list }).passed;
  if (animal.mood === "asleep" && !passes("animal-active", 3, gait)) return;
  const home = best(landOf(play.open).waters, ({ shape }) => -distanceTo(shape, animal.at));
  const trespass = water !== undefined && home !== undefined && isNear(home.shape, man.at, water);
  const attacks = passes("animal-attacks", temper.attacksOn, [
    ...gait,
    ...modifiers(["Its water", 4, trespass]),
  ]);
  setMood(play, [animal], attacks ? "attacking" : "standing");
}

function wakes(play: ChasePlay, leader: Animal, man: Tester): boolean {
  if (leader.idle === 0)
    return play.test({ ...secretly("animal-active", leader.id), needs: { atLeast: 6 } }).passed;
  if (!inSight(landOf(play.open), onFoot(leader.at), man)) return false;
  const noise = modifiers(
    ["Distance", -Math.floor(distance(leader.at, man.at) / (3 * INCH))],
    ["He is running", 3, man.motion === "run"],
    ["He is walking", 2, man.motion === "walk"],
  );
  return play.test({ ...secretly("animal-wakes", leader.id, 2), needs: { atLeast: 9 }, modifiers: noise })
    .passed;
}

/** Cats and dogs wake, and then flee, stand or attack, as a pride or pack. */
function testPack(play: ChasePlay, pack: readonly Animal[], man: Tester): void {
  const leader = at(pack, 0);
  if (leader.mood === "attacking" || (leader.mood === "asleep" && !wakes(play, leader, man))) return;
  const party = menOf(play).filter((other) => within(other.at, man.at, COMPANY));
  const alone = party.length === 1;
  const nerve = modifiers(
    ["Others with him", -2 * (party.length - 1)],
    ["Their numbers", leader.species === "dog" ? 2 * Math.floor(pack.length / 4) : pack.length],
    ["Wounded and alone", 3, alone && man.wounds > 0],
    ["Wounded men", party.filter(({ wounds }) => wounds > 0).length, !alone],
  );
  const total = play.roll({ ...secretly("animal-reaction", leader.id), modifiers: nerve });
  if (total <= 2) dismiss(play, pack, "fled");
  else setMood(play, pack, total >= 5 ? "attacking" : "standing");
}

function close(play: ChasePlay, animal: Animal, man: Tester): void {
  const land = landOf(play.open);
  const { water, venomous } = SPECIES[animal.species];
  if (venomous || within(animal.at, man.at, CONTACT + 10)) return;
  const dice = animal.species === "crocodile" && !isWater(land, animal.at) ? 1 : 2;
  const reach = play.roll(secretly("animal-move", animal.id, dice)) * INCH;
  const route = routeTo(land, animal.at, man.at) ?? [animal.at];
  let path = walk(firstContact(route, man.at, CONTACT) ?? route, reach, land.walls);
  const wet =
    water || isWater(land, animal.at) ? undefined : stridesOf(path).find((step) => isWater(land, step.at));
  if (wet) path = walk(pathTo(path, wet), wet.gone - 50, land.walls);
  if (endOf(path) !== animal.at) play.tell(RUNNER, { type: "prowled", id: animal.id, path });
}

function act(play: ChasePlay, group: number): void {
  const members = (): Animal[] => play.own(RUNNER).animals.filter((animal) => animal.group === group);
  const attackers = (): Animal[] => members().filter(({ mood }) => mood === "attacking");
  const [leader] = members();
  const man = leader && nearestMan(play, leader.at);
  if (!leader || !man) return;
  const { temper, venomous } = SPECIES[leader.species];
  if (temper) for (const animal of members()) testTemper(play, animal, man);
  else if (venomous) setMood(play, members(), "attacking");
  else testPack(play, members(), man);

  for (const animal of attackers()) close(play, animal, man);
  const biting = attackers().filter((animal) => inReach(landOf(play.open), onFoot(animal.at), man));
  if (biting.length > 0) {
    const many = biting.map(({ id }): Figure => ({ kind: "animal", id }));
    fightOut(play, { one: man.figure, many, attacker: "many", ...(venomous && { rounds: 1 }) });
  }
  const ids = members().map(({ id }) => id);
  if (ids.length > 0) play.tell(RUNNER, { type: "idled", ids, fought: biting.length > 0 });
  dismiss(
    play,
    members().filter(({ idle }) => venomous || idle >= PATIENCE),
    "left",
  );
}

export function animalsAct(play: ChasePlay): void {
  for (const group of new Set(play.own(RUNNER).animals.map((animal) => animal.group))) act(play, group);
}
