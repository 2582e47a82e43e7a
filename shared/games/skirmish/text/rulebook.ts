// The rulebook of one ruleset. It holds only the sections that its choices need.
import { at } from "#shared/engine/lists.ts";
import { type Rulebook, type RuleSection, section } from "#shared/engine/rulebook.ts";
import { capitalised, commaSeparated, counted, listed } from "#shared/engine/words.ts";
import { activationRules, SECTIONS_OF, turnRules } from "#shared/mechanics/activation/rulebook.ts";
import { RATING_NAMES, RATINGS } from "#shared/mechanics/control/ratings.ts";
import { aimHelps } from "../rules/actions.ts";
import { ratingsOf } from "../rules/control.ts";
import { host } from "../rules/turns.ts";
import { LAPSES, ROLLS } from "../ruleset/combat.ts";
import { statOf } from "../ruleset/lookup.ts";
import { ACTIVATIONS, isReal, type Ruleset } from "../ruleset/schema.ts";
import {
  forceWords,
  inchWords,
  kindWords,
  objectiveSentence,
  paragraphsOf,
  testSentence,
  triggerSentence,
  weaponWords,
} from "./sentences.ts";

type Content = string | readonly string[] | false;

/** A section with nothing to say is left out. */
function own(id: string, title: string, ...content: Content[]): RuleSection[] {
  const said = content.filter((item) => item !== false);
  return said.length > 0 ? [section(id, title, undefined, said)] : [];
}

function forceRules(ruleset: Ruleset): RuleSection[] {
  const { sides, profiles, stats, weapons, deployByHand } = ruleset;
  const priced = sides.some(({ budget }) => budget > 0);
  const allies = (team: string): string[] =>
    sides.flatMap((side) => (team && side.team === team ? side.name : []));
  return [
    ...own(
      "forces",
      "The sides",
      ...sides.flatMap((side) => [
        `${side.name}, from ${side.zone}, starts with ${forceWords(side)}.${side.runBy === "game" ? " The game runs it, after the players in each turn." : ""}${allies(side.team).length > 1 ? ` ${listed(allies(side.team))} are one team.` : ""}`,
        ...paragraphsOf(side.briefing),
      ]),
      deployByHand && "Each player in turn places their figures within their zone.",
    ),
    ...own(
      "profiles",
      "Profiles",
      ["Profile", "Move", "Wounds", ...stats.map(({ name }) => name), "Weapons", ...(priced ? ["Cost"] : [])],
      ...profiles.map((profile) => [
        `${profile.name}${profile.leader ? " (leader)" : ""}`,
        inchWords(ruleset, profile.move),
        `${profile.wounds}`,
        ...stats.map(({ name }) => `${statOf(ruleset, profile, name)}`),
        profile.weapons.join(", ") || "None",
        ...(priced ? [`${profile.cost}`] : []),
      ]),
    ),
    ...own(
      "weapons",
      "Weapons",
      ...weapons.map((weapon) => `${weapon.name}. ${weaponWords(ruleset, weapon)}.`),
    ),
  ];
}

