import { type Rulebook, type RuleSection, section } from "#shared/engine/rulebook.ts";

const TABLE: readonly RuleSection[] = [
  section("table", "The table", "house", [
    "The runner starts at the middle of the south edge, barefoot and empty-handed. He wins by reaching the bank beyond the river. He loses on his fourth wound, or when night falls at the end of move 40.",
    "The table is 120 by 36 inches and the river 6 wide. A map number decides where the forest, maize, rocks, huts, well, pool, trees, rock faces and gullies lie. The straight way to the river is kept free of cover, but two ravines lie across it. Each is a long gully, 2 inches wide.",
    "Rock faces, gullies and wells stop anyone on foot. A hut can be entered from any side, but not run through. Waterside is the inch of ground beside a river or pool. Adjacent means within an inch.",
  ]),
  section("turn-sequence", "The turn", "written", [
    "The runner throws three dice. The first adds inches to his move. A 6 on the second turns an event card when the move ends. A 1 on the third brings a pursuer to the entry point when the move ends.",
    "He moves as much or as little as he likes. Then every pursuer moves, one at a time.",
  ]),
  section("certain-entry", "The hunt is certain", "house", [
    "One pursuer enters at the end of move 2 whatever the die shows. Without him, simply running wins. No more than eight ever enter, and each acts in the turn that he arrives. A die arms him: a spear on 1 to 3, or else a sword. The certain entry can be switched off.",
    "The hunt moves up. With each later move the entry point comes 4 inches nearer to the river, until it is a foot short. A switch keeps it at the edge, as written.",
  ]),
  section("sight", "Sight", "house", [
    "Everyone sees all round and at any distance. Sight reaches 2 inches into or out of forest and maize, and never through them. Huts and rock faces block it. A man in a hut is seen only from inside it, or from within an inch.",
    "A pursuer watches the whole of the runner's move, and marks the last place where he saw him. He looks about him all through his own move too.",
  ]),
];

const RUNNER: readonly RuleSection[] = [
  section("gaits", "The runner's gaits", "written", [
    "Each wound costs him a point, as does each shield, unslung gourd or armful of rocks that he carries.",
    "He always leaves tracks at the waterside. With two wounds he leaves them everywhere, at any gait. Otherwise he leaves none on a roof or in the water.",
    ["Gait", "Inches", "Tracks"],
    ["Run, barefoot", "6 + die", "Everywhere"],
    ["Run, in sandals", "8 + die", "Except on rocks and in huts"],
    ["Careful walk in the open", "4 + die", "None"],
    ["Careful walk in maize", "The die", "None"],
    ["Careful walk in forest", "3", "None"],
    ["Silent creep", "2", "None"],
    ["Slow swim", "5", "None"],
    ["Fast swim", "6 + die", "None, but heard within 4 inches"],
  ]),
  section("points", "Movement points", "ruling", [
    "A point is an inch. The runner keeps to one gait in a move, and pays for his tasks from it. If he does not move, he has the points of a run. A task that he cannot pay for carries over, so long as he stays put.",
    "A careful walk is held to the slowest ground that it enters. Entering or leaving the water ends a move. A fast swim takes a fumble test, and one who fails it gets no further than a slow swim would.",
  ]),
  section("tasks", "Tasks", "written", [
    "Every pursuer carries sandals, a spear or sword, a knife, a shield, a cloth and a slung gourd. Searching a hut finds an unslung gourd on a 3, sandals on a 4, and a knife on a 5 or 6.",
    ["Task", "Points"],
    ["Hide, in forest, maize, rocks or at the waterside", "2"],
    ["Refresh at a pool, river or well, or from a gourd", "3"],
    ["Strip a body, for each item", "2"],
    ["Put on sandals", "2"],
    ["Bind a wound with a cloth", "4"],
    ["Make a club, in forest", "6"],
    ["Pick up rocks, on rocky ground", "3"],
    ["Search a hut", "6"],
    ["Conceal a body", "6"],
  ]),
  section("belongings", "Belongings", "ruling", [
    "Binding uses up the cloth, and does nothing for poison. A refreshed man is rid of his stitch, his thirst and his exhaustion. No hut is searched twice. A club, a staff and a sword are long weapons. A spearhead, or the blade of a lost spear, fights as a knife. Other small blades only cut.",
    "Dropping a thing is free, picking one up costs 2 points, and refilling a gourd 1. He cannot pick up or make a thirteenth thing.",
  ]),
  section("stocked-huts", "No hut is bare", "house", [
    "Whatever the die finds, every hut also holds a cloth, and in the long chase broken sandals too. A switch turns this off.",
  ]),
  section("hiding", "Hiding", "ruling", [
    "Only a man whom nobody can see may hide. He stays hidden until he moves, throws or attacks. Each pursuer tests for him once a move at most.",
  ]),
  section("concealment", "Finding a hidden man", "written", [
    "A pursuer who creeps within 2 inches of him, or stops to search that close, makes a concealment test. Two dice find him on 8 or less. Add 2 in forest and 3 at the waterside. Take off 1 for each of his wounds, and 3 if the pursuer has stopped to search.",
  ]),
  section("heights", "Climbing and jumping", "written", [
    "A climb up or down costs 3 points. A jump costs a point an inch, up to 3 inches. Both take a fumble test.",
  ]),
  section("perches", "Trees, roofs and gullies", "house", [
    "Trees, rock faces and roofs are 2 inches high, and a man on one cannot be fought until he is followed up. A gully is jumped, or climbed through for 3 points more than its width. Pursuers go round gullies.",
    "A man who fumbles a jump down still lands. One who fumbles a climb, or a jump across, stays where he was.",
  ]),
];

