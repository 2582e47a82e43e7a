import { expect, test } from "vitest";
import { pieceProblems, problemsAmong } from "#shared/engine/scenario/problems.ts";

test("only the faults that are found become problems", () => {
  const problems = problemsAmong([
    [false, ["width"], "Too narrow."],
    [true, ["length"], "Too short."],
  ]);
  expect(problems).toEqual([{ path: ["length"], text: "Too short." }]);
});

test("a piece's problem names its place in the terrain, and a game's own map has none", () => {
  const faultOf = ({ x }) => (x < 0 ? "Off the table." : undefined);
  expect(pieceProblems([{ x: 1 }, { x: -1 }], faultOf)).toEqual([
    { path: ["terrain", 1], text: "Off the table." },
  ]);
  expect(pieceProblems(null, faultOf)).toEqual([]);
});
