import { expect, test } from "vitest";
import { decide } from "#shared/engine/decide.ts";
import { diceBox, secretFromSeed } from "#shared/engine/random/dice.ts";
import { chase, FOE, p } from "./kit.ts";

const AMBUSHES = 500;

/** How often a man with a club, jumping from hiding on a pursuer who has just passed him, gives more wounds than he takes. */
function paysOff(bloody) {
  const { game, state } = chase({
    scenario: { bloody },
    runner: { hidden: true, pack: ["club"] },
    pursuers: [{ at: p(0, 1) }],
  });
  let ahead = 0;
  for (let tries = 0; tries < AMBUSHES; tries++) {
    const authority = { dice: diceBox(secretFromSeed(`ambush/${tries}`)), answers: () => [] };
    const { open, own } = decide(
      game,
      state,
      0,
      { type: "attack", target: FOE, hurl: null },
      authority,
    ).state;
    ahead += Number(open.pursuers[0].wounds > own[0].wounds);
  }
  return Math.round((100 * ahead) / AMBUSHES);
}

test("an ambush pays off more often in bloody fights, which is why they are the default", () => {
  const [bloody, gentle] = [paysOff(true), paysOff(false)];
  expect(bloody).toBeGreaterThan(gentle);
  expect({ bloody, gentle }).toMatchInlineSnapshot(`
    {
      "bloody": 34,
      "gentle": 9,
    }
  `);
});
