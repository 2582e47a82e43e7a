// A second game on the activation systems. It says what a child can do, and nothing about taking turns.
import * as v from "valibot";
import { at, patch } from "#shared/engine/lists.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import { section } from "#shared/engine/rulebook.ts";
import { leaders, seatsOf } from "#shared/engine/types.ts";
import { activationOf } from "#shared/mechanics/activation/activation.ts";
import { activationRules } from "#shared/mechanics/activation/rulebook.ts";
import {
  activationField,
  handFields,
  orderSchemaOf,
  unitSchema,
} from "#shared/mechanics/activation/schemas.ts";
import { activationPresentation } from "#shared/mechanics/activation/screen/presentation.ts";
import {
  BLANK_HAND,
  blankActivation,
  evolveActivation,
  evolveHand,
  guessHand,
  retire,
  seatsLeft,
  withdraw,
} from "#shared/mechanics/activation/state.ts";
import { colourOf } from "#shared/skirmish/looks.ts";

const SIZE = { w: 1000, h: 1400 };
const TEAM = 3;
const ROUNDS = 6;
const HITS_TO_GO_HOME = 2;
const WAIT = { type: "wait" };

const isOut = ({ hits }) => hits >= HITS_TO_GO_HOME;
const playing = ({ children }) => children.filter((child) => !isOut(child));
const scores = (open) =>
  seatsOf(open.children.length / TEAM).map(
    (team) => playing(open).filter(({ seat }) => seat === team).length,
  );

function finish(play) {
  play.finish({ winners: leaders(scores(play.open)), scores: scores(play.open), ending: "tea" });
}

const host = {
  noun: { one: "child", many: "children" },
  units: (open) => open.children,
  isOut,
  refusal({ open }, child, { type, target }) {
    const fair =
      type === "wait" || playing(open).some(({ id, seat }) => id === target && seat !== child.seat);
    return fair ? undefined : new Refusal("actions", "Throw at a rival who is still playing.");
  },
  options: ({ open, seat }, children) =>
    children.flatMap(({ id: who }) => [
      ...playing(open)
        .filter((other) => other.seat !== seat)
        .map(({ id }) => ({ who, action: { type: "throw", target: id } })),
      { who, action: WAIT },
    ]),
  describe: ({ open }, _child, { type, target }) =>
    type === "wait" ? "wait" : `throw at ${at(open.children, target).name}`,
  perform(play, children) {
    const targets = children.flatMap(({ id, seat }) => {
      const target = play.own(seat).orders[id]?.target;
      return target !== undefined && play.test({ check: "throw", subject: id, needs: { atLeast: 4 } }).passed
        ? [target]
        : [];
    });
    for (const target of targets) {
      play.emit({ type: "hit", target });
      if (play.open.children[target].hits === HITS_TO_GO_HOME) withdraw(play, target);
    }
    for (const seat of seatsLeft(play.open)) if (scores(play.open)[seat] === 0) retire(play, seat);
    if (seatsLeft(play.open).length < 2) finish(play);
  },
  endRound(play) {
    if (play.open.round === ROUNDS) finish(play);
    return play.open.round < ROUNDS;
  },
  hasAShot: () => true,
};

const turns = activationOf(host);

const action = v.variant("type", [
  v.strictObject({ type: v.literal("wait") }),
  v.strictObject({ type: v.literal("throw"), target: unitSchema }),
]);

const imagine = (view, rng) => ({
  own: seatsOf(view.seats).map((seat) => (seat === view.seat ? view.own : guessHand(view, seat, rng))),
  hidden: null,
});

export const snowballs = {
  id: "snowballs",
  name: "Snowballs",
  version: 1,
  seats: { min: 2, max: 4, usual: 2 },
  scenario: v.strictObject({ activation: activationField, ...handFields }),
  presets: [{ id: "usual", name: "Snowballs", blurb: "Two hits, and home you go.", scenario: {} }],
  problems: () => [],
  map: { size: () => SIZE, snap: 10, kinds: {}, pieces: () => [] },
  order: orderSchemaOf(action, TEAM),
  reactions: turns.reactions,
  secrets: { own: BLANK_HAND, hidden: null, evolveOwn: evolveHand, evolveHidden: () => null, imagine },
  blank: (_scenario, seats) => ({
    ...blankActivation(seats),
    children: seatsOf(seats * TEAM).map((id) => ({
      id,
      seat: Math.floor(id / TEAM),
      name: `Child ${id + 1}`,
      hits: 0,
    })),
  }),
  firstStep: { kind: "begin" },
  steps: {
    ...turns.steps,
    begin: {
      run(play) {
        play.emit({ type: "round", round: 1 });
        turns.start(play);
      },
    },
  },
  evolve(open, event) {
    if (event.type !== "hit") return evolveActivation(open, event);
    return {
      ...open,
      children: patch(open.children, event.target, { hits: open.children[event.target].hits + 1 }),
    };
  },
  scores,
  advise: turns.advise,
  narrate: (event, scene) =>
    event.type === "hit"
      ? { text: `${scene.open.children[event.target].name} is hit.`, rule: "actions" }
      : turns.narrate(event, scene),
  checks: { ...turns.checks, throw: { text: "Throw", rule: "actions" } },
  endings: { tea: "Time for tea" },
  measures: { events: {}, fell: () => undefined, habit: () => undefined, prospects: () => 0.5 },
};

export const rulebook = {
  sections: [
    section("actions", "Actions", "house", [
      "A child throws, and hits on a 4 or more. After two hits she goes home.",
    ]),
    section("winning", "Winning", "house", ["After six rounds, the team with most children left wins."]),
    ...activationRules(host.noun, { hands: "A hand holds three cards." }),
  ],
};

export const presentation = {
  ...activationPresentation(host, {
    idle: WAIT,
    label: ({ type }) => type,
    plain: () => [WAIT],
    meanings: (_view, _draft, { token }) => (token ? [{ type: "throw", target: Number(token) }] : []),
    preview: (_asked, _child, { type }) => ({ label: type }),
  }),
  scene: ({ open }) => ({
    size: SIZE,
    terrain: [],
    tokens: playing(open).map(({ id, seat, name }) => ({
      id: `${id}`,
      label: name,
      at: { x: 200 + 300 * (id % TEAM), y: 200 + 300 * seat },
      look: { colour: colourOf(seat), glyph: "person" },
    })),
  }),
};
