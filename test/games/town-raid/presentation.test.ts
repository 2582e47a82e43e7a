import { expect, test } from "vitest";
import { viewOf } from "#shared/engine/state.ts";
import { townRaid } from "#shared/games/town-raid/game.ts";
import { presentation } from "#shared/games/town-raid/presentation.ts";
import { rulebook } from "#shared/games/town-raid/text/rulebook.ts";
import { askedOf, present } from "#shared/skirmish/prompt.ts";
import { centreOf, NORTH, SOUTH } from "#shared/space/grid.ts";
import { testPresentation } from "#test/kit/presentation.ts";
import { position, sq } from "./position.ts";
import { samples } from "./samples.ts";

testPresentation(townRaid, presentation, { samples, rulebook });

function tap(table, selection, square) {
  const asked = askedOf(townRaid, viewOf(table.state, 0), { kind: "act", seat: 0 }, []);
  return present(presentation, asked, selection).offers.tap({ point: centreOf(sq(square)), reach: 120 });
}

test("a drive arrow under a friend is an arrow, and a second tap picks him without giving any order", () => {
  const table = position("R1+c1 \n R2", { from: "E5" });
  const [north, south] = [NORTH, SOUTH].map((way) => ({
    figure: 0,
    order: table.action("drive", "R1", "c1", way),
  }));
  expect(tap(table, north, "E6")).toEqual({ select: south });
  expect(tap(table, south, "E6")).toEqual({ select: { figure: table.ids.R2, earlier: table.ids.R1 } });
});

test("a tap on an enemy who is too far off is refused as the blow that it was", () => {
  const far = (weapon) => position("R1 . . . . . . . . . . M1", { kit: { R1: { weapon } } });
  expect(tap(far("bow"), { figure: 0 }, "L1").why).toMatch(/beyond his bow's range/);
  expect(tap(far("hand"), { figure: 0 }, "L1").why).toMatch(/out of his reach/);
});