function actionRules(ruleset: Ruleset): RuleSection[] {
  const { space, tests, kinds, terrain, triggers, moveAndShoot, nerve } = ruleset;
  const onGrid = space.kind === "grid";
  const used = kinds.filter(
    ({ name }) =>
      terrain.some(({ kind }) => kind === name) || triggers.some((trigger) => trigger.do.to === name),
  );
  const any = (flag: "slows" | "hides" | "covers" | "harms"): boolean => used.some((kind) => kind[flag]);
  return [
    ...own(
      "actions",
      "Actions",
      `In one action a figure moves, shoots, attacks in melee, ${aimHelps(ruleset) ? "aims, " : ""}reloads or waits.${moveAndShoot ? " It may move and then shoot." : ""}`,
    ),
    ...own(
      "moving",
      "Moving",
      "A figure goes by the shortest way, as far as its move allows. It may pass through friends, and stops on meeting an enemy. It may walk away from one.",
      onGrid && "A square holds one figure. Diagonal steps cost 1, 2, 1, 2, and so does range.",
    ),
    ...own(
      "terrain",
      "Terrain",
      ...used.map((kind) => `${kind.name}: ${kindWords(kind)}.`),
      any("slows") &&
        (onGrid ? "Entering what slows ends a move." : "What slows takes twice as long to cross."),
      any("hides") && "A figure can see into or out of what hides, but not through it.",
      any("covers") &&
        "A figure has cover when it is in what gives it, or behind any that the shooter is not standing at.",
      any("harms") && "A move through what harms brings one hit.",
    ),
    ...own(
      "tests",
      "Tests",
      `A plus always helps whoever is tested. Near is within ${inchWords(ruleset, nerve.near)}. A figure is outnumbered when more enemies are near than friends, itself included. Long range is any band but the first. “Moved” and “aimed” mean in this action, or in its last.`,
    ),
    ...own(
      "shooting",
      "Shooting",
      "The target must be in range and in sight, and no enemy may be in contact with the shooter.",
      `For each shot: ${testSentence(tests.shoot)} A pass is a hit.`,
    ),
    ...own(
      "melee",
      "Melee",
      "A figure charges up to its move into contact, and fights with its best weapon.",
      `${testSentence(tests.fight)} ${tests.fight.pass === "opposed" ? "The loser is hit, and a tie hits nobody." : "Both figures test, and each pass is a hit."}`,
    ),
  ];
}

function harmRules({ harm, tests }: Ruleset): RuleSection[] {
  const byTable = harm.by === "table";
  const rows = harm.wounds.map(({ name, upTo, effect, stuns, slower, worse }, line) => {
    const last = line === harm.wounds.length - 1;
    const from = (harm.wounds[line - 1]?.upTo ?? 0) + 1;
    const effects = [
      { none: "no wound", wound: "a wound", out: "out of the fight" }[effect],
      effect !== "out" && stuns && "loses its next action",
      effect === "wound" && slower > 0 && `${slower}″ off its move`,
      effect === "wound" && worse > 0 && `${worse} off its tests`,
    ];
    const roll = from === upTo ? `${from}` : `${from}–${upTo}`;
    return [
      last ? `${byTable ? from : line + 1}+` : byTable ? roll : `${line + 1}`,
      name,
      capitalised(commaSeparated(...effects)),
    ];
  });
  return own(
    "harm",
    "Harm",
    harm.saves && `A figure that is hit tries to save. ${testSentence(tests.save)}`,
    byTable
      ? `For each hit${harm.saves ? " that is not saved" : ""}, read a ${harm.die} on this table, adding the weapon's power.`
      : `Each hit${harm.saves ? " that is not saved" : ""} is the next wound on this track, and one more for each point of the weapon's power.`,
    "A figure is out of the fight once it has as many wounds as its profile gives.",
    [byTable ? "Roll" : "Wound", "Name", "Effect"],
    ...rows,
  );
}

const FAILURES = { pinned: "loses its action", retreats: "falls back a full move", flees: "flees the table" };

function controlRules(ruleset: Ruleset): RuleSection[] {
  const { nerve, profiles } = ruleset;
  if (!nerve.control) return [];
  const table = (test: "firing" | "panic" | "movement"): string[][] =>
    Object.entries(nerve[test]).map(([roll, lapse]) => [
      capitalised(test),
      ROLLS[roll as keyof typeof ROLLS],
      LAPSES[lapse],
    ]);
  const shown = RATINGS.filter((rating) => rating !== "difficult");
  const ratings = [
    ["Profile", ...shown.map((rating) => RATING_NAMES[rating])],
    ...profiles.map((profile) => [profile.name, ...shown.map((rating) => `${ratingsOf(profile)[rating]}`)]),
  ];
  return [
    ...own(
      "control",
      "Control tests",
      "These follow Mike Blake's control rules. A figure passes by rolling its rating or under on a d100, which only its owner sees. The first test that it fails decides its action, and a roll of 100 is a disaster.",
      "It tests Reaction when surprised, until it passes; Panic after a near miss or a fright; Bravery to move towards the enemy; Firing to shoot at a new target; Dexterity for a task such as reloading; and Shock when wounded, going down if it fails.",
      ["Failed test", "Roll", "Result"],
      ...table("firing"),
      ...table("panic"),
      ...table("movement"),
    ),
    ...(isReal(ruleset) ? [] : own("ratings", "Ratings", ...ratings)),
  ];
}

