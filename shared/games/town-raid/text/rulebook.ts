import { type Rulebook, type RuleSection, section } from "#shared/engine/rulebook.ts";
import { signed } from "#shared/engine/words.ts";
import { ARMOUR, WEAPONS } from "../rules/combat/kit.ts";
import { BUILDING_POINTS } from "../rules/scoring.ts";

const core: RuleSection[] = [
  section("turns", "Turns and initiative", "house", [
    "Each side has its own deck of 52 cards and two Jokers. An ace is 1 and a king is 13.",
    "A turn starts with a cut, and the high card goes first. Spades beat hearts, then diamonds, then clubs. If both cards are the same, cut again.",
    "A turn ends with morale, recovery and fire damage, in that order. Then both decks are reshuffled.",
  ]),
  section("goes", "Goes and action points", "house", [
    "The sides take it in turns to draw a card, and have as many action points as it shows. A go lasts until they are spent or given up. Two goes make a round.",
    "A figure's first move in a go costs 1, his second 3 and his third 5. A switch makes every move cost 1. Anything else costs 1. An attack, a shot or a dispatch ends that figure's part in the go.",
  ]),
  section("jokers", "Jokers", "house", [
    "The first Joker from either deck ends the turn at once, and the action that it was drawn for never happens. In the cut, morale and recovery, a Joker goes back and another card is drawn.",
  ]),
  section("grid", "The grid", "written", [
    "A square is 3 inches across, and any length is rounded to the nearest whole square. To measure, count every square but the first. Diagonals count 1, 2, 1, 2, so four of them make 6.",
    "A square holds two figures of each side. A move is 3 squares in light armour, and 2 in any other.",
    "A figure's zone of control, in which he can strike, is his own square. A long weapon adds the four beside it. The author first allowed the diagonals too, and a switch does that.",
  ]),
  section("movement", "Moving, and zones of control", "ruling", [
    "A zone reaches over walls. A move ends as soon as it enters an enemy's zone. Leaving one is free. A figure in an enemy's zone is in close combat.",
    "The count of diagonals starts afresh with each move. A figure may pass through a full square, but not stop in it. The downed control nothing, but they take up room.",
  ]),
  section("terrain", "Terrain", "ruling", [
    "Buildings, even ruined ones, stop movement and sight. Walls and the barricade lie on the edges of squares, cost 1 more to cross, and stop cattle. No diagonal step may cut the corner of a building or a wall.",
    "Single trees and tracks change nothing.",
  ]),
  section("melee", "Melee", "house", [
    "A figure may attack a standing enemy in his own zone. He takes the better of two cards and adds his weapon. The enemy takes one card and adds armour and shield, and 1 more if the blow comes over a wall or from a man who has just climbed it.",
    "Whichever of them loses suffers by the margin. An attacker whom the enemy cannot reach is at worst pushed back.",
    ["Margin", "The loser"],
    ["0", "Nothing happens"],
    ["1 to 3", "Retreats one square"],
    ["4 to 6", "Is downed"],
    ["7 or more", "Is killed"],
  ]),
  section("retreats", "Retreats", "ruling", [
    "The loser steps one square straight back from the winner. If they stand together, he goes in the direction of the winner's last step. He may tumble over a wall. If that square is blocked or full he takes one on either side of it, and his owner's policy says which.",
    "Nobody retreats off the board. With nowhere to go he is downed, unless he was out of the winner's reach.",
  ]),
  section("bows", "Bows", "house", [
    "A bow shoots 6 squares along a clear line from centre to centre. The bowman draws one card. The target draws one in the open, two in soft cover and three in hard cover, and is downed if the bowman's is higher than them all.",
    "The target adds his armour and shield, as in melee. “Armour turns arrows” switches that off.",
    "A wall on the edge of the target's square is hard cover. Standing crops are soft cover, and so is a wall further off, unless it is the bowman's own. Nobody shoots from close combat, at the downed, or into a square where a friend is standing.",
  ]),
  section("dispatch", "Dispatching and protecting the downed", "written", [
    "A figure can finish off a downed enemy within his reach, but not while a standing enemy has him in his zone. A friend can free him by attacking that enemy first. If the friend is killed, downed or pushed back, the enemy still protects.",
  ]),
  section("dispatch-rulings", "Reading the dispatch", "ruling", [
    "It costs 1 point, needs no card, and never fails. The friend's attack must come in the same go.",
  ]),
  section("morale", "Morale", "house", [
    "At the end of each turn, a side that has had anyone killed draws a card for each point of Motivation and of its living leaders' ratings. The best must be higher than the number killed, or the side routs.",
  ]),
  section("recovery", "Recovery", "house", [
    "A downed figure can do nothing. After morale he draws a card: on black he stands up, and on red he dies.",
  ]),
  section("kit", "Weapons and armour", "house", [
    "A long weapon reaches the next square. A bow or a two-handed weapon leaves no hand for a shield. Leader (X) costs X points, and draws X more cards for morale. Everyone is on foot.",
    ["Kit", "Points", "Effect"],
    ...Object.values(WEAPONS).map(({ name, cost, attack }) => [name, `${cost}`, `${signed(attack)} attack`]),
    ["Shield", "1", "+1 defence"],
    ...Object.values(ARMOUR).map(({ name, cost, defence }) => [
      `${name} armour`,
      `${cost}`,
      `${signed(defence)} defence`,
    ]),
  ]),
];

