import { expect, test } from "vitest";
import { runForYourLife } from "#shared/games/run-for-your-life/game.ts";
import { botPlay } from "#test/kit/bot-play.ts";

const GAMES = 40;
const play = (bot) =>
  Array.from({ length: GAMES }, (_, seed) => botPlay(runForYourLife, { seed, bots: [bot] }));
const escapes = (games) => games.filter(({ result }) => result.ending === "escaped").length;

test("the careful bot hides, walks and doubles back, and escapes more often than the straight one", () => {
  const careful = play("advise");
  const facts = careful.flatMap((game) => game.facts);
  expect(facts.some(({ type, task }) => type === "did" && task.kind === "hide")).toBe(true);
  expect(facts.some(({ type, gait }) => type === "went" && gait === "walk")).toBe(true);
  expect(facts.some(({ type, path }) => type === "went" && path.at(-1).y > path[0].y)).toBe(true);
  expect(escapes(careful)).toBeGreaterThan(escapes(play("straight")));
});
