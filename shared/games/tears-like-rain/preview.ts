import { at, sum } from "#shared/engine/lists.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import { counted } from "#shared/engine/words.ts";
import { type Mark, moveMarks, sightLine } from "#shared/skirmish/marks.ts";
import type { Asked, Preview } from "#shared/skirmish/offers.ts";
import type { Tile } from "#shared/skirmish/parts.ts";
import { endOf, pathLength } from "#shared/space/path.ts";
import { formatInches, INCH } from "#shared/space/point.ts";
import { attackOdds, chanceOfEvent, chanceToSave, volleyOdds } from "./odds.ts";
import { toSafety } from "./rules/edges.ts";
import { activeSeat, rivalsOf, villagerPace } from "./rules/figures.ts";
import { type Move, planMove } from "./rules/moves.ts";
import type { Order, OrderOf } from "./rules/orders.ts";
import { killWorth } from "./rules/soldiers/attacks.ts";
import { quarriesOf } from "./rules/soldiers/soldiers.ts";
import { runReach } from "./rules/specials/run.ts";
import { SPECIAL } from "./rules/specials/specials.ts";
import { inCover } from "./rules/terrain.ts";
import { moveFor } from "./rules/villagers/aims.ts";
import { worthOf } from "./rules/villagers/escape.ts";
import { idOf, lookOf, piecesArt } from "./scene.ts";
import type { Field, Step, Tears, Villager } from "./types.ts";

/** Until the villager has rolled, a middling roll is shown. */
export function reachOf(step: Step, villager: Villager): number {
  if (step.kind === "move-villager") return step.reach;
  const { dice, less } = villagerPace(villager);
  return step.kind === "run" ? runReach(villager, step.inches) : INCH * (4 * dice - less);
}

/** `fights` is set for an order to fight, which would otherwise look like a move the wrong way. */
function labelOf(field: Field, villager: Villager, { path, off, help }: Move, fights: boolean): string {
  if (off) return `Escape: ${counted(worthOf(field, villager), "point")}`;
  if (help !== undefined) return "Help the wounded";
  if (fights) return path.length === 1 ? "Stand and fight" : "Face the soldiers";
  if (path.length === 1) return "Stay here";
  const { terrain } = field.open;
  if (inCover(terrain, endOf(path)) && !inCover(terrain, villager.at)) return "Move into cover";
  return `Move ${formatInches(pathLength(path))}`;
}

const marksOf = (villager: Villager, { path, carried }: Move): Mark[] => [
  ...carried.map((spot): Mark => ({ type: "ghost", at: spot.at, glyph: "wounded" })),
  ...moveMarks(path, lookOf(villager).glyph),
];

function movePreview(asked: Asked<Tears>, villager: Villager, move: Move, fights = false): Preview {
  const { open, seat } = asked.view;
  const there = { ...villager, at: endOf(move.path) };
  const next = at(rivalsOf(open, activeSeat(open)), 0);
  const trees = { kind: "trees", ...there.at, w: 200, h: 200, angle: 0 } as const;
  const otherwise = inCover(open.terrain, there.at)
    ? [chanceToSave(asked, there, false, []), " outside"]
    : [chanceToSave(asked, there, false, [trees]), " in cover"];
  const staying: Tile[] = [
    { value: chanceToSave(asked, there, false), label: "to save here", detail: otherwise },
    {
      value: formatInches(toSafety(open, there.at)),
      label: "to the edge",
      detail: `Next: ${next === seat ? "you" : asked.names[next]}`,
    },
  ];
  const leaving: Tile = {
    value: "Safe",
    tone: "act",
    label: "This move leaves the table",
    detail: "Nobody comes back",
  };
  return {
    label: labelOf(asked.view, villager, move, fights),
    marks: marksOf(villager, move),
    odds: move.off ? [leaving] : staying,
  };
}

