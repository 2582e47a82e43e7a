import { type RuleSection, section } from "#shared/engine/rulebook.ts";

export const ACTIVATION_RULES: readonly RuleSection[] = [
  section("cards", "Card initiative", "written", [
    "Each player has a suit of ten cards: two each of 5 to 9. Two are dealt to you in secret, and the rest of every suit make one deck.",
    "When a card of your suit is flipped, either use it to give one man an action, or bank it in your hand.",
  ]),
  section("marker", "The last-moved marker", "written", [
    "Your marker goes on whichever of your men acted last. He cannot be the next of them to act.",
  ]),
  section("follow-ons", "Follow-ons", "written", [
    "After an action, roll two dice. At or under the card, another man acts. Each further roll is one harder. A man may act again in the same chain, but not twice running.",
  ]),
  section("interrupts", "Interrupts", "written", [
    "A rival may play a card from hand and roll two dice against it. At or under, your card is lost and the rival starts a chain, which may be interrupted in its turn.",
    "If the roll fails, the rival's card is lost, and your marked man may take your next action.",
  ]),
  section("chains", "The fine print of a chain", "ruling", [
    "Rivals get their chance just after you choose to use a flipped card, and again ahead of each follow-on roll. An action won by a follow-on roll, or by interrupting, is safe. They try in seat order from you, one card each, until one succeeds. A chain that is broken is over.",
    "When an interrupt fails, your marked man is free for one action, but you must still roll to follow on. You may stop a chain in place of any action.",
    "The marker lasts from card to card, and binds interrupters too. Your last man alive ignores it, but gets no follow-ons; and by using him so, you admit that the others are dead.",
    "You may give an order to a man whom only you know to be dead. The marker seems to move, but it still binds the last living man who acted.",
  ]),
  section("hands", "Hands and the deck", "house", [
    "A hand holds three cards at most, and with a full hand a flipped card must be used. Turn off “Limit hands” to play as written.",
    "When the deck runs out, the discards become the new one, or failing those the banked cards. A beaten player's suit is skipped.",
  ]),
  section("fate", "The fate deck", "written", [
    "The deck has a card for each man, and two wild cards that buy an action out of turn. A man acts when his card comes up.",
  ]),
  section("wild-cards", "Wild cards", "ruling", [
    "Whoever owns the man flipped after a wild card takes it. It is spent between two cards, on an action for any one of that player's men, and returns at the next shuffle.",
  ]),
  section("standing-orders", "Breaking in from afar", "house", [
    "At a live table, everyone who holds a card gets the same short countdown, whatever the card. There is none before a follow-on that needs 4 or less, or once you have said “Not again this card”. You can also give each held card a secret standing order, which plays it for you when its moment comes. That is the way to interrupt in a game played over days.",
    "A policy, which everyone can see, can say beforehand whether you use or bank a flipped card.",
  ]),
  section("written", "Written orders", "ruling", [
    "Everyone orders every man in secret. Then come all the tests, all the moves, all the fire and all the brawls. Fire is simultaneous, and a shot is lost if its target has moved out of sight or range.",
    "An order stands until it is changed, done or impossible, so a man sent a long way keeps going. A player whose men are all down is not asked.",
  ]),
];
