// What they fight for: objectives, and the triggers that change a game as it goes.
import { group, oneOf, shortText, toggle, whole } from "#shared/engine/scenario/fields.ts";
import { dieField } from "./combat.ts";
import { nameField, onlyIf, records, reference } from "./fields.ts";
import { MOST } from "./limits.ts";

const anySide = (title = "Side") => reference(["sides"], { title, none: "Any side" });
const anyProfile = reference(["profiles"], { title: "Profile", none: "Any figure" });
const zone = (title: string) => reference(["zones"], { title }, "Centre");

const AIMS = {
  hold: "Hold",
  reach: "Reach",
  carry: "Carry",
  escort: "Escort",
  destroy: "Destroy",
  kill: "Kill",
  survive: "Survive",
};

export const objectives = records(
  {
    name: nameField("Objective"),
    type: oneOf("hold", AIMS, { title: "Kind" }),
    side: anySide("Who can score it"),
    zone: onlyIf("type", ["hold", "reach", "carry", "escort", "destroy"], zone("Where")),
    to: onlyIf(
      "type",
      ["carry"],
      reference(["zones"], { title: "Carry it to", none: "The carrier's own start" }),
    ),
    slows: onlyIf("type", ["carry"], whole(0, [0, 36], { title: "Inches off its carrier's move" })),
    profile: onlyIf("type", ["reach", "escort", "kill", "survive"], anyProfile),
    leaves: onlyIf("type", ["reach"], toggle(false, { title: "A figure that gets there leaves the table" })),
    hits: onlyIf("type", ["destroy"], whole(2, [1, 20], { title: "Damage that destroys it" })),
    points: whole(1, [0, 1000], { title: "Points" }),
    wins: onlyIf(
      "type",
      ["hold", "reach", "carry", "escort", "destroy", "kill"],
      toggle(false, { title: "Wins the game at once" }),
    ),
  },
  MOST.objectives,
  { title: "Objectives", item: "Objective" },
  [{ name: "Casualties", type: "kill" }],
);

const OCCASIONS = {
  turn: "A turn begins",
  enters: "A figure enters a zone",
  falls: "A figure falls",
  taken: "An objective changes hands",
  scored: "An objective is scored",
};

const when = group(
  {
    type: oneOf("turn", OCCASIONS, { title: "Event" }),
    turn: onlyIf("type", ["turn"], whole(2, [1, MOST.turns], { title: "From turn" })),
    side: onlyIf("type", ["enters", "falls", "taken", "scored"], anySide()),
    profile: onlyIf("type", ["enters", "falls"], anyProfile),
    zone: onlyIf("type", ["enters"], zone("Zone")),
    objective: onlyIf("type", ["taken", "scored"], reference(["objectives"], { title: "Objective" })),
  },
  { title: "When" },
);

const COUNTS = ["at-least", "at-most"];

const condition = group(
  {
    type: oneOf(
      "always",
      {
        always: "Always",
        roll: "A roll passes",
        "at-least": "At least so many figures",
        "at-most": "At most so many figures",
      },
      { title: "Condition" },
    ),
    die: onlyIf("type", ["roll"], dieField),
    needs: onlyIf("type", ["roll"], whole(4, [1, 100], { title: "Equal or over" })),
    count: onlyIf("type", COUNTS, whole(1, [0, MOST.figures], { title: "How many" })),
    side: onlyIf("type", COUNTS, anySide()),
    zone: onlyIf("type", COUNTS, reference(["zones"], { title: "Zone", none: "Anywhere" })),
  },
  { title: "If" },
);

const EFFECTS = {
  tell: "Tell the players",
  reinforce: "Bring on figures",
  score: "Give points",
  terrain: "Change terrain",
  end: "End the game",
};

const effect = group(
  {
    type: oneOf("tell", EFFECTS, { title: "Effect" }),
    side: onlyIf("type", ["reinforce", "score"], reference(["sides"], { title: "Side" })),
    profile: onlyIf("type", ["reinforce"], reference(["profiles"], { title: "Profile" })),
    count: onlyIf("type", ["reinforce"], whole(1, [1, MOST.figures], { title: "How many" })),
    zone: onlyIf(
      "type",
      ["reinforce"],
      reference(["zones"], { title: "Zone", none: "The side's own start" }),
    ),
    points: onlyIf("type", ["score"], whole(1, [-1000, 1000], { title: "Points" })),
    from: onlyIf("type", ["terrain"], reference(["kinds"], { title: "Every piece of" })),
    to: onlyIf("type", ["terrain"], reference(["kinds"], { title: "Becomes", none: "Open ground" })),
    winner: onlyIf(
      "type",
      ["end"],
      reference(["sides"], { title: "Winner", none: "Whoever has most points" }),
    ),
    text: shortText("", 200, { title: "Words for the log" }),
  },
  { title: "Then" },
);

export const triggers = records(
  {
    when,
    if: condition,
    do: effect,
    times: whole(1, [1, MOST.firings], { title: "Times that it can fire" }),
  },
  MOST.triggers,
  { title: "Triggers", item: "Trigger" },
);