const PURSUERS: readonly RuleSection[] = [
  section("pursuers", "How the pursuers think", "ruling", [
    "They know nothing but what their eyes, their ears and the tracks have told them. Those who see the runner move first, nearest first. The rest follow by how near they are to where he was last seen.",
    "One who sees him runs at him. One who has just been alerted runs to the spot. On tracks he trots, or runs on a decision of 5 or more. Otherwise he makes for his last-seen marker, or for where he lost the tracks, at the pace that the table gives.",
    "A decision is one die, less 1 for each of his wounds, plus 1 for each other pursuer in his sight. With nothing to go on he keeps his heading, swung by a die: 45° or 20° left, straight on, straight on, 20° or 45° right. He turns aside at the river and the table's edge.",
    ["Decision", "He will"],
    ["1 or less", "Stop and search"],
    ["2 or 3", "Creep"],
    ["4", "Walk"],
    ["5 or more", "Run"],
  ]),
  section("paces", "The pursuers' paces", "written", [
    "Each wound costs a pursuer 2 points.",
    ["Pace", "Inches", "Tracks"],
    ["Run", "8 + die", "Loses them on 1 to 4"],
    ["Trot", "6 + die", "Loses them on 1 or 2"],
    ["Walk", "4 + die", "Keeps them. If they are lost, the die regains them on 4 to 6 instead"],
    ["Silent creep", "2", "Always regains them"],
    ["Stop and search", "0", "Two tries to find tracks or a body, on 2 to 6"],
  ]),
  section("tracking", "Tracking", "ruling", [
    "Tracks last all game, and where two meet the newer is followed. A pursuer notices those within an inch as he starts his move, or as he walks or creeps by. A search reaches 2 inches.",
    "He tests to keep the trail once in a move. If he fails, he loses it halfway and carries straight on. Pursuers swim as the runner does.",
  ]),
  section("shouts", "Shouts", "written", [
    "A pursuer who sees the runner may direct any other who is in his sight, within 2 feet, and cannot. He shouts on 3 to 6, and each shout costs him 2 points.",
    "For one move the listener acts as if he saw the runner, and may pass the shout on. After that he heads for the marker.",
  ]),
  section("alarms", "Late shouts, and bodies", "ruling", [
    "A listener who has had his move already acts on the shout in his next. A shout that fails its roll costs nothing, and is not tried again on that man in the move.",
    "A pursuer who sees a body is alerted as if by a shout, so it pays to conceal one.",
  ]),
  section("two-players", "Two players", "house", [
    "The second player chooses each pursuer's pace and where he heads, and is shown only what the pursuers see. The runner's position, tracks, belongings and dice stay secret, as do concealment tests that fail.",
    "A pursuer who catches sight of the runner, or of tracks, goes after them with the rest of his move. Whether he throws his spear is still the die's choice.",
  ]),
];

