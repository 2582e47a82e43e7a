// Who fights: stats, weapons, profiles and sides.
import * as v from "valibot";
import { isRecord, listOf, oneOf, shortText, toggle, whole, worded } from "#shared/engine/scenario/fields.ts";
import { GRADE_NAMES } from "#shared/mechanics/control/ratings.ts";
import type { GlyphName } from "#shared/skirmish/looks.ts";
import { integer } from "#shared/skirmish/schemas.ts";
import { longText, nameField, onlyIf, records, reference } from "./fields.ts";
import { MOST } from "./limits.ts";

export const ICONS = {
  person: "Person",
  swordsman: "Swordsman",
  pikeman: "Pikeman",
  bowman: "Archer",
  bandit: "Bandit",
  runner: "Runner",
  elder: "Elder",
  bystander: "Civilian",
  robot: "Robot",
  rifle: "Musket",
  revolver: "Pistol",
  shotgun: "Scattergun",
  sword: "Sword",
  axe: "Axe",
  spear: "Spear",
  knife: "Knife",
  club: "Club",
  fist: "Fist",
  shield: "Shield",
  staff: "Staff",
  torch: "Torch",
  crown: "Crown",
  star: "Star",
  hat: "Hat",
  cross: "Cross",
  payroll: "Treasure",
  horse: "Horse",
  dog: "Hound",
  lion: "Lion",
  crocodile: "Crocodile",
  snake: "Snake",
  spider: "Spider",
  scorpion: "Scorpion",
} as const satisfies Partial<Record<GlyphName, string>>;

export const HIGHEST_STAT = 100;

export const stats = records(
  {
    name: nameField("Stat"),
    usual: whole(4, [0, HIGHEST_STAT], { title: "Usual value", help: "For a profile that gives none." }),
  },
  MOST.stats,
  { title: "Stats", item: "Stat", help: "The numbers that each profile has, for tests to use." },
);

const bands = records(
  {
    upTo: whole(12, [1, 100], { title: "Up to, in inches" }),
    modifier: whole(0, [-50, 50], { title: "Modifier" }),
  },
  MOST.bands,
  { title: "Range bands", item: "Band", help: "Shortest first. A weapon with none is only for melee." },
);

export const weapons = records(
  {
    name: nameField("Weapon"),
    bands,
    shots: whole(1, [1, 6], { title: "Shots", help: "Tests for each time that it fires." }),
    reload: whole(0, [0, 4], { title: "Actions to reload", help: "0, if it never needs reloading." }),
    holds: whole(1, [1, 30], { title: "Times it fires before reloading" }),
    ammunition: whole(0, [0, 30], {
      title: "Ammunition",
      help: "Times it can fire in a game. 0 is no limit.",
    }),
    melee: whole(0, [-50, 50], { title: "Melee modifier", help: "A figure fights with its best weapon." }),
    piercing: whole(0, [0, 50], { title: "Piercing", help: "Taken off a save." }),
    power: whole(0, [0, 50], {
      title: "Power",
      help: "Extra wounds on a track, or added to the table's roll.",
    }),
  },
  MOST.weapons,
  { title: "Weapons", item: "Weapon" },
  [{ name: "Rifle", bands: [{ upTo: 8 }, { upTo: 16, modifier: -1 }] }],
);

/** In a shared draft, `null` strikes a stat out. */
const statLine = v.pipe(
  v.custom<Record<string, number | null>>(isRecord, "must be a group of fields, in { }"),
  v.maxEntries(10 * MOST.stats, `can have at most ${MOST.stats} stats`),
  v.record(v.pipe(v.string(), v.maxLength(MOST.name)), v.nullable(integer(0, HIGHEST_STAT))),
  v.transform((line) =>
    Object.fromEntries(
      Object.entries(line).flatMap(([name, value]) => (value === null ? [] : [[name, value] as const])),
    ),
  ),
);

export const profiles = records(
  {
    name: nameField("Figure"),
    icon: oneOf("person", ICONS, { title: "Icon" }),
    cost: whole(10, [0, 1000], { title: "Cost" }),
    move: whole(6, [0, 36], { title: "Move", help: "In inches." }),
    wounds: whole(1, [1, MOST.wounds], { title: "Wounds", help: "It is out of the fight after this many." }),
    stats: v.optional(worded(statLine, { title: "Stats" }), {}),
    weapons: v.optional(
      worded(listOf(reference(["weapons"], { title: "Weapon" }), MOST.arms, "weapons"), { title: "Weapons" }),
      [],
    ),
    leader: toggle(false, { title: "Leader" }),
    grade: oneOf("average", GRADE_NAMES, { title: "Grade", help: "It sets the ratings for control tests." }),
    bravery: whole(60, [1, 99], {
      title: "Bravery",
      help: "The percentage chance that it advances when told.",
    }),
  },
  MOST.profiles,
  { title: "Profiles", item: "Profile" },
  [{ name: "Soldier", icon: "rifle", weapons: ["Rifle"] }],
);

const force = records(
  {
    profile: reference(["profiles"], { title: "Profile" }),
    count: whole(1, [0, MOST.figures], { title: "How many" }),
    most: whole(0, [0, MOST.figures], {
      title: "The most that may be bought",
      help: "With a budget. It is never fewer than the number above.",
    }),
  },
  MOST.lines,
  { title: "Force", item: "Line" },
);

const FIVE_SOLDIERS = [{ profile: "Soldier", count: 5 }];

export const sides = records(
  {
    name: nameField("Side"),
    runBy: oneOf("player", { player: "A player", game: "The game" }, { title: "Run by" }),
    team: shortText("", MOST.name, {
      title: "Team",
      help: "Sides with the same team name score and win together.",
    }),
    briefing: longText({ title: "Briefing", help: "Shown to this side at the start. It is no secret." }),
    zone: reference(["zones"], { title: "Starts in" }, "South edge"),
    force,
    budget: onlyIf(
      "runBy",
      ["player"],
      whole(0, [0, 10_000], {
        title: "Points budget",
        help: "Above 0, the player buys a force from these lines as the game begins.",
      }),
    ),
  },
  MOST.sides,
  { title: "Sides", item: "Side" },
  [
    { name: "South", zone: "South edge", force: FIVE_SOLDIERS },
    { name: "North", zone: "North edge", force: FIVE_SOLDIERS },
  ],
);
