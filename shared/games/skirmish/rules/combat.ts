// Shooting, melee and wrecking. Each rolls at once, and gives back the hits for when everyone else has rolled too.
import { at } from "#shared/engine/lists.ts";
import { modifiers } from "#shared/skirmish/modifiers.ts";
import type { Figure, Play, Table } from "../types.ts";
import { bandOf } from "./actions.ts";
import { comeUnderFire } from "./control.ts";
import { meleeWeaponOf, weaponsOf } from "./figures.ts";
import type { Hit } from "./harm.ts";
import { award } from "./objectives.ts";
import { type Trying, takeTest } from "./tests.ts";

export function shotOf(table: Table, figure: Figure, rival: Figure, number: number): Trying {
  const weapon = at(weaponsOf(table, figure), number);
  const band = bandOf(table, weapon, figure.at, rival.at);
  const extra = modifiers([`${weapon.name} at this range`, at(weapon.bands, band).modifier]);
  return { test: "shoot", figure, rival, far: band > 0, extra };
}

export function shoot(play: Play, figure: Figure, target: Figure, number: number): Hit[] {
  const weapon = at(weaponsOf(play, figure), number);
  const trying = shotOf(play, figure, target, number);
  const hits: Hit[] = [];
  for (let shot = 0; shot < weapon.shots; shot++)
    if (takeTest(play, trying) === "passed")
      hits.push({ target: target.id, by: figure, weapon, far: trying.far });
  const empty = ((figure.fired[number] ?? 0) + 1) % weapon.holds === 0 ? weapon.reload : 0;
  play.emit({ type: "shot", who: figure.id, target: target.id, weapon: number, hits: hits.length, empty });
  if (hits.length === 0) comeUnderFire(play, target.id, figure);
  return hits;
}

export function fight(play: Play, figure: Figure, rival: Figure): Hit[] {
  const blow = (by: Figure, { id }: Figure): Hit => ({ target: id, by, weapon: meleeWeaponOf(play, by) });
  const verdict = takeTest(play, { test: "fight", figure, rival });
  const hits = verdict === "passed" ? [blow(figure, rival)] : [];
  const struckBack =
    play.scenario.tests.fight.pass === "opposed"
      ? verdict === "failed"
      : takeTest(play, { test: "fight", figure: rival, rival: figure }) === "passed";
  if (struckBack) hits.push(blow(rival, figure));
  play.emit({ type: "fought", who: figure.id, target: rival.id, hit: hits.map(({ target }) => target) });
  return hits;
}

export function wreck(play: Play, figure: Figure, objective: number): void {
  const { damage, gone } = at(play.open.prizes, objective);
  if (gone) return;
  const hit = takeTest(play, { test: "wreck", figure }) === "passed";
  const destroyed = hit && damage + 1 >= at(play.scenario.objectives, objective).hits;
  play.emit({ type: "wrecked", who: figure.id, objective, hit, destroyed });
  if (destroyed) award(play, objective, figure.side);
}