const raid: RuleSection[] = [
  section("forces", "Forces", "written", [
    "A figure costs 1 point, and 1 more for each point of his side's Motivation, before his kit.",
    "The raiders have 80 points, one or two leaders and Motivation 1 to 3. No more than half may have bows, and none may ride.",
    "The militia have 40 points and at most one leader. Their Motivation is at most 2 with him and 1 without.",
  ]),
  section("deployment", "Deployment", "written", [
    "The militia have a barricade two squares long, somewhere in rows 1 to 9. They start in rows 1 to 6, one to a square, but two may man the barricade instead. Each raider is then given the column by which he will enter from the south.",
    "The sides take turns to place ten cattle, the militia first, two squares or more from the edges and from each other. When no such square is left, a cow may go next to another. The raiders have the initiative on turn 1.",
  ]),
  section("town", "The town", "house", [
    "The map is ours and not the author's. The game deploys for you, unless you switch to deploying by hand.",
  ]),
  section("entering", "Reading the forces and deployment", "ruling", [
    "The militia's Motivation is never less than 1. Cattle that touch at a corner are too close together.",
    "A waiting raider cannot be attacked, and can only move. Stepping on to the board costs a square. If the chief is still waiting after turn 2, he is put on the nearest empty square.",
  ]),
  section("cattle", "Cattle", "written", [
    "A cow defends with one card and never fights back. A margin of 4 kills it; otherwise it runs two squares away from its attacker. For 1 point, a figure in its square can drive it two squares in any direction.",
    "A cow that leaves by the south edge counts as killed by the raiders. By any other edge it is safe. Cattle cannot enter buildings or cross walls.",
    "A cow that runs or dies within a square of another sends that one a square straight away from it, which can set off more.",
  ]),
  section("crowding", "Crowding", "written", [
    "Each cow in a square takes one place from both sides. If that leaves a side with too many there, its owner picks one to retreat away from the cow.",
  ]),
  section("stampedes", "Reading the cattle rules", "ruling", [
    "A blocked cow swerves 45 degrees, to its right if it can, or else stops. At most two cows share a square. Any exit past the last row is southern, corners included.",
    "Startled cattle are checked after every step, nearest the cause first and then by row and column. Each cow runs only once for one action. Nobody drives from close combat. An arrow needs the same margin as a blow.",
    "Crowding is checked where a cow stops, and the owner's policy picks who leaves. A figure with nowhere to go is downed, and shoved to the nearest square with room.",
  ]),
  section("fire", "Fire", "written", [
    "Raiders with one-handed weapons carry torches. Touching a building and out of close combat, one may spend a point on a card: red lights a fire and uses up the torch. He may pay to try again. One of the militia puts a fire out in the same way, on black.",
    "At the end of a turn each fire does 1 damage, and 5 damage destroys a building.",
  ]),
  section("fire-rulings", "Reading the fire rules", "ruling", [
    "A corner is not touching. A raider has one torch, and a bowman none. A building can have several fires, and each try at dousing costs a point and tackles one. Damage is never repaired.",
  ]),
  section("endings", "The end", "written", [
    "The raid is over when either side's leader is killed, when either side routs, or after six turns. The higher score wins, however the fighting went.",
  ]),
  section("fight-on", "The militia fight on", "house", [
    "The militia start far ahead, so as written they gain by getting their captain killed early. Here neither his death nor their rout ends the raid before the end of turn 4: they play on, and it ends then. A switch restores the written rule.",
    "The raiders fight on without their chief in the same way, or a few bows could win the game by shooting him as he enters. That has a switch too.",
    "Militia who rout gain nothing by it. They stay where they are and have no more goes, and the raid runs its course. With that switch off, a rout counts as the captain's death does.",
  ]),
  section("garrison", "The price of numbers", "house", [
    "The militia win with many hands, long weapons and bows, which cost few points. So the raiders start with a score: 1 for each militiaman, or 2 for each after the sixth if that is more; 1 for each long weapon; and 2 for each bow. It is never more than 22, and the usual militia pay 8. A switch turns this off.",
  ]),
  section("scoring", "Scoring", "written", [
    "Each side scores 1 for every enemy killed. The raiders score 1 for each cow killed or run off to the south, and the militia 1 for each of the others.",
    "A ruin is worth 5 to the raiders, and a damaged building 1. One that still stands is worth 5 to the militia, or only 1 while it burns.",
  ]),
  section("scoring-rulings", "Reading the end and the score", "ruling", [
    "Of two raider leaders, only the one named as chief can end the raid by dying. However it ends, the fires do their damage one last time.",
    "The downed and the routed score nothing. A burning building counts as damaged. Equal scores share the win.",
    ["Each of the", "Raiders", "Militia"],
    ...Object.values(BUILDING_POINTS).map((row) => row.map(String)),
  ]),
  section("battle", "The plain battle", "house", [
    "Both sides have the same points, up to two leaders, and at most half with bows. They start within three rows of their own edges, and cut for the first turn. There are no cattle, torches or barricade, and a leader's death ends nothing.",
    "It ends with a rout, when a side is wiped out, or after the last turn. Each enemy killed scores 1, and a side that stays while the other routs scores 5 more.",
  ]),
];

export const rulebook: Rulebook = {
  credit:
    "The grid, the protection of the downed and the raid are from Dale's Wargames blog, written for John Lambshead's One-Hour Skirmish Wargames. Everything marked as a house rule is our own, in that style, and is not from that book.",
  summary:
    "Raiders fall on a farming town to burn its houses and take its cattle. The militia have half their strength, and can lose the fight yet win the game. Cards give the action points and settle every blow.",
  sections: [...core, ...raid],
};
