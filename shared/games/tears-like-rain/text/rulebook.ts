import { type Rulebook, type RuleSection, section } from "#shared/engine/rulebook.ts";

const setUp: readonly RuleSection[] = [
  section("story", "What this game is", "written", [
    "Soldiers fall on a Native American village in revenge for an attack on a wagon train. Whether the village had any part in that attack is left for you to decide. This is a massacre, and the author wants you to be troubled by it.",
    "Two to six play, and everyone plays both sides: in your go you must move soldiers, and then you move villagers. You score mostly for the villagers you bring to safety, so you will be tempted to hinder an escape that would score for someone else.",
  ]),
  section("set-up", "Setting up", "written", [
    "First comes the terrain, and then the villagers, in three groups. Everyone rolls a die for the order of play, highest first. Dice then decide which group are civilians, which warriors and which braves, so nobody knows that while placing them.",
    "Dice pick one long edge and one short edge. The soldiers start within an inch of those two. The other short edge is the escape edge.",
  ]),
  section("village", "The table and the village", "house", [
    "The table is 36″ by 24″. Each of the three groups has six villagers, of whom one rides. Against them come six soldiers with rifles and six with pistols, four of the twelve on horseback. A scenario may change any of this.",
    "Villagers start in the middle half of the table's length and width, since lining them up on the short edges would hand the game to the first player. A switch lets them start anywhere, as the author has it.",
    "The dice set the table up unless you choose to do it by hand, as the author has it. Then players take turns, and each may leave the rest of a stage to the dice. Terrain must leave horses room to start and a way out. A figure for which no room is left stays out of the game. Ties for the order of play are rolled again.",
  ]),
  section("terrain", "Terrain", "written", [
    "Trees and rocks are cover: they improve a villager's save, and horses cannot enter them. Hills block sight.",
  ]),
  section("bases", "Bases, measuring and sight", "ruling", [
    "A base is 1″ across. Bases never overlap, and ranges are measured between their edges. A figure may pass through friends but not through enemies.",
    "A figure is in cover when its centre is. Anyone may cross a hill. A hill blocks the line between two centres unless one of the two stands on it. Anyone can see past another figure, or past a tipi.",
  ]),
];

const go: readonly RuleSection[] = [
  section("go", "A go", "written", [
    "A turn is one go for each player. Figures belong to nobody: you may use those that someone else has just used.",
    ["Step", "What happens"],
    ["1", "Move d6 soldiers"],
    ["2", "They shoot"],
    ["3 to 5", "Rivals save for the villagers who were hit"],
    ["6", "Move d6 villagers"],
    ["7", "Score for those who escape"],
    ["8", "The warriors and braves you moved may attack"],
    ["9", "The soldiers who were hit save"],
  ]),
  section("soldiers-move", "Step 1: soldiers move", "written", [
    "Roll a die, and move that many soldiers, one at a time. Each goes d6″ on foot or 2d6″ on horseback, towards the nearest villager. You choose between villagers who are equally near.",
  ]),
  section("soldiers-shoot", "Step 2: soldiers shoot", "written", [
    "Every soldier you moved must shoot at the nearest villager in range and sight, and hits on 5 or 6. A pistol reaches 6″ and a rifle 12″. You choose between villagers who are equally near.",
  ]),
  section("saves", "Steps 3 and 4: saves", "written", [
    "For each hit, you pick another player to save for the villager. That player chooses the normal save or the easier wound save. A villager who fails either one dies.",
    ["Save", "In the open", "In cover", "If it passes"],
    ["Normal", "5 or more", "4 or more", "Unhurt"],
    ["Wound", "4 or more", "3 or more", "Wounded"],
  ]),
  section("wounds", "Step 5: the wounded", "written", [
    "The wounded lie where they fell. They cannot attack, or move without help. A second wound kills, with no save.",
  ]),
  section("soldier-rulings", "Reading steps 1 to 5", "ruling", [
    "A count on a die means that many different figures, or all there are. Pick a figure, and then roll its move. You may pick soldiers who can do no harm. With every soldier dead, skip these steps.",
    "A soldier uses his whole roll, by the shortest way, and stops at contact. The wounded count as villagers. If another soldier stands where he would stop, he takes the free spot nearest his quarry. A rider stops at the edge of any cover that hides his quarry.",
    "Nobody saves until every soldier has fired, so two hits may land on one villager. They are settled in order: if the first wounds, the second kills.",
    "The save is chosen before it is rolled. Your policy chooses for you, by the villager's type and cover, unless you answer a countdown at a live table.",
  ]),
  section("villagers-move", "Step 6: villagers move", "written", [
    "Roll a die, and move that many villagers, one at a time, in any direction.",
    ["Villager", "On foot", "Mounted", "Hits on", "Escape scores"],
    ["Civilian", "d6−1″", "d6−1″", "Never attacks", "3"],
    ["Warrior", "d6″", "2d6″", "6", "1"],
    ["Brave", "d6″", "2d6″", "5 or 6", "1"],
  ]),
  section("carrying", "Helping the wounded", "written", [
    "An unwounded villager who moves into contact with a wounded one may help it. From then on the two move together, as one figure, and 1″ slower. A villager helps only one at a time, cannot attack while helping, and may leave the wounded behind to move normally.",
  ]),
  section("escape", "Step 7: escape", "written", [
    "Whoever moves a villager off the escape edge scores: 3 for a civilian, 1 for a warrior or a brave. A helper and the wounded who leave together score double. Nobody comes back.",
  ]),
  section("villagers-attack", "Steps 8 and 9: villagers attack", "written", [
    "The warriors and braves you moved attack at up to 6″. A warrior hits on 6, a brave on 5 or 6. A soldier saves on 5 or 6, in cover or not. You score 1 for each who dies.",
  ]),
  section("villager-rulings", "Reading steps 6 to 9", "ruling", [
    "A villager moves up to its roll. Staying still counts as moving, and allows an attack. An attack is optional, on any soldier in range and sight. Two hits on one soldier still score for one death. His save holds no choice, so it rolls itself.",
    "Taking up the wounded ends a move. The pair stay linked for every player, and are separate targets. A wound or death of either parts them. A helper who means to go on alone says so before the roll, and may then attack. The doubling covers the whole group: a warrior who helps a civilian off scores 8.",
    "A wounded rider loses the horse, and so can be helped into cover.",
    "A villager is off when its centre reaches an open edge. The other edges are walls, and soldiers never leave.",
  ]),
];

