import { type Rulebook, type RuleSection, section } from "#shared/engine/rulebook.ts";
import { activationRules } from "#shared/mechanics/activation/rulebook.ts";
import { CONTROL_RULES } from "#shared/mechanics/control/rulebook.ts";

const FIGHTING: readonly RuleSection[] = [
  section("winning", "Winning", "house", [
    "A fight lasts a set number of rounds. In a round each man acts about once: it is two flipped cards for each posse, one pass through the fate deck, or one written phase.",
    "The last posse with a man alive wins at once. Otherwise most points wins, and then most men alive. Each enemy that you kill is worth 2 points, paid when his death becomes known.",
  ]),
  section("street", "Hold the street", "house", [
    "When a round ends, you score 1 point for each of your men standing out of doors within 4″ of the crossroads. A man who has ducked, gone prone or fallen holds nothing.",
    "You also score 1 for each saloon in which you have a man standing and nobody else has. With three posses the saloons score nothing, since there are too few to go round.",
    "A posse that is then 6 points ahead of every other has taken the town, and wins at once. Both numbers can be changed, or set to 0.",
  ]),
  section("payroll", "Carry off the payroll", "house", [
    "Picking up the strongbox is a simple task. Its carrier cannot run, and drops it if he goes down. Bring it within 3″ of your start to win at once. If time runs out first, whoever has it scores 5 points.",
  ]),
  section("posses", "Posses", "house", [
    "Each player buys 3 to 5 men in secret, from the same points. A Pro costs 12, an Average man 6 and a Novice 2. A rifle adds 3 and a shotgun 1. Add 1 for every 40 in the total of his eight ratings, to the nearest point. Without the control rules, he pays for the usual ratings of his grade.",
    "Whatever a rating has above the guide for his grade counts ten times, and so does Bravery above 90. A rating below the guide is paid for as its lowest. With three or four posses, dice say who starts where. Each has a switch.",
  ]),
  section("secrets", "Secrets", "ruling", [
    "Everyone sees where each man is, his name, his gun and its shots, and where he has been hit. Only his owner knows his grade, his ratings, his orders, his rolls, and how bad his wounds are. Rivals see what he does, and must guess why. When the fight ends, all is shown.",
  ]),
  section("actions", "Actions", "house", [
    "A man's phase is one action: walk, with a snap shot if he likes; run; aim; fire; brawl; duck; go prone; get up; a Dexterity task, such as reloading; or nothing.",
    "A man who has ducked or gone prone must get up before he moves. He may fire while prone, but not while ducking. With “Pistols start holstered”, a pistol must be drawn first.",
  ]),
  section("moving", "Moving", "house", [
    "An inch is two yards. A man walks 4″ or runs 8″ by the shortest way to where you send him. One wound in the leg takes a quarter off, and two take half. He may pass other figures, but not stop on them.",
    "Walls, wagons, fences and the like are in the way. A building is entered by its door, once that is open, or by climbing through a window. A saloon's doors are never shut.",
  ]),
  section("shooting", "Shooting", "house", [
    "A shot needs a clear line between the centres of two bases. Wagons and buildings block it, but it passes through a window or an open door. There is no facing.",
    "To hit, roll at or under your skill on a d100: Pro 60, Average 45, Novice 30. Add what the table gives for the range. Add 20 if he aimed at this target and has done nothing since. Take off 20 for a snap shot, 10 if the target ran or is lying, 10 for each light wound and 25 for each worse one. The chance is never under 1 or over 95.",
    ["Gun", "Shots", "Short", "Medium", "Long"],
    ["Pistol", "6", "4″: +15", "10″: 0", "16″: −20"],
    ["Rifle", "8", "4″: 0", "16″: +5", "36″: −10"],
    ["Shotgun", "2", "4″: +30", "8″: +5", "12″: −25"],
  ]),
  section("cover", "Cover", "house", [
    "Something covers a man if he is within half an inch of it and the shot crosses or grazes it. Fences, barrels, crates and troughs stop hits to the belly and legs. Wagons, corners and windows stop hits to the chest too.",
    "A man who ducks behind cover cannot be hurt from that side, but sees nobody new.",
  ]),
  section("wounds", "Wounds", "house", [
    "One die says where a shot hits, and a second, secret one says how badly. Without the control rules, a serious wound knocks a man prone and a mortal one kills him on the spot.",
    ["Die", "Where", "Light", "Serious", "Dead"],
    ["1", "Head", "1", "2", "3–6"],
    ["2", "Chest", "1", "2–4", "5–6"],
    ["3", "Belly", "1–2", "3–5", "6"],
    ["4", "Arm", "1–4", "5–6", "–"],
    ["5–6", "Leg", "1–4", "5–6", "–"],
  ]),
  section("brawls", "Brawls", "house", [
    "A man may walk or run up to an enemy and go for him. He must walk if he has the payroll, or if “Charges” is off. Each rolls a d100 in secret and adds his skill, less his wounds, and less 20 if he is not standing. A man who is down always loses. The loser is knocked prone and wounded: lightly on 1 to 4, or else seriously.",
  ]),
  section("bystanders", "Bystanders", "house", [
    "Townsfolk keep still and hope. You cannot order a man to shoot one, but he may do it anyway, and it costs you 3 points.",
  ]),
];

const OWN_TESTS: readonly RuleSection[] = [
  section("dexterity", "Dexterity", "house", [
    "Simple tasks: draw or pick up a gun, reload, open a door, lift the payroll. Difficult tasks: vault a fence, climb through a window, clear a jam. Failing, he may try again. The third try at a simple task, and the fifth at a difficult one, need no roll.",
  ]),
  section("recognition", "Recognition", "house", [
    "Test Reaction on entering a building with someone inside. Failing, he takes a snap shot at the nearest friend or bystander there. If there are only enemies, he takes them for friends and does nothing more.",
  ]),
  section("disaster", "Disaster", "house", [
    "The author leaves each disaster to the imagination. Ours are a jammed gun, a dropped gun, a trip that leaves him prone, and a fence that collapses under him.",
  ]),
];

const ACTIVATION_RULES = activationRules(
  { one: "man", many: "men" },
  {
    chains: [
      "By ignoring the marker with your last man, you admit that the others are dead.",
      "You may give an order to a man whom only you know to be dead. The marker seems to move, but it still binds the last living man who acted.",
    ],
    hands:
      "A hand holds three cards at most, and with a full hand a flipped card must be used. Turn off “Limit hands” to play as written.",
  },
);

export const rulebook: Rulebook = {
  credit:
    "Card initiative is from a blog post whose author is unknown; it starts from the fate deck of The Rules with No Name (Foundry). The control rules are Mike Blake's, from Mike Bell's ideas, in The Courier VIII/5 (1989). The town and its shooting are ours.",
  summary:
    "Two to four posses fight over a Western street. Cards decide who acts, rivals can break in, and your men do not always do as they are told.",
  sections: [...FIGHTING, ...ACTIVATION_RULES, ...CONTROL_RULES, ...OWN_TESTS],
};
