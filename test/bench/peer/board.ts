// Chessground, lichess's board, as the page's peer. It is GPL: it is only measured here, never shipped or copied.
import { readFileSync } from "node:fs";

const read = (path) => readFileSync(new URL(`node_modules/chessground/${path}`, import.meta.url), "utf8");

/** The knights go out and come home. Each move is a tap on the piece, which shows where it may go, and a tap there. */
const MOVES = ["g1f3", "g8f6", "b1c3", "b8c6", "f3g1", "f6g8", "c3b1", "c6b8"].map((move) =>
  move.match(/../g),
);
const SIDE = 384;

/** Runs in the page. */
async function setUp([code, moves]) {
  const { Chessground } = await import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
  const dests = moves.map(([from, to]) => [from, [to]]);
  const board = Chessground(document.querySelector("div"), {
    movable: { free: false, color: "both", dests: new Map(dests) },
  });
  window.moved = 0;
  board.state.movable.events.after = () => {
    window.moved++;
    board.set({ movable: { dests: new Map(dests) } });
  };
}

/** Shows a chessboard, and returns the middles of the squares to tap, over and over. */
export async function openChessboard(page) {
  const styles = ["base", "brown", "cburnett"].map((name) => read(`assets/chessground.${name}.css`));
  await page.setContent(`<!doctype html><meta name="viewport" content="width=device-width">
    <style>body { margin: 0 } ${styles.join("")}</style><div style="width: ${SIDE}px; height: ${SIDE}px"></div>`);
  await page.evaluate(setUp, [read("dist/chessground.min.js"), MOVES]);
  return MOVES.flat().map(([file, rank]) => ({
    x: (("abcdefgh".indexOf(file) + 0.5) * SIDE) / 8,
    y: ((8.5 - Number(rank)) * SIDE) / 8,
  }));
}
