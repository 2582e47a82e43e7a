import type { Rulebook, RuleSection } from "#shared/engine/rulebook.ts";

const section = (
  id: string,
  title: string,
  standing: RuleSection["standing"],
  paragraphs: readonly string[],
  table?: RuleSection["table"],
): RuleSection => ({ id, title, standing, paragraphs, ...(table && { table }) });

const rows = (...lines: string[]): string[][] => lines.map((row) => row.split(" | "));

const HOST: readonly RuleSection[] = [
  section("winning", "Winning", "house", [
    "A fight lasts a set number of rounds. In a round each man acts about once: it is two flipped cards for each posse, one pass through the fate deck, or one written phase.",
    "The last posse with a man alive wins at once. Otherwise most points wins, and then most men alive. Each enemy that you kill is worth 2 points, paid when his death becomes known.",
  ]),
  section("street", "Hold the street", "house", [
    "When a round ends, you score 1 point for each of your men standing out of doors within 4″ of the crossroads. A man who has ducked, gone prone or fallen holds nothing.",
  ]),
  section("payroll", "Carry off the payroll", "house", [
    "Picking up the strongbox is a simple task. Its carrier cannot run, and drops it if he goes down. Bring it within 3″ of your start to win at once. If time runs out first, whoever has it scores 5 points.",
  ]),
  section("posses", "Posses", "house", [
    "Each player buys 3 to 5 men in secret, from the same points. A Pro costs 12, an Average man 6 and a Novice 2. A rifle adds 3 and a shotgun 1. Add 1 for every 40 in the total of his eight ratings, to the nearest point. Without the control rules, he pays for the usual ratings of his grade.",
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
  section(
    "shooting",
    "Shooting",
    "house",
    [
      "A shot needs a clear line between the centres of two bases. Wagons and buildings block it, but it passes through a window or an open door. There is no facing.",
      "To hit, roll at or under your skill on a d100: Pro 60, Average 45, Novice 30. Add what the table gives for the range. Add 20 if he aimed at this target and has done nothing since. Take off 20 for a snap shot, 10 if the target ran or is lying, 10 for each light wound and 25 for each worse one. The chance is never under 1 or over 95.",
    ],
    rows(
      "Gun | Shots | Short | Medium | Long",
      "Pistol | 6 | 4″: +15 | 10″: 0 | 16″: −20",
      "Rifle | 8 | 4″: 0 | 16″: +5 | 36″: −10",
      "Shotgun | 2 | 4″: +30 | 8″: +5 | 12″: −25",
    ),
  ),
  section("cover", "Cover", "house", [
    "Something covers a man if he is within half an inch of it and the shot crosses or grazes it. Fences, barrels, crates and troughs stop hits to the belly and legs. Wagons, corners and windows stop hits to the chest too.",
    "A man who ducks behind cover cannot be hurt from that side, but sees nobody new.",
  ]),
  section(
    "wounds",
    "Wounds",
    "house",
    [
      "One die says where a shot hits, and a second, secret one says how badly. Without the control rules, a serious wound knocks a man prone and a mortal one kills him on the spot.",
    ],
    rows(
      "Die | Where | Light | Serious | Dead",
      "1 | Head | 1 | 2 | 3–6",
      "2 | Chest | 1 | 2–4 | 5–6",
      "3 | Belly | 1–2 | 3–5 | 6",
      "4 | Arm | 1–4 | 5–6 | –",
      "5–6 | Leg | 1–4 | 5–6 | –",
    ),
  ),
  section("brawls", "Brawls", "house", [
    "A man may walk up to an enemy and go for him. Each rolls a d100 in secret and adds his skill, less his wounds, and less 20 if he is not standing. A man who is down always loses. The loser is knocked prone and wounded: lightly on 1 to 4, or else seriously.",
  ]),
  section("bystanders", "Bystanders", "house", [
    "Townsfolk keep still and hope. You cannot order a man to shoot one, but he may do it anyway, and it costs you 3 points.",
  ]),
];

const ACTIVATION: readonly RuleSection[] = [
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
    "At a live table, everyone who holds a card gets the same short countdown at each chance, whatever the card. You can also give each held card a secret standing order, which plays it for you when its moment comes. That is the way to interrupt in a game played over days.",
  ]),
  section("written", "Written orders", "ruling", [
    "Everyone orders every man in secret. Then come all the tests, all the moves, all the fire and all the brawls. Fire is simultaneous, and a shot is lost if its target has moved out of sight or range.",
    "An order stands until it is changed, done or impossible, so a man sent a long way keeps going. A player whose men are all down is not asked.",
  ]),
];

