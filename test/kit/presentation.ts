import { expect, test } from "vitest";
import { decide, runOn } from "#shared/engine/decide.ts";
import { sum } from "#shared/engine/lists.ts";
import { choicesOf, promptOf, stepOf } from "#shared/engine/prompts.ts";
import { imaginedDice } from "#shared/engine/random/dice.ts";
import { Rng } from "#shared/engine/random/rng.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import { same } from "#shared/engine/same.ts";
import { apply, viewOf } from "#shared/engine/state.ts";
import { Chance } from "#shared/skirmish/chance.ts";
import { sightOf } from "#shared/skirmish/plain.ts";
import { askedOf, checked, present } from "#shared/skirmish/prompt.ts";
import { clampToTable } from "#shared/space/point.ts";
import { botPlay } from "./bot-play.ts";
import { sectionsOf } from "./properties.ts";

const NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];
const DEPTH = process.env.SOAK ? 10 : 1;
const stored = (value) => JSON.parse(JSON.stringify(value));

function must(holds, problem) {
  if (!holds) throw new Error(problem());
}

const withDice = (world, answers = () => []) => {
  const dice = imaginedDice(world);
  return { dice: { go: () => dice, room: dice }, answers };
};

/** Plays a chance's trial through the real `decide`, from the real secrets, and says whether it happened. */
function happensOnce(game, real, { trial, happens }, world) {
  const { view, order, until = [], answer } = trial;
  const halt = { who: () => [], take() {} };
  const halts = ["halt", ...until.filter((kind) => !game.steps[kind].take)].map((kind) => [kind, halt]);
  const halting = { ...game, steps: { ...game.steps, ...Object.fromEntries(halts) } };
  const flow = { ...view.flow, steps: [{ kind: "halt" }, ...view.flow.steps] };
  const start = { ...real, open: view.open, own: real.own.with(view.seat, view.own), flow };
  const powers = withDice(world, (state) => (state === start && order ? [{ seat: view.seat, order }] : []));
  const atDecision = order && !promptOf(game, view).window;
  let outcome = atDecision ? decide(halting, start, view.seat, order, powers) : runOn(halting, start, powers);
  const facts = [];
  for (;;) {
    must(
      !(outcome instanceof Refusal),
      () => `A trial of ${JSON.stringify(order)} was refused: ${outcome.why}`,
    );
    const { state } = outcome;
    facts.push(...outcome.facts);
    const [seat] = promptOf(halting, state)?.seats ?? [];
    const goesOn = seat !== undefined && !until.includes(stepOf(state).kind);
    const next = goesOn && answer?.(viewOf(state, seat), stepOf(state));
    if (!next) return happens(facts, state);
    outcome = decide(halting, state, seat, next, powers);
  }
}

/** Holds a chance against the referee's dice. It throws more of them for as long as the two seem to differ. */
export function checkChance(game, state, chance, name = "A chance") {
  const { value } = chance;
  let [throws, happened] = [0, 0];
  for (const [wanted, deviations, slack] of [
    [120 * DEPTH, 1.5, 0],
    [2500 * DEPTH, 3.5, 0.015],
  ]) {
    for (; throws < wanted; throws++) happened += Number(happensOnce(game, state, chance, throws));
    const spread = Math.sqrt((value * (1 - value)) / throws);
    if (Math.abs(happened / throws - value) <= deviations * spread + slack) return;
  }
  throw new Error(`${name} is shown as ${chance}, but came up ${happened} times in ${throws}`);
}

/** Every value inside some data, with the path to it. */
function* within(value, path) {
  yield [value, path];
  if (typeof value !== "object" || value === null || value instanceof Chance) return;
  const name = (key) => (Array.isArray(value) ? path : `${path}.${key}`);
  for (const [key, inner] of Object.entries(value))
    yield* within(inner, typeof inner?.label === "string" ? `${name(key)} "${inner.label}"` : name(key));
}