const FIGHTING: readonly RuleSection[] = [
  section("throwing", "Throwing", "written", [
    "The runner can throw anything that he carries up to 3 inches. Standing, it costs 2 points and wounds on a 4 or more. Once he has moved it costs 1, and wounds if he passes a fumble test. In a fight, such a throw takes the place of his dice.",
    "A pursuer with a spear, within 3 inches, throws it on a 5 or 6 and draws his knife, for 3 points.",
    ["A standing throw", "Modifier"],
    ["Target running or in cover", "−2"],
    ["Each of the thrower's wounds", "−1"],
    ["Thrower exhausted or dehydrated", "−2"],
    ["Each of the target's wounds", "+1"],
    ["Target face-on with a shield", "−1"],
    ["Thrower hidden", "+2"],
    ["Target an animal", "−1"],
  ]),
  section("fighting", "Hand to hand", "written", [
    "Adjacent enemies fight three rounds in a move, each throwing two dice. The loser may be driven back, or wounded as well, and the winner may follow up. One who has no room to step back is wounded. A fourth wound fells a man.",
    ["In a fight", "Modifier"],
    ["Knife or sharp stone", "+1"],
    ["Shield", "+2"],
    ["Long weapon", "+2"],
    ["Each wound", "−2"],
    ["Each assailant", "−1"],
    ["Exhausted, dehydrated or a stitch", "−3"],
    ["Attacking from hiding or a silent creep", "+4"],
    ["Attacking from behind", "+2"],
    ["Attacking a man who is creeping", "−3"],
  ]),
  section("margins", "Winning a round", "ruling", [
    "The source gives the same margin for two results. Here, losing by 1 or 2 drives a man back an inch, and by 3 or more wounds him too. With “Bloody fights” off, it takes 3 and 7.",
    "The pursuers fight together, once all have moved, and one man throws once against all his enemies. The three modifiers for attacking count in the first round only. A man faces the way that he last moved.",
    "The runner says beforehand whether he follows up, and may change his mind once a move. Until he says, he follows up only in his own attack. Pursuers and animals always do.",
    "A throw in a fight comes in the first round. The enemy rolls against the score of its fumble test, which can ward him off but not beat him. For a point, the runner can have a throw ready in case he is set upon.",
    "For a throw, or a run at a jump, he is on the move once he is 2 inches from where he began it. What he throws is no longer a burden.",
    "Forest, maize, rocks and huts are cover from a throw. Whatever is thrown lands by its target. The source has a 7 both pass and fail a fumble test: here it passes.",
  ]),
  section("at-bay", "Turning at bay", "house", [
    "The runner adds 5 in every round of a fight, unless he ran in his latest move. So he must choose in time whether to run on or to turn. With a bonus of 0, fights are as written.",
  ]),
  section("weapons", "One weapon at a time", "house", [
    "Only the best weapon counts in a fight, with a shield. Turn on “Every weapon counts” to add them all up, as written.",
  ]),
  section("ambush", "Ambush", "ruling", [
    "From hiding or from above, the runner jumps at an enemy up to 3 inches beyond his reach, and has the bonus only if he passes the fumble test. From a creep he needs no test, but his victim must not have seen him when the move began. A pursuer who creeps up unseen has the bonus too.",
  ]),
  section("fumbles", "Fumbles", "written", [
    "Two dice succeed on 7 or more. A failure costs 3 points from the next move, and a score below nothing is a wound as well. Nobody jumps with a stitch.",
    ["A fumble test", "Modifier"],
    ["Running at a jump or climb", "+2"],
    ["Running and throwing", "−2"],
    ["Each hand that is full", "−1"],
    ["Each wound", "−1"],
    ["Each inch jumped", "−1"],
    ["Just out of the water", "−1"],
    ["Each exhausted or dehydrated card", "−2"],
  ]),
];

