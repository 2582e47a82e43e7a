import { expect, test } from "vitest";
import { figuresOf } from "#test/kit/figures.ts";
import { RUNS } from "./runs.ts";

/** Enough to notice a rule that has stopped coming up. The soak plays each run in full. */
const GAMES = 40;

test.each(RUNS.filter(({ games }) => !games))(
  "$game.id, $name: no figure is clearly out of its range",
  (run) => {
    const clearlyOut = ({ interval: [low, high], least, most }) => high < least || low > most;
    expect(figuresOf(run, GAMES).filter(clearlyOut)).toEqual([]);
  },
);
