// The sheet at a real table. An activation is two taps: who, and then what.
import { at, keysOf } from "#shared/engine/lists.ts";
import type { View as AnyView } from "#shared/engine/state.ts";
import { capitalised } from "#shared/engine/words.ts";
import { actorsAt } from "#shared/mechanics/activation/activation.ts";
import { evolveInitiative, markerAllows } from "#shared/mechanics/activation/cards/deck.ts";
import { cardPart } from "#shared/mechanics/activation/cards/offers.ts";
import { aCard } from "#shared/mechanics/activation/cards/words.ts";
import { type Activated, anyHost } from "#shared/mechanics/activation/types.ts";
import { testsBefore } from "#shared/mechanics/control/phase.ts";
import { fact, forecast, supposing } from "#shared/skirmish/forecast.ts";
import {
  type Asked,
  giving,
  type Offer,
  type Offers,
  type Options,
  selecting,
} from "#shared/skirmish/offers.ts";
import { fighters, figureOf } from "../rules/figures.ts";
import { demandsOf, REAL_LIMITS } from "../rules/real-table.ts";
import { host } from "../rules/turns.ts";
import type { Deed, Figure, Mishap, Skirmish, View } from "../types.ts";
import { conditionOf } from "./real-scene.ts";
import type { Selected } from "./set-up.ts";

type Sheet = Offers<Skirmish, Selected>;
type Button = Offer<Skirmish, Selected>;

const DEEDS: Readonly<Record<Deed, string>> = {
  fire: "Fire",
  advance: "Advance",
  simple: "Simple task",
  difficult: "Difficult task",
  other: "Something else",
};

const MISHAPS: Readonly<Record<Mishap, string>> = {
  light: "Light wound",
  serious: "Serious wound",
  dead: "Mortal wound",
  fright: "Near miss, or an enemy close by",
  surprise: "Surprised",
  gone: "Off the table",
};

const pairs = (label: string, options: readonly Button[]): Options<Skirmish, Selected> => ({
  type: "options",
  label,
  style: "pairs",
  options,
});

/** Where a test's result depends on cover, the deed has a button for each answer, so asking costs no tap. */
function deedButtons({ game, view }: Asked<Skirmish>, figure: Figure): Button[] {
  const { ratings } = at(view.own.roster, figure.profile);
  return keysOf(DEEDS).flatMap((deed) => {
    const tests = testsBefore(ratings, figure.memory, demandsOf(deed), REAL_LIMITS);
    const asks = tests.some(({ test }) => test === "panic" || test === "movement");
    return (asks ? [true, false] : [false]).map((inCover): Button => {
      const action = { type: "deed", deed, inCover } as const;
      const trial = supposing(view, {
        own: { ...view.own, orders: { [figure.id]: action } },
        step: { kind: "perform", who: figure.id },
      });
      return {
        ...giving(asks ? `${DEEDS[deed]}, ${inCover ? "in cover" : "in the open"}` : DEEDS[deed], {
          type: "act",
          who: figure.id,
          action,
        }),
        chance: tests.length > 0 ? forecast(game, { view: trial })(fact("obeyed")) : undefined,
      };
    });
  });
}

function reportDialog(view: View, picked: Selected): Sheet["dialog"] {
  const { reporting, ...closed } = picked;
  if (reporting === undefined) return undefined;
  if (reporting === "whom") {
    const all = fighters(view).map((figure) => selecting(figure.name, { ...closed, reporting: figure.id }));
    return { title: "Who was it?", content: [pairs("Characters", all)], closed };
  }
  const what = keysOf(MISHAPS).map((mishap) =>
    giving(MISHAPS[mishap], { type: "report", who: reporting, mishap }),
  );
  return {
    title: `What happened to ${figureOf(view, reporting).name}?`,
    content: [pairs("What happened", what)],
    closed,
  };
}

function cardSheet(view: View): Sheet {
  const { initiative } = view.open;
  const flipped = initiative.flipped ?? { seat: view.seat, card: 0 };
  const used = evolveInitiative(initiative, { type: "card-used", ...flipped });
  const mine = fighters(view).filter(({ seat }) => seat === view.seat);
  const able = mine.filter(({ id }) => markerAllows(used, id, mine.length === 1));
  return {
    title: `Your card: ${aCard(flipped.card)}`,
    hint: "Tap who acts, or bank it to interrupt with later.",
    lead: cardPart(flipped),
    below: [
      pairs(
        "Who acts",
        able.map((figure) => ({
          label: figure.name,
          does: { order: { type: "use" }, next: { who: figure.id } },
        })),
      ),
    ],
    order: { type: "bank" },
    label: `Bank the ${flipped.card}`,
  };
}

function actSheet(asked: Asked<Skirmish>, picked: Selected): Sheet {
  const { view, step } = asked;
  const actors = actorsAt(anyHost(host), view as AnyView<Activated>, step as Activated["step"]).map(
    ({ id }) => figureOf(view, id),
  );
  const { control } = view.scenario.nerve;
  const plain = (who: number) =>
    ({ type: "act", who, action: { type: "deed", deed: "other", inCover: false } }) as const;
  const figure =
    step.kind === "fate-act" && actors.length === 1 ? actors[0] : actors.find(({ id }) => id === picked.who);
  const { chain } = view.open.initiative;
  const ending =
    step.kind === "fate-act"
      ? { order: plain(at(actors, 0).id), label: "Do nothing" }
      : { order: { type: "stop" } as const, label: "End my go" };
  const sheet = { ...ending, lead: chain ? cardPart(chain) : undefined };
  if (figure && !control)
    return { ...sheet, title: `${figure.name} acts`, order: plain(figure.id), label: "Done" };
  if (figure)
    return {
      ...sheet,
      title: `What does ${figure.name} do?`,
      hint: capitalised(conditionOf(view, figure)),
      below: [pairs("Actions", deedButtons(asked, figure))],
      buttons: actors.length > 1 ? [selecting("Back", {}, "back")] : [],
    };
  const people = actors.map(({ id, name }) =>
    control ? selecting(name, { who: id }) : giving(name, plain(id)),
  );
  return {
    ...sheet,
    title: chain?.actions ? "Follow on: who acts?" : "Who acts?",
    below: [pairs("Who acts", people)],
  };
}

export function realOffers(asked: Asked<Skirmish>, picked: Selected): Sheet {
  const sheet = asked.step.kind === "card" ? cardSheet(asked.view) : actSheet(asked, picked);
  const report = selecting("Report", { ...picked, reporting: "whom" as const }, "flag");
  return {
    ...sheet,
    unadvised: true,
    buttons: [...(sheet.buttons ?? []), report],
    dialog: reportDialog(asked.view, picked),
  };
}
