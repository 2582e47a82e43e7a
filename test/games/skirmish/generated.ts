// Rulesets at random, which between them make every choice. Most are sound; the rest must be refused.
import { Rng } from "#shared/engine/random/rng.ts";
import { checkScenario } from "#shared/engine/scenario/scenario.ts";
import { skirmish } from "#shared/games/skirmish/game.ts";
import { CONDITIONS, DICE, LAPSES } from "#shared/games/skirmish/ruleset/combat.ts";
import { ACTIVATIONS } from "#shared/games/skirmish/ruleset/schema.ts";
import { LOOKS, USUAL_ZONES } from "#shared/games/skirmish/ruleset/terrain.ts";

function anyRuleset(rng) {
  const some = (least, most, make) => Array.from({ length: rng.between(least, most) }, (_, nth) => make(nth));
  const keyOf = (table) => rng.pick(Object.keys(table));
  const named = (noun, least, most, make = () => ({})) =>
    some(least, most, (nth) => ({ name: `${noun} ${nth}`, ...make(nth) }));
  const nameIn = (list, blank = 0) => (rng.chance(blank) ? "" : rng.pick(list).name);
  const often = (chance = 0.5) => rng.chance(chance);

  const space = {
    kind: rng.pick(["free", "free", "free", "grid", "grid", "grid", "real"]),
    width: rng.between(15, 33),
    length: rng.between(15, 33),
  };
  const turns = rng.between(1, 5);
  const stats = named("Stat", 1, 3, () => ({ usual: rng.between(0, 8) }));
  const weapons = named("Weapon", 1, 4, () => ({
    bands: some(0, 3, (nth) => ({ upTo: 6 * nth + rng.between(1, 6), modifier: rng.between(-2, 2) })),
    ...Object.fromEntries(
      ["reload", "ammunition", "melee", "piercing", "power"].map((key) => [
        key,
        often() ? 0 : rng.between(0, 3),
      ]),
    ),
    shots: rng.between(1, 2),
    holds: rng.between(1, 2),
  }));
  const profiles = named("Profile", 1, 4, () => ({
    move: rng.pick([0, 3, 6, 6, 9, 14]),
    wounds: rng.between(1, 3),
    cost: rng.between(0, 10),
    stats: { [nameIn(stats)]: rng.between(0, 12) },
    weapons: some(0, 3, () => nameIn(weapons)),
    leader: often(0.3),
    bravery: rng.between(1, 99),
  }));
  const kinds = named("Kind", 1, 4, () => {
    const blocks = often(0.4);
    return {
      look: keyOf(LOOKS),
      blocks,
      entered: blocks && often(),
      slows: often(),
      hides: often(),
      covers: often(),
      harms: often(0.2),
    };
  });
  const zones = named("Zone", 1, 2);
  const places = [...zones, ...Object.keys(USUAL_ZONES).map((name) => ({ name }))];
  const starts = rng.shuffled(Object.keys(USUAL_ZONES));
  const sides = named("Side", 2, often(0.7) ? 3 : 6, (nth) => ({
    runBy: nth > 0 && often(0.25) ? "game" : "player",
    team: nth > 0 && often(0.3) ? "Allies" : "",
    zone: starts[nth],
    force: some(nth > 0 && often(0.1) ? 0 : 1, 2, () => ({
      profile: nameIn(profiles),
      count: rng.between(1, 2),
      most: rng.between(0, 2),
    })),
    budget: often(0.2) ? 40 : 0,
  }));
  const piece = (kind, least) => ({
    kind,
    x: rng.between(2, space.width - 3) * 100,
    y: rng.between(2, space.length - 3) * 100,
    w: rng.between(least, 700),
    h: rng.between(least, 700),
    angle: often() ? 0 : rng.between(0, 180),
  });
  const test = (rivalled, conditions) => {
    const die = keyOf(DICE);
    return {
      die,
      dice: die === "card" || die === "d100" ? 1 : rng.between(1, 2),
      pass: rng.pick(["over", "under", ...(rivalled ? ["opposed"] : [])]),
      stat: nameIn(stats, 0.3),
      against: nameIn(stats, 0.5),
      number: rng.between(0, DICE[die]),
      modifiers: some(0, 3, () => ({ when: rng.pick(conditions), amount: rng.between(-2, 2) })),
    };
  };
  const plain = ["moved", "wounded", "outnumbered", "leader"];
  const objectives = named("Objective", 1, 3, () => {
    const type = rng.pick(["hold", "reach", "carry", "escort", "destroy", "kill", "survive"]);
    const blank = type === "escort" ? 0 : 0.6;
    const where = {
      zone: nameIn(places),
      to: nameIn(places, 0.5),
      side: nameIn(sides, blank),
      profile: nameIn(profiles, blank),
    };
    return {
      type,
      ...where,
      leaves: often(),
      slows: rng.between(0, 6),
      hits: rng.between(1, 2),
      points: rng.between(0, 5),
      wins: often(0.15),
    };
  });
  const trigger = (effect) => ({
    when: {
      type: rng.pick(["turn", "turn", "enters", "falls", "taken", "scored"]),
      turn: rng.between(1, turns),
      side: nameIn(sides, 0.6),
      zone: nameIn(places),
      objective: nameIn(objectives),
    },
    if: {
      type: rng.pick(["always", "roll", "at-least", "at-most"]),
      count: rng.between(0, 4),
      side: nameIn(sides, 0.5),
      zone: nameIn(places, 0.5),
    },
    do: {
      type: rng.pick(["tell", "reinforce", "reinforce", "score", "terrain", "end"]),
      ...{
        side: nameIn(sides),
        profile: nameIn(profiles),
        count: rng.between(1, 3),
        zone: nameIn(places, 0.5),
        points: rng.between(-2, 3),
      },
      ...{
        from: nameIn(kinds),
        to: nameIn(kinds, 0.5),
        winner: nameIn(sides, 0.5),
        text: "Something happens.",
      },
      ...effect,
    },
    times: rng.between(1, 3),
  });
  const latecomers = sides
    .filter(({ force }) => force.length === 0)
    .map(({ name }) => trigger({ type: "reinforce", side: name }));
  const by = rng.pick(["track", "table"]);
  const effects = ["wound", "wound", "out", ...(by === "table" ? ["none"] : [])];
  return {
    ...{ space, turns, stats, weapons, profiles, kinds, zones, sides, objectives },
    activation: keyOf(ACTIVATIONS),
    cardsEach: rng.between(1, 3),
    ...Object.fromEntries(
      ["limitHands", "diceForFirst", "moveAndShoot", "deployByHand"].map((key) => [key, often()]),
    ),
    terrain: [...some(0, 6, () => piece(nameIn(kinds), 30)), ...zones.map(({ name }) => piece(name, 300))],
    tests: {
      shoot: test(true, Object.keys(CONDITIONS)),
      fight: test(true, [...plain, "cover"]),
      save: test(true, [...plain, "cover", "range"]),
      morale: test(false, [...plain, "cover"]),
      wreck: test(false, plain),
    },
    harm: {
      by,
      saves: often(),
      wounds: named("Wound", 1, 3, (nth) => ({
        upTo: 2 * nth + 2,
        effect: rng.pick(effects),
        stuns: often(0.3),
        slower: rng.between(0, 4),
        worse: rng.between(0, 1),
      })),
    },
    nerve: {
      morale: rng.pick(["none", "figure", "side"]),
      failure: rng.pick(["pinned", "retreats", "flees"]),
      breaksAt: rng.between(1, 70),
      control: often(0.4),
      firing: { odd: keyOf(LAPSES) },
      panic: { openOdd: keyOf(LAPSES) },
      movement: { openEven: keyOf(LAPSES) },
    },
    triggers: space.kind === "real" ? [] : [...latecomers, ...some(0, 4, () => trigger())],
  };
}

/** So many samples that are accepted, from a numbered one on. */
export function generatedSamples(count, first = 0) {
  return Array.from({ length: count }, (_, nth) => {
    const name = `generated ${first + nth}`;
    for (const rng = new Rng(name); ; ) {
      const scenario = anyRuleset(rng);
      const seats = scenario.sides.filter(({ runBy }) => runBy === "player").length;
      if (checkScenario(skirmish, scenario, seats).ok) return { name, seats, scenario };
    }
  });
}
