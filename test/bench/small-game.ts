// The rules of the small game that both engines play, and the orders that both are given.
import { Rng } from "#shared/engine/random/rng.ts";

export const SEATS = 4;
/** Orders in a go. */
export const GO = 12;
export const SHOT = { dice: 3, hitsOn: 4 };

const TABLE = 4800;
const STRIDE = 600;

export const seatAt = (orders) => Math.floor(orders / GO) % SEATS;

/** 48 figures keyed by id, and 12 pieces of terrain. */
export function layOut() {
  const figure = (n) => ({ seat: n % SEATS, x: 50 + 100 * n, y: 400 + 1200 * (n % SEATS), wounds: 0 });
  const piece = (n) => ({ kind: "rocks", x: 300 + 1200 * (n % 4), y: 800 + 1200 * (n % 3), w: 400, h: 300 });
  return {
    figures: Object.fromEntries(Array.from({ length: 48 }, (_, n) => [`f${n}`, figure(n)])),
    terrain: Array.from({ length: 12 }, (_, n) => piece(n)),
  };
}

export function mayMove({ figures, terrain }, seat, id, x, y) {
  const figure = figures[id];
  if (figure?.seat !== seat || Math.min(x, y) < 0 || Math.max(x, y) > TABLE) return false;
  const [across, down] = [x - figure.x, y - figure.y];
  if (across * across + down * down > STRIDE * STRIDE) return false;
  return !terrain.some((at) => x >= at.x && x < at.x + at.w && y >= at.y && y < at.y + at.h);
}

export const mayShoot = ({ figures }, seat, id, target) =>
  figures[id]?.seat === seat && target in figures && figures[target].seat !== seat;

export const hitsIn = (faces) => faces.filter((face) => face >= SHOT.hitsOn).length;

/** Legal orders, a move and a shot by turns, and where they leave the figures. No die changes either. */
export function script(length) {
  const rng = new Rng("skirmish");
  const table = layOut();
  const ids = Object.keys(table.figures);
  const orders = [];
  while (orders.length < length) {
    const [seat, id, target] = [seatAt(orders.length), rng.pick(ids), rng.pick(ids)];
    const figure = table.figures[id];
    const [x, y] = [figure.x, figure.y].map((from) => from + rng.between(-STRIDE, STRIDE));
    if (orders.length % 2 === 1) {
      if (mayShoot(table, seat, id, target)) orders.push({ type: "shoot", id, target });
    } else if (mayMove(table, seat, id, x, y)) {
      orders.push({ type: "move", id, x, y });
      Object.assign(figure, { x, y });
    }
  }
  return { orders, figures: table.figures };
}

/** Throws unless a table stands as so many orders of the script leave it, so that no refusal passes for speed. */
export function checkPlayed({ figures }, length) {
  const astray = Object.entries(script(length).figures).find(
    ([id, { x, y }]) => figures[id].x !== x || figures[id].y !== y,
  );
  if (astray) throw new Error(`After ${length} orders, ${astray[0]} is not where they put it`);
  if (length >= 4 * GO && Object.values(figures).every(({ wounds }) => wounds === 0)) {
    throw new Error(`After ${length} orders, no shot has hit`);
  }
}