function sendPreview(asked: Asked<Tears>, { errands }: OrderOf<"send">): Preview {
  const { view, step } = asked;
  const moves = errands.map(({ villager: id, aim }) => {
    const villager = at(view.open.villagers, id);
    const guessing = step.kind === "pick-villager" && aim === "dash";
    return { villager, aim, move: moveFor(view, villager, reachOf(step, villager), guessing ? "exit" : aim) };
  });
  if (step.kind === "pick-villager") {
    const label = moves.length > 1 ? `Move the ${moves.length} marked` : "Move the marked one";
    return { label, marks: moves.map(({ move }) => ({ type: "route", path: move.path })) };
  }
  const { villager, move, aim } = at(moves, 0);
  if (moves.length === 1) return movePreview(asked, villager, move, aim === "fight");
  const points = moves.filter(({ move }) => move.off).map(({ villager }) => worthOf(view, villager));
  return {
    label: "Everyone towards the exit",
    marks: moves.flatMap(({ villager, move }) => marksOf(villager, move)),
    odds: [
      {
        value: `${points.length}`,
        label: "can reach safety",
        detail: `for ${counted(sum(points), "point")}`,
      },
    ],
  };
}

function advancePreview(asked: Asked<Tears>, { soldiers }: OrderOf<"advance">): Preview {
  const { open } = asked.view;
  const lines = soldiers.flatMap((id) => {
    const soldier = at(open.soldiers, id);
    return quarriesOf(open, soldier).map((quarry) => ({ from: soldier.at, quarry }));
  });
  const { hit, shots } = volleyOdds(asked, soldiers);
  return {
    marks: lines.map(({ from, quarry }) => sightLine(from, quarry.at)),
    threatened: lines.map(({ quarry }) => idOf(quarry)),
    odds: [
      { value: hit, tone: "threat", label: "that someone", detail: "is hit" },
      { value: shots.toFixed(1), label: "shots expected", detail: "after moving" },
    ],
  };
}

function attackPreview(asked: Asked<Tears>, order: OrderOf<"attack">): Preview {
  const { view, step } = asked;
  const { villagers, soldiers } = view.open;
  const [hit, kill] = attackOdds(asked, order);
  const several = order.shots.length > 1;
  const worth = killWorth(view, "braves" in step && step.braves);
  return {
    label: several ? `Attack with ${order.shots.length}` : "Attack",
    marks: order.shots.map((shot) =>
      sightLine(at(villagers, shot.villager).at, at(soldiers, shot.soldier).at, "act"),
    ),
    threatened: order.shots.map(({ soldier }) => idOf(at(soldiers, soldier))),
    odds: [
      { value: hit, label: several ? "that one hits" : "to hit", detail: "He may save" },
      {
        value: kill,
        label: several ? "that one dies" : "that he dies",
        detail: `for ${counted(worth, "point")}`,
      },
    ],
  };
}

export function preview(asked: Asked<Tears>, order: Order): Preview | undefined {
  const { view, step } = asked;
  const { open } = view;
  switch (order.type) {
    case "lay":
      return {
        label: "Put it here",
        marks: piecesArt([order.piece]).map((feature) => ({ type: "art", feature })),
      };
    case "place": {
      const figure = step.kind === "place" ? open[step.side][order.figure] : open.soldiers[order.figure];
      const marks: Mark[] = figure ? [{ type: "ghost", at: order.at, glyph: lookOf(figure).glyph }] : [];
      return { label: "Place it here", marks };
    }
    case "place-rest":
      return { label: "Place the rest for me" };
    case "advance":
      return advancePreview(asked, order);
    case "send":
      return sendPreview(asked, order);
    case "move": {
      const villager = at(open.villagers, order.villager);
      const move = planMove(open, villager, reachOf(step, villager), order.to, order.help);
      return move instanceof Refusal ? undefined : movePreview(asked, villager, move);
    }
    case "attack":
      return attackPreview(asked, order);
    case "attempt": {
      const { name, effect } = SPECIAL[order.special];
      const odds = [
        { value: chanceOfEvent(asked, order), label: effect, detail: "A failure spends the attempt too" },
      ];
      return { label: `Try ${name}`, odds };
    }
    default:
      return undefined;
  }
}