function checkWords(shown, name) {
  for (const [value, path] of within(shown, name)) {
    const garbled = typeof value === "string" ? /undefined|NaN|\[object/.test(value) : Number.isNaN(value);
    must(!garbled, () => `${path} is garbled: ${value}`);
  }
}

/** Tries all that a player could tap at one prompt, and at some of the selections that those taps lead to. */
function explore({ game, presentation, sections, rng, meet }, state, seat) {
  const view = viewOf(state, seat);
  const { step, window } = promptOf(game, state);
  const asked = askedOf(game, view, step, NAMES);
  const own = (whose) => (whose === seat ? view.own : undefined);
  const scene = presentation.scene(sightOf(view, { seat, names: NAMES, own, deciding: true }));
  const ids = scene.tokens.map(({ id }) => id);
  must(new Set(ids).size === ids.length, () => `Two tokens share an id: ${ids}`);

  /** The phone's verdict on an effect, which must be the referee's too. */
  function judge(effect) {
    const verdict = checked(asked, effect);
    const { order } = effect.select ?? effect;
    if (verdict instanceof Refusal)
      must(sections.has(verdict.rule), () => `The rulebook lacks "${verdict.rule}": ${verdict.why}`);
    if (!order) return verdict;
    const refereed = window
      ? choicesOf(game, view).some((choice) => same(choice.order, order)) ||
        new Refusal("turn", "No such answer")
      : decide(
          game,
          state,
          seat,
          stored(order),
          withDice(0, () => "wait"),
        );
    const [mine, theirs] = [verdict, refereed].map((one) => (one instanceof Refusal ? one.why : "accepted"));
    must(
      mine === theirs,
      () => `${JSON.stringify(order)}: the phone says "${mine}", and the referee "${theirs}"`,
    );
    return verdict;
  }

  let selection = {};
  for (let taps = 0; selection && taps < 4; taps++) {
    const presented = present(presentation, asked, stored(selection));
    const { offers, preview, main } = presented;
    checkWords(presented, step.kind);
    must(main.does.order || window, () => `"${step.kind}" has nothing on its main button`);
    const parts = [...within({ offers, preview, main }, step.kind)];
    for (const [value, path] of parts) if (value instanceof Chance) meet(state, value, path);

    const buttons = parts
      .map(([value]) => value)
      .filter((value) => value?.does && !(value.does instanceof Refusal));
    const pressed = buttons.map(({ label, does }) => {
      const verdict = judge(does);
      must(
        !(verdict instanceof Refusal),
        () => `"${label}" was offered at "${step.kind}", but: ${verdict.why}`,
      );
      return verdict;
    });
    const near = ({ x, y }) =>
      clampToTable({ x: x + rng.between(-500, 500), y: y + rng.between(-500, 500) }, scene.size);
    const held = scene.tokens.filter(({ id }) => offers.selected?.includes(id));
    const anywhere = () => ({ x: rng.between(0, scene.size.w), y: rng.between(0, scene.size.h) });
    const ground = [
      anywhere(),
      anywhere(),
      anywhere(),
      ...held.slice(0, 1).flatMap(({ at }) => [near(at), near(at)]),
    ];
    const touched = [
      ...scene.tokens.map(({ id, at }) => offers.tap?.({ point: at, reach: 120, token: id })),
      ...ground.map((point) => offers.tap?.({ point, reach: 120 })),
      ...(offers.draggable ?? []).slice(0, 2).map((id) => offers.drag?.(id, rng.pick(ground), true)),
    ].flatMap((effect) => (effect ? [judge(effect)] : []));
    const next = [...pressed, ...touched].filter(({ select }) => select);
    selection = next.length > 0 ? rng.pick(next).select : undefined;
  }
}

/** Draws the scene for every type of fact in a game, as a spectator and as each seat would see it played out. */
function checkScenes({ game, presentation, isDue }, { blank, facts }) {
  const seen = [];
  let state = blank;
  for (const [nth, fact] of facts.entries()) {
    seen.push({ fact, before: state });
    state = apply(game, state, fact);
    if (!isDue(`scene after ${fact.type}`, 5)) continue;
    const seat = nth % (state.seats + 1) === state.seats ? null : nth % (state.seats + 1);
    const recent = seen.slice(-60).filter((one) => [undefined, seat].includes(one.fact.secretTo));
    const own = (whose) => (whose === seat ? state.own[whose] : undefined);
    const playing = recent.at(-1)?.fact === fact ? recent.at(-1) : undefined;
    const sight = sightOf(state, { seat, names: NAMES, own, recent, playing });
    const shown = [presentation.scene(sight), presentation.meanwhile?.(sight), presentation.tally?.(state)];
    checkWords(shown, `The scene after ${fact.type}`);
  }
  checkWords(presentation.outcome?.(sightOf(state, { names: NAMES })), "The outcome");
  const { guide } = presentation;
  for (const [seat, score] of game.scores(state.open, state.scenario).entries()) {
    checkWords(guide?.briefing(state.scenario, seat), "The briefing");
    const lines = guide?.score?.(state, seat, facts);
    if (lines) expect(sum(lines.map(({ points }) => points)), "The lines of a score").toBe(score);
  }
}

/**
 * What a player is shown agrees with the rules, on positions from bot games: all that is offered is accepted,
 * all that is refused has the referee's reason, and each chance is how often `decide` makes it happen.
 */
export function testPresentation(game, presentation, { samples, rulebook }) {
  const counts = new Map();
  test.each(samples)("$name: offers, refusals and odds are the rules' own", ({ name, seats, scenario }) => {
    const sections = sectionsOf(rulebook, scenario);
    const before = sum([...counts.values()]);
    /** Rare steps and chances are met as often as common ones. */
    const isDue = (key, most) => {
      const count = counts.set(key, (counts.get(key) ?? 0) + 1).get(key);
      return count <= most * DEPTH || Number.isInteger(Math.log2(count));
    };
    const meet = (state, chance, path) => isDue(path, 2) && checkChance(game, state, chance, path);
    for (let n = 0; n < DEPTH; n++) {
      const seed = `${name}/${n}`;
      const explorer = { game, presentation, sections, rng: new Rng(seed), meet, isDue };
      const watch = (state) => {
        const { step, seats: asked } = promptOf(game, state);
        if (isDue(step.kind, 6)) explore(explorer, state, explorer.rng.pick(asked));
      };
      checkScenes(explorer, botPlay(game, { scenario, seats, seed, bots: ["easy"], watch }));
    }
    expect(sum([...counts.values()])).toBeGreaterThan(before);
  });
}