const WILD: readonly RuleSection[] = [
  section("animals", "Animals", "written", [
    "One die says what lives there, and another which way it lies. Cats and dogs are three dice of inches away, crocodiles and hippos two, and the rest adjacent. There is a die of lions or crocodiles, three dice of dogs, and one or two hippos.",
    "Spiders and scorpions always strike. Snakes and crocodiles stir on 3 and attack on 4; hippos do both on 3. Add 1 if the man is moving, or 2 for a hippo, and take off 2 if he creeps. Add 4 to attack if he is within an inch of a crocodile's water, or 3 inches of a hippo's.",
    "Cats and dogs are awake on a 6. Otherwise, each move that they can see a man, two dice wake them on 9: less 1 for every 3 inches, plus 3 if he runs or 2 if he walks.",
    "Awake, they flee on 1 or 2, stand on 3 or 4, and attack on 5 or 6. Add 1 for each cat, 2 for every four dogs, 3 if the man is wounded and alone, and 1 for each wounded man in a group. Take off 2 for each companion. Cats, dogs and crocodiles that are not attacking run from a shooter.",
    ["Where", "What"],
    ["Forest", "A big cat on 1, a spider on 2 or 3, or else a snake"],
    ["Forest edge", "A big cat on 1 or 2, a spider on 3, or else a snake"],
    ["Open ground", "Lions up to 3, a scorpion on 4 or 5, wild dogs on 6"],
    ["Rocks or buildings", "A scorpion up to 3, or else a snake"],
    ["Field", "A spider on 1 or 2, a scorpion on 3 or 4, or else a snake"],
    ["Waterside", "Crocodiles up to 3, hippos on 4 or 5, a snake on 6"],
  ]),
  section("animal-attacks", "Animal attacks", "written", [
    "Animals fight as men do, each with its own dice: two for a snake, spider, scorpion or dog, four for a big cat, five for a crocodile and eight for a hippo. A wound from a snake, spider or scorpion is poisoned.",
  ]),
  section("animal-habits", "How animals behave", "ruling", [
    "They act as the runner's move ends, against the nearest man, and each rolls its own fighting dice, whose sum is set against his. They move two dice of inches, or one for a crocodile ashore, take four wounds, and leave after three moves without a fight. Cats and dogs stop at water, and no animal climbs. A shooter is anyone who throws something at them.",
    "Snakes, spiders and scorpions fight one round and are gone. One wound kills them.",
  ]),
  section("cards", "Event cards", "house", [
    "The source's table of cards is lost, so this one is ours. The pack is never reshuffled. Hearts are held, and played in the runner's move. A court heart names a kind of roll, and the next one that a pursuer passes is rolled again.",
    ["Card", "Event"],
    ["Ace to 10 of clubs", "An animal"],
    ["Court clubs", "Birds rise, and every pursuer runs to the spot"],
    ["Ace to 4 of spades", "A stitch: half speed and no jumping next move"],
    ["5 to 7 of spades", "Dehydrated"],
    ["8 to 10 of spades", "Exhausted"],
    ["Court spades", "A thorn: barefoot, a wound on 1 to 3"],
    ["Ace to 6 of hearts", "Second wind: 3 more points"],
    ["7 to 10 of hearts", "A free refresh"],
    ["Court hearts", "A pursuer re-rolls"],
    ["Ace to 6 of diamonds", "Nothing, or in the long chase a lucky find"],
    ["7 to 10 of diamonds", "A sharp stone, a staff, a gourd, sandals"],
    ["Court diamonds", "Another pursuer"],
  ]),
  section("long-chase", "The long chase", "written", [
    "On a longer table there is time to find and make things. A lucky find is the blade of a lost spear, a thong, an arrowhead, a spearhead, broken sandals, a sharp stone, flints, a broken knife, a tooth, a horn, a gourd or a carcass.",
    ["To get", "He needs", "Cost"],
    ["A staff", "Forest", "6"],
    ["A creeper, or an unslung gourd", "Forest", "5"],
    ["A sharp stone", "Rocks", "3"],
    ["A tooth or horn", "A carcass", "5"],
    ["A thong or skin", "A carcass and a blade", "6"],
    ["Jury-rigged sandals", "A thong, broken sandals or a skin, and a blade", "10"],
    ["A spear", "A thong and a spearhead, with forest or a staff", "A move"],
    ["A spear", "A thong, a blade and a tooth or horn, with forest or a staff", "A move"],
    ["A spear", "A spearhead, in forest", "8"],
    ["A spear", "A blade and a tooth or horn, in forest", "Three moves"],
    ["A slung gourd", "A gourd, a thong and a blade", "5"],
    ["A slung gourd", "A gourd and a blade, in forest", "8"],
  ]),
  section("materials", "Materials", "ruling", [
    "A creeper will do for a thong, a blade is never used up, and a large animal that is killed leaves a carcass.",
    "Jury-rigged sandals add 3 to movement and 2 against injury. We count the 3 for a run only, as with other sandals, and the 2 against a thorn.",
  ]),
];

export const rulebook: Rulebook = {
  credit: "From “Run For Your Life”, on the blog at denyers.blogspot.com (2020).",
  summary:
    "One man, barefoot and unarmed, must cross the country and swim the river. His pursuers hunt by sight, sound and tracks, and know only what those tell them.",
  sections: [...TABLE, ...RUNNER, ...PURSUERS, ...FIGHTING, ...WILD],
};
