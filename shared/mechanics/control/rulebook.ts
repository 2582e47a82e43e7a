import { type RuleSection, section } from "#shared/engine/rulebook.ts";

/** A game adds its own "dexterity", "recognition" and "disaster". */
export const CONTROL_RULES: readonly RuleSection[] = [
  section("ratings", "Ratings", "written", [
    "A man passes a test by rolling at or under his rating on a d100. The table is only a guide: any rating may be from 1 to 99. Bravery owes nothing to grade: a man is Yellow at 10, Cautious at 40, Steady at 60, Brave at 70 and Fearless at 90.",
    ["Rating", "Novice", "Average", "Pro"],
    ["Firing", "10–30", "40–70", "80–99"],
    ["Panic", "10–50", "60–70", "80–99"],
    ["Reaction", "10–30", "40–70", "80–99"],
    ["Shock, light", "50", "70", "90"],
    ["Shock, serious", "10", "20", "40"],
    ["Simple task", "70", "80", "90"],
    ["Difficult task", "30", "40", "50"],
  ]),
  section("occasions", "When a man is tested", "written", [
    "An odd roll that fails a Firing test means that he does nothing. A roll of 100, on any test, is a disaster.",
    ["Test", "When"],
    ["Firing", "He is told to fire or aim"],
    ["Panic", "He is nearly hit, or a stranger or enemy is within ten yards"],
    ["Movement", "He is told to go towards the enemy"],
    ["Reaction", "He is surprised, and again each phase until he passes"],
    ["Shock", "He is hit. A dead man tests every phase until he falls"],
    ["Dexterity", "He tries something fiddly"],
    ["Recognition", "He cannot be sure who someone is"],
  ]),
  section("tests", "The order of tests", "ruling", [
    "A man's phase opens with any Shock, Reaction and Panic tests that he owes, in that order, and then his order's own. The first failure decides the phase. With cards, his phase is his activation.",
    "The article's tables of results are lost, so what a failure leads to is ours, in the rules below.",
  ]),
  section("firing", "Firing", "house", [
    "Test on an order to fire or aim, unless he obeyed one at the same target in his last phase.",
    ["Failed roll ends in", "He"],
    ["1, 3, 5, 7 or 9", "does nothing"],
    ["0", "blazes two snap shots at the nearest enemy"],
    ["2", "takes a snap shot now"],
    ["4", "keeps aiming"],
    ["6", "takes a snap shot at another enemy or a bystander"],
    ["8", "ducks, or goes prone in the open"],
  ]),
  section("panic", "Panic", "house", [
    "Test after a miss by 10 or less, a hit stopped by cover, or his first sight of an enemy or stranger within ten yards (5″). However many frights he has had, he tests once.",
    ["Failed", "In cover", "In the open"],
    ["Odd", "freezes", "drops prone"],
    ["Even", "ducks", "runs for cover, away from the threat"],
  ]),
  section("movement", "Movement", "house", [
    "Test Bravery for a move that ends nearer the closest enemy he has seen. With “Fear of the unseen”, every enemy counts.",
    ["Failed", "In cover", "In the open"],
    ["Odd", "stays", "halts"],
    ["Even", "stays", "runs for the nearest cover"],
  ]),
  section("reaction", "Reaction", "ruling", [
    "Test when he sees a new enemy, or is shot at by one he had not seen. Failing, he loses the phase and tests again. Enemies in view at the start are no surprise.",
  ]),
  section("shock", "Shock", "house", [
    "Test when hit, by how bad the wound is. Failing, he goes down, and tests each phase to rise and carry out his order. He lies five phases at most.",
    "A dead man tests as for a serious wound, when hit, in every phase, and at the end of any round in which he had none. He fights on while he passes, and once down he stays down. Rivals learn that he is dead only when he has lain too long, or his whole posse has fallen.",
  ]),
  section("limits", "Limits on surprise and dying", "house", [
    "A surprise costs a man five phases at most, and a dead man falls after his third. Turn off “Limit surprise and dying” to play as written.",
    "Three more switches undo our other limits: the five phases that a man lies, the one Firing test for each target, and the one Panic test for each man nearby. The scenario “As written” turns them all off.",
  ]),
];
