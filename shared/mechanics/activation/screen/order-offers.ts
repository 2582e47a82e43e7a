// The sheet for giving a unit an action, under any of the systems.
import { same } from "#shared/engine/same.ts";
import { capitalised } from "#shared/engine/words.ts";
import { refusalOf } from "#shared/skirmish/forecast.ts";
import {
  type Asked,
  type Effect,
  giving,
  type Offer,
  type Offers,
  type Tap,
} from "#shared/skirmish/offers.ts";
import { tiles } from "#shared/skirmish/parts.ts";
import { actorsAt } from "../activation.ts";
import { cardPart, followOnTile } from "../cards/offers.ts";
import type { Activated, Host, Unit } from "../types.ts";
import { writtenOffers } from "../written/offers.ts";
import { draftOf, lineOf, linesOf } from "./drafts.ts";
import { actionCard, pointsLeft } from "./hands.ts";
import type { ActionScreen, Draft, Picked } from "./types.ts";

const SOURCES = { suggested: "Suggested: ", standing: "Standing order: ", chosen: "" };

type Does = Effect<Activated, Picked>;

export function orderOffers(
  host: Host,
  screen: ActionScreen,
  asked: Asked<Activated>,
  picked: Picked,
): Offers<Activated, Picked> {
  const { game, view, step } = asked;
  const { chain } = view.open.initiative;
  const writing = step.kind === "write";
  const chosen = linesOf(picked.order);
  const actors = actorsAt(host, view, step);
  const who = picked.who ?? (writing ? undefined : linesOf(asked.suggestion)[0]?.who);
  const unit = actors.find(({ id }) => id === who) ?? actors[0];
  const lead = chain ? cardPart(chain) : actionCard(view.open);
  if (!unit) return { title: "Nobody else can act", lead, order: { type: "stop" }, label: "End the chain" };

  const draftFor = (one: Unit): Draft => draftOf(host, screen, asked, chosen, one);
  const acting = (one: Unit, action: unknown) => ({ type: "act", who: one.id, action }) as const;
  const unitAt = (token: string | undefined): Unit | undefined => host.units(view.open)[Number(token)];

  function choose(one: Unit, action: unknown): Does {
    const orders = [...chosen.filter((line) => line.who !== one.id), lineOf({ unit: one, action })];
    return { select: { who: one.id, order: writing ? { type: "write", orders } : acting(one, action) } };
  }

  function select(one: Unit): Does {
    if (writing) return { select: { ...picked, who: one.id } };
    return refusalOf(game, view, acting(one, screen.idle)) ?? { select: { who: one.id } };
  }

  /** The first legal meaning. If there is none, the likeliest is the one to explain. */
  function attempt(from: Draft, tap: Tap): Does | undefined {
    const meanings = screen.meanings(view, from, tap);
    const refusals = meanings.map((action) => host.refusal(view, from.unit, action));
    const legal = refusals.indexOf(undefined);
    return legal < 0 ? refusals[0] : choose(from.unit, meanings[legal]);
  }

  const draft = draftFor(unit);
  const drafts = writing ? actors.map(draftFor) : [];
  const written = writing ? writtenOffers(host, screen, asked, drafts, unit, select) : undefined;
  // The sheet that is handed in leaves out the orders that stand, so its preview would too.
  const previews = drafts.map((one) => screen.preview(asked, one.unit, one.action));
  const board = screen.board?.(asked, draft);
  const odds = screen.odds?.(asked, draft) ?? [];
  const followOn = chain && odds.length < 2 ? [followOnTile(host, asked, unit)] : [];
  const chips = screen.plain(view, unit).map(
    (action): Offer<Activated, Picked> => ({
      label: screen.label(action),
      pressed: same(action, draft.action),
      does: choose(unit, action),
    }),
  );
  if (chain || step.kind === "turn-act") {
    const label = view.scenario.activation === "figures" ? "End turn" : "End go";
    chips.push({ ...giving(label, { type: "stop" }), pinned: true });
  }
  if (written) chips.push(written.suggestAll);
  const words = screen.describe?.(view, draft) ?? host.describe(view, unit, draft.action);
  const ids = actors.map(({ id }) => `${id}`);
  return {
    title: chain?.actions ? `Follow on: ${unit.name}` : `Orders for ${unit.name}`,
    hint: capitalised(`${SOURCES[draft.source]}${words}.`),
    lead,
    underHint: pointsLeft(view.open, unit.id),
    above: [...(written ? [written.lines] : []), tiles(...odds, ...followOn)],
    below: [{ type: "options", label: "Other actions", style: "chips", options: chips }],
    order: written?.order ?? acting(unit, draft.action),
    label: written && "Hand in orders",
    buttons: screen.variants?.(asked, draft).map(({ action, detail }) => ({
      label: screen.label(action),
      detail,
      does: writing ? choose(unit, action) : { order: acting(unit, action) },
    })),
    selectable: ids,
    draggable: ids,
    selected: [`${unit.id}`],
    ...board,
    marks: [...(board?.marks ?? []), ...previews.flatMap(({ marks = [] }) => marks)],
    threatened: previews.flatMap(({ threatened = [] }) => threatened),
    tap(tap) {
      const tapped = unitAt(tap.token);
      if (tapped && (host.isOut(tapped) || tapped.id === picked.who)) return undefined;
      return tapped?.seat === view.seat ? select(tapped) : attempt(draft, tap);
    },
    drag(token, point, dropped) {
      const [dragged, under] = [unitAt(token), dropped ? screen.droppedOn?.(view, point) : undefined];
      // The places that the finger passed over are no part of what it means now.
      const fresh = dragged && draftOf(host, screen, asked, [], dragged);
      return fresh && attempt(fresh, { point, reach: 0, token: under && `${under.id}` });
    },
  };
}
