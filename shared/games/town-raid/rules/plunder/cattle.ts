import { at } from "#shared/engine/lists.ts";
import { type ActionRule, type Leg, type Play, SEATS } from "../../types.ts";
import { shotBar } from "../combat/bows.ts";
import { attackOf } from "../combat/kit.ts";
import { awayFrom, MELEE_CARDS } from "../combat/melee.ts";
import { contest, marginOf } from "../decks.ts";
import { inCombat, reaches, roomIn } from "../zones.ts";
import { stampede } from "./stampede.ts";

const GONE = "That cow is not on the board.";

/** Runs the cattle, then has each side make room wherever one came to rest. */
function run(play: Play, legs: Leg[]): void {
  if (legs.length === 0) return;
  play.emit({ type: "stampede", legs });
  for (const id of new Set(legs.map(({ cow }) => cow))) {
    const { at: square, heading: direction, fate } = at(play.open.cows, id);
    for (const seat of fate === "grazing" ? SEATS : []) {
      if (roomIn(play.open, square, seat) < 0) play.next({ kind: "crowd", seat, square, direction });
    }
  }
}

export const drive: ActionRule<"drive"> = {
  rule: "cattle",
  bar(table, figure, order) {
    const cow = table.open.cows[order.cow];
    if (cow?.fate !== "grazing") return GONE;
    if (cow.at !== figure.at) return "He must be in the cow's square to drive it.";
    if (inCombat(table, figure)) return "Nobody drives cattle from inside an enemy's zone.";
    const stuck = stampede(table.open, cow.id, order.direction, "runs").length === 0;
    return stuck ? "The cow cannot go that way." : undefined;
  },
  take(play, figure, { cow, direction }) {
    play.emit({ type: "drove", figure: figure.id, cow, direction });
    run(play, stampede(play.open, cow, direction, "runs"));
  },
};

export const slaughter: ActionRule<"slaughter"> = {
  rule: "cattle",
  bar(table, figure, order) {
    const cow = table.open.cows[order.cow];
    if (cow?.fate !== "grazing") return GONE;
    if (reaches(table, figure, cow.at)) return undefined;
    return figure.weapon === "bow" ? shotBar(table, figure, cow.at) : "That cow is out of his reach.";
  },
  take(play, figure, order) {
    const cow = at(play.open.cows, order.cow);
    const shot = figure.weapon === "bow" && figure.at !== cow.at;
    // A cow draws one card and adds nothing, against an arrow or a blow.
    const cards = contest(play, figure, "cow-kill", shot ? [1, 1] : MELEE_CARDS, [attackOf(figure), 0]);
    if (!cards) return;
    const killed = play.check("cow-kill", marginOf(cards) >= play.scenario.raid.cowMargin);
    play.emit({ type: "cow-attacked", figure: figure.id, cow: cow.id, killed, ...cards });
    run(play, stampede(play.open, cow.id, awayFrom(figure, cow.at), killed ? "killed" : "runs"));
  },
};