const events: readonly RuleSection[] = [
  section("events", "Special events", "written", [
    "Once in each turn you may attempt an event. The attempt is spent even if the roll fails, and is lost if the turn ends first. A success takes effect at once. Players who attempt at the same moment roll off to see who goes first.",
    ["Event", "When", "Needs"],
    ["Desperate Strength", "Any time", "3 or more"],
    ["Braves Attack!", "Any time", "5 or 6"],
    ["Run for your lives!", "Any time", "6"],
    ["Yellow Hair's Ghost", "A rival's step 1", "4 or more"],
    ["Flank Maneuver", "Before a rival's step 1", "5 or 6"],
    ["Tears like rain", "Any time", "6"],
  ]),
  section("strength", "Desperate Strength", "written", [
    "A villager of your choice can help two of the wounded at once. Any number of villagers may gain this.",
  ]),
  section("braves", "Braves Attack!", "written", [
    "Move d6 braves and attack with them. Each soldier they kill scores 2. The go that you broke into then carries on.",
  ]),
  section("run", "Run for your lives!", "written", [
    "Roll one die. Every civilian may move that many inches, and you score for those who escape.",
  ]),
  section("ghost", "Yellow Hair's Ghost", "written", [
    "The rival whose go it is must move and shoot with 2d6 soldiers instead of d6.",
  ]),
  section("flank", "Flank Maneuver", "written", [
    "Place d6 soldiers within an inch of the escape edge. Take the dead first, and then those farthest from any villager. The rival whose go comes next rolls no count, and must move and shoot with these.",
  ]),
  section("rain", "Tears like rain", "written", [
    "A storm breaks over the village. Villagers may now escape by any edge, and score as usual.",
  ]),
  section("timing", "Reading the events", "ruling", [
    "“Any time” means when nothing is half done: a roll is carried out, a hit is saved and an event is finished before anyone breaks in. In your own go, attempt an event as you would give any order. In a rival's, arm a reaction beforehand, or answer a countdown at a live table. Whoever loses a roll-off may withdraw and keep the attempt.",
    "Desperate Strength lasts for good and needs an unwounded villager. Helping two still costs only 1″.",
    "In Braves Attack!, braves who are helping may move but not attack, escapes score as usual, and only its own kills are doubled. In Run for your lives!, civilians do not lose their usual inch, but a helper loses one, and leaves nobody behind.",
    "The Ghost and the Flank are both attempted before the soldiers are counted, and only one of them can succeed in a go. The Flank always uses the original escape edge. The rain lasts to the end, and has no effect on the soldiers.",
  ]),
];

const end: readonly RuleSection[] = [
  section("end", "The end", "written", [
    "The game ends as soon as no unwounded villager is left on the table. The highest score wins, and a tie is shared.",
  ]),
  section("guides", "Leading the way", "house", [
    "As written, only the last step of an escape scores, so it pays to hold villagers back from the next player. Here each escape scores a second time, for the player whose moves have brought that villager furthest towards safety. Moving it away counts against you, and a tie goes to whoever takes it off. A switch turns this off.",
  ]),
  section("reinforcements", "The soldiers keep coming", "house", [
    "Before each go, if fewer than six soldiers stand, one of the dead is replaced. He comes in by the soldiers' edges, as near to a villager as he can. The village cannot be held, only left. A setting changes the number, and 0 is as written.",
  ]),
  section("limits", "A game that drags on", "house", [
    "The game also ends at the close of a turn once 12 goes in a row have seen nobody removed or wounded, or once 60 goes have been played. A switch turns this off.",
  ]),
];

export const rulebook: Rulebook = {
  credit:
    "By Robert (“komradebob”), who built it on Politics by Other Means, a set of rules by Chris Engle. Retold here in our own words.",
  summary:
    "Soldiers attack a village. Everyone plays both sides, and scores for the villagers they bring to safety.",
  sections: [...setUp, ...go, ...events, ...end],
};
