import { type RuleSection, section } from "#shared/engine/rulebook.ts";

import type { ActivationScenario, Noun } from "./types.ts";

/** The ids of the sections that each system needs. */
export const SECTIONS_OF: Readonly<Record<ActivationScenario["activation"], readonly string[]>> = {
  cards: ["cards", "marker", "follow-ons", "interrupts", "chains", "hands", "standing-orders"],
  fate: ["fate", "wild-cards", "standing-orders"],
  written: ["written"],
  sides: [],
  figures: [],
  points: [],
};

/** The one section of a system in which seats simply take turns. */
export function turnRules({ one, many }: Noun, scenario: ActivationScenario): RuleSection[] {
  const { activation, diceForFirst, cardsEach } = scenario;
  const chance = activation === "points" ? "The highest cut goes" : "Chance picks who goes";
  const first = diceForFirst ? `${chance} first in each turn.` : "The first seat goes first in each turn.";
  const rules: Partial<Record<typeof activation, [title: string, ...paragraphs: string[]]>> = {
    sides: ["Side by side", `In its go, a side gives each of its ${many} one action, in any order.`],
    figures: [
      "Figure by figure",
      `The sides take it in turn to give one ${one} an action, until every ${one} has had one. A side may pass for the rest of the turn.`,
    ],
    points: [
      "Action-point cards",
      `Each side has a pack with two Jokers. A go begins with a card, whose rank is its points: ace 1, king 13. A Joker ends the turn, and so does every side's having had ${cardsEach} cards.`,
      `A ${one}'s first action in a go costs 1 point, its second 3 and its third 5. It may act again only if it has done nothing but move.`,
    ],
  };
  const [title, ...paragraphs] = rules[activation] ?? [];
  return title ? [section("turns", title, "house", [...paragraphs, first])] : [];
}

interface Particulars {
  /** More fine print for a chain. */
  chains?: readonly string[];
  /** How many cards a hand may hold. */
  hands: string;
}

/** The sections of card initiative, the fate deck and written orders. */
export const activationRules = ({ one, many }: Noun, { chains = [], hands }: Particulars): RuleSection[] => [
  section("cards", "Card initiative", "written", [
    "Each player has a suit of ten cards: two each of 5 to 9. Two are dealt to you in secret, and the rest of every suit make one deck.",
    `When a card of your suit is flipped, either use it to give one ${one} an action, or bank it in your hand.`,
  ]),
  section("marker", "The last-moved marker", "written", [
    `Your marker goes on whichever of your ${many} acted last. That ${one} cannot be the next of them to act.`,
  ]),
  section("follow-ons", "Follow-ons", "written", [
    `After an action, roll two dice. At or under the card, another ${one} acts. Each further roll is one harder. A ${one} may act again in the same chain, but not twice running.`,
  ]),
  section("interrupts", "Interrupts", "written", [
    "A rival may play a card from hand and roll two dice against it. At or under, your card is lost and the rival starts a chain, which may be interrupted in its turn.",
    `If the roll fails, the rival's card is lost, and your marked ${one} may take your next action.`,
  ]),
  section("chains", "The fine print of a chain", "ruling", [
    "Rivals get their chance just after you choose to use a flipped card, and again ahead of each follow-on roll. An action won by a follow-on roll, or by interrupting, is safe. They try in seat order from you, one card each, until one succeeds. A chain that is broken is over.",
    `When an interrupt fails, your marked ${one} is free for one action, but you must still roll to follow on. You may stop a chain in place of any action.`,
    `The marker lasts from card to card, and binds interrupters too. Your last ${one} alive ignores it, but gets no follow-ons.`,
    ...chains,
  ]),
  section("hands", "Hands and the deck", "house", [
    hands,
    "When the deck runs out, the discards become the new one, or failing those the banked cards. A beaten player's suit is skipped.",
  ]),
  section("fate", "The fate deck", "written", [
    `The deck has a card for each ${one}, and two wild cards that buy an action out of turn. Whoever's card comes up, acts.`,
  ]),
  section("wild-cards", "Wild cards", "ruling", [
    `Whoever owns the ${one} flipped after a wild card takes it. It is spent between two cards, on an action for any one of that player's ${many}, and returns at the next shuffle.`,
  ]),
  section("standing-orders", "Breaking in from afar", "house", [
    "At a live table, everyone who holds a card gets the same short countdown, whatever the card. There is none before a follow-on that needs 4 or less, or once you have said “Not again this card”. You can also give each held card a secret standing order, which plays it for you when its moment comes. That is the way to interrupt in a game played over days.",
    "A policy, which everyone can see, can say beforehand whether you use or bank a flipped card.",
  ]),
  section("written", "Written orders", "ruling", [
    `Everyone orders every ${one} in secret. Then come all the tests, all the moves, all the fire and all the brawls. Fire is simultaneous, and a shot is lost if its target has moved out of sight or range.`,
    `An order stands until it is changed, done or impossible, so a ${one} sent a long way keeps going. A player whose ${many} are all down is not asked.`,
  ]),
];