const CONTROL: readonly RuleSection[] = [
  section(
    "ratings",
    "Ratings",
    "written",
    [
      "A man passes a test by rolling at or under his rating on a d100. The table is only a guide: any rating may be from 1 to 99. Bravery owes nothing to grade: a man is Yellow at 10, Cautious at 40, Steady at 60, Brave at 70 and Fearless at 90.",
    ],
    rows(
      "Rating | Novice | Average | Pro",
      "Firing | 10–30 | 40–70 | 80–99",
      "Panic | 10–50 | 60–70 | 80–99",
      "Reaction | 10–30 | 40–70 | 80–99",
      "Shock, light | 50 | 70 | 90",
      "Shock, serious | 10 | 20 | 40",
      "Simple task | 70 | 80 | 90",
      "Difficult task | 30 | 40 | 50",
    ),
  ),
  section(
    "occasions",
    "When a man is tested",
    "written",
    [
      "An odd roll that fails a Firing test means that he does nothing. A roll of 100, on any test, is a disaster.",
    ],
    rows(
      "Test | When",
      "Firing | He is told to fire or aim",
      "Panic | He is nearly hit, or a stranger or enemy is within ten yards",
      "Movement | He is told to go towards the enemy",
      "Reaction | He is surprised, and again each phase until he passes",
      "Shock | He is hit. A dead man tests every phase until he falls",
      "Dexterity | He tries something fiddly",
      "Recognition | He cannot be sure who someone is",
    ),
  ),
  section("tests", "The order of tests", "ruling", [
    "A man's phase opens with any Shock, Reaction and Panic tests that he owes, in that order, and then his order's own. The first failure decides the phase. With cards, his phase is his activation.",
    "The article's tables of results are lost, so what a failure leads to is ours, in the rules below.",
  ]),
  section(
    "firing",
    "Firing",
    "house",
    ["Test on an order to fire or aim, unless he obeyed one at the same target in his last phase."],
    rows(
      "Failed roll ends in | He",
      "1, 3, 5, 7 or 9 | does nothing",
      "0 | blazes two snap shots at the nearest enemy",
      "2 | takes a snap shot now",
      "4 | keeps aiming",
      "6 | takes a snap shot at another enemy or a bystander",
      "8 | ducks, or goes prone in the open",
    ),
  ),
  section(
    "panic",
    "Panic",
    "house",
    [
      "Test after a miss by 10 or less, a hit stopped by cover, or his first sight of an enemy or stranger within ten yards (5″). However many frights he has had, he tests once.",
    ],
    rows(
      "Failed | In cover | In the open",
      "Odd | freezes | drops prone",
      "Even | ducks | runs for cover, away from the threat",
    ),
  ),
  section(
    "movement",
    "Movement",
    "house",
    [
      "Test Bravery for a move that ends nearer the closest enemy he has seen. With “Fear of the unseen”, every enemy counts.",
    ],
    rows(
      "Failed | In cover | In the open",
      "Odd | stays | halts",
      "Even | stays | runs for the nearest cover",
    ),
  ),
  section("reaction", "Reaction", "ruling", [
    "Test when he sees a new enemy, or is shot at by one he had not seen. Failing, he loses the phase and tests again. Enemies in view at the start are no surprise.",
  ]),
  section("shock", "Shock", "house", [
    "Test when hit, by how bad the wound is. Failing, he goes down, and tests each phase to rise and carry out his order. He lies five phases at most.",
    "A dead man tests as for a serious wound, when hit and in every phase. He fights on while he passes, and once down he stays down. Rivals learn that he is dead only when he has lain too long, or his whole posse has fallen.",
  ]),
  section("limits", "Limits on surprise and dying", "house", [
    "A surprise costs a man five phases at most, and a dead man falls after his third. Turn off “Limit surprise and dying” to play as written.",
  ]),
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

export const rulebook: Rulebook = {
  credit:
    "Card initiative is from a blog post whose author is unknown; it starts from the fate deck of The Rules with No Name (Foundry). The control rules are Mike Blake's, from Mike Bell's ideas, in The Courier VIII/5 (1989). The town and its shooting are ours.",
  summary:
    "Two to four posses fight over a Western street. Cards decide who acts, rivals can break in, and your men do not always do as they are told.",
  sections: [...HOST, ...ACTIVATION, ...CONTROL],
};
