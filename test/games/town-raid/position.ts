import { JOKERS, makeCard } from "#shared/engine/random/cards.ts";
import { townRaid } from "#shared/games/town-raid/game.ts";
import { centreOf, NORTH, SOUTH, SQUARE, squareAt, squareName } from "#shared/space/grid.ts";
import { Scripted } from "#test/kit/scripted.ts";

/** "E3" as a square. */
export const sq = (name) => squareAt(name.charCodeAt(0) - 64, Number(name.slice(1)));

const SUITS = { c: "clubs", d: "diamonds", h: "hearts", s: "spades" };

/** "13s 1h *" is the king of spades, the ace of hearts and a Joker. */
export const cards = (text) =>
  text
    .split(" ")
    .map((card) => (card === "*" ? JOKERS[0] : makeCard(Number.parseInt(card, 10), SUITS[card.at(-1)])));

const block = (kind, square) => ({ kind, ...centreOf(square), w: SQUARE, h: SQUARE, angle: 0 });

/** "C3 south" or "C3 east". */
function wall(text) {
  const [name, side] = text.split(" ");
  const { x, y } = centreOf(sq(name));
  const place = side === "south" ? { x, y: y + SQUARE / 2, angle: 0 } : { x: x + SQUARE / 2, y, angle: 90 };
  return { kind: "wall", w: SQUARE, h: 40, ...place };
}

/**
 * A go in progress, drawn as text. Its top left corner is the square `from`, A1 unless given.
 *
 *   .  open    #  a building    "  crops    T  a tree    c1  a cow    R1  a raider    M1  one of the militia
 *
 * `+` joins those who share a square, and `_` before a name lays him down. `kit` changes a figure by name.
 */
export function position(drawing, options = {}) {
  const {
    kit = {},
    walls = [],
    from = "A1",
    seat = 0,
    points = 7,
    turn = 1,
    scenario,
    policies,
    open,
  } = options;
  const terrain = walls.map(wall);
  const [figures, cows, ids] = [[], [], {}];
  const kinds = { "#": "building", '"': "crops", T: "tree" };
  const add = (token, at) => {
    const name = token.replace("_", "");
    if (kinds[name]) return terrain.push(block(kinds[name], at));
    if (name.startsWith("c")) {
      ids[name] = cows.length;
      return cows.push({ id: cows.length, at, heading: 0, fate: "grazing" });
    }
    const { seat: side = name.startsWith("R") ? 0 : 1, weapon = "hand" } = kit[name] ?? {};
    ids[name] = figures.length;
    return figures.push({
      ...{ id: figures.length, seat: side, weapon, armour: "light", shield: false, leader: 0, chief: false },
      ...{ torch: side === 0 && weapon === "hand", at, heading: side === 0 ? NORTH : SOUTH },
      status: token.startsWith("_") ? "downed" : "standing",
      ...kit[name],
    });
  };
  for (const [row, line] of drawing.trim().split("\n").entries()) {
    for (const [column, cell] of line.trim().split(/\s+/).entries()) {
      for (const token of cell === "." ? [] : cell.split("+")) add(token, sq(from) + squareAt(column, row));
    }
  }

  const go = { seat, card: makeCard(points, "clubs"), points, moves: [], done: [], engaged: [] };
  const table = new Scripted(townRaid, {
    // The figures drawn are not the scenario's militia, so its price does not apply.
    scenario: { garrison: false, ...scenario, terrain },
    open: (blank) => ({ ...blank, figures, cows, turn, go, ...open }),
    steps: [
      { kind: "act", seat },
      { kind: "carry-on", seat },
      { kind: "draw", seat: 1 - seat },
      { kind: "turn-end" },
    ],
    go: seat,
    policies,
  });
  // A card that a test leaves unsaid is a middling one, and never a Joker.
  table.always({ "*": 20 });

  /** An order with names for ids and squares: `give("move", "R1", "C3")`. */
  const order = (type, figure, object, direction) => {
    const key =
      { move: "to", slaughter: "cow", drive: "cow", torch: "building", douse: "building" }[type] ?? "target";
    const value = type === "move" ? sq(object) : (ids[object] ?? object);
    return { type, figure: ids[figure], [key]: value, ...(type === "drive" && { direction }) };
  };
  const thing = (name) => (name.startsWith("c") ? table.open.cows : table.open.figures)[ids[name]];
  return Object.assign(table, {
    ids,
    thing,
    action: order,
    where: (name) => squareName(thing(name).at),
    give: (...words) => table.order(order(...words)),
    why: (...words) => table.refusal(order(...words)).why,
    draws: (script) =>
      table.dice(Object.fromEntries(Object.entries(script).map(([check, text]) => [check, cards(text)]))),
    /** Finishes the go, and has the next card be a Joker. */
    endTurn: () => table.draws({ "action-points": "*", initiative: "13s 1c" }).order({ type: "finish" }),
  });
}