function moraleRules({ nerve, tests }: Ruleset): RuleSection[] {
  return own(
    "morale",
    "Morale",
    nerve.morale === "figure" &&
      `A figure is shaken when it is wounded, or a friend falls near it. It tests before its next action or at the end of the turn, and if it fails it ${FAILURES[nerve.failure]}.`,
    nerve.morale === "side" &&
      `A side that has lost ${nerve.breaksAt}% of its figures tests at the end of each turn, through its leader or else its dearest figure. If it fails, it flees the table.`,
    nerve.morale !== "none" && testSentence(tests.morale),
  );
}

function goalRules({ objectives, triggers, tests }: Ruleset): RuleSection[] {
  const has = (kind: string): boolean => objectives.some(({ type }) => type === kind);
  return [
    ...own(
      "objectives",
      "Objectives",
      ...objectives.map((objective) => `${objective.name}. ${objectiveSentence(objective, objective.name)}`),
      has("carry") &&
        "A figure picks a thing up by ending an action in contact with it. It carries one at a time, and drops it if it leaves the fight.",
      has("escort") && "Whoever is escorted moves only with a friend near, and leaves the table on arriving.",
      has("destroy") &&
        `To damage a thing, a figure charges into contact with it. ${testSentence(tests.wreck)}`,
    ),
    ...own("triggers", "Triggers", ...triggers.map(triggerSentence)),
  ];
}

function turnSections(ruleset: Ruleset): RuleSection[] {
  const { activation, limitHands, handLimit, cardsEach } = ruleset;
  const limit = limitHands
    ? `A hand holds ${handLimit} cards at most, and with a full hand a flipped card must be used.`
    : "A hand may hold any number of cards.";
  const hands = `${limit} A turn is ${counted(cardsEach, "card")} for each player.`;
  const all = activationRules(host.noun, { hands });
  const sections = [
    ...turnRules(host.noun, ruleset),
    ...SECTIONS_OF[activation].map((id) =>
      at(
        all,
        all.findIndex((one) => one.id === id),
      ),
    ),
  ];
  return sections.map((one) => ({ ...one, standing: undefined }));
}

const REAL_RULES = [
  ...own("forces", "Characters", "Each player names their characters. Only their owner sees their ratings."),
  ...own(
    "actions",
    "An action",
    "Say who acts, and what they try to do. The app says whether they obey. Then move and roll on the table, by your own rules.",
  ),
  ...own(
    "reports",
    "Hits and frights",
    "When a character is hit, nearly hit or surprised, whoever is deciding tells the app, under “Report”.",
  ),
];

export function rulebookOf(ruleset: Ruleset): Rulebook {
  const { credits, turns, activation } = ruleset;
  const real = isReal(ruleset);
  const winning = real
    ? `Play until one player has characters left, for ${counted(turns, "turn")} at most, or until all agree to end. The score is the characters that each has left.`
    : `The game ends after ${counted(turns, "turn")}, or when only one team is left. Most points win, but a team that was wiped out cannot. A team that the game runs wins a tie.`;
  return {
    summary: `${real ? "A real table" : counted(ruleset.sides.length, "side")}. ${ACTIVATIONS[activation]}.`,
    credit: credits,
    sections: [
      ...own("winning", "Winning", winning),
      ...(real ? REAL_RULES : [...goalRules(ruleset), ...forceRules(ruleset)]),
      ...turnSections(ruleset),
      ...(real ? [] : [...actionRules(ruleset), ...harmRules(ruleset), ...moraleRules(ruleset)]),
      ...controlRules(ruleset),
    ],
  };
}
