// What written orders add to the sheet: a line for each unit, and the whole to hand in.
import type { Asked, Effect, Offer, Options } from "#shared/skirmish/offers.ts";
import { isWritten, lineOf, suggestionFor } from "../screen/drafts.ts";
import type { ActionScreen, Draft, Picked } from "../screen/types.ts";
import type { Activated, Host, Unit } from "../types.ts";

const MOST_ABREAST = 6;

/** A surname, or a word and its number: "Earp", "Guard 2". */
const shortName = ({ name }: Unit): string => name.match(/\S+( \d+)?$/)?.[0] ?? name;

export function writtenOffers(
  host: Host,
  screen: ActionScreen,
  asked: Asked<Activated>,
  drafts: readonly Draft[],
  selected: Unit,
  select: (unit: Unit) => Effect<Activated, Picked>,
): { lines: Options<Activated, Picked>; suggestAll: Offer<Activated, Picked>; order: Activated["order"] } {
  const few = drafts.length <= MOST_ABREAST;
  const options = drafts.map(({ unit, action }) => ({
    label: few ? shortName(unit) : unit.name,
    detail: screen.label(action),
    pressed: unit === selected,
    does: select(unit),
  }));
  const orders = drafts.map(({ unit }) => lineOf({ unit, action: suggestionFor(host, asked, unit) }));
  return {
    lines: { type: "options", label: `Your ${host.noun.many}`, style: few ? "strip" : "chips", options },
    suggestAll: {
      label: "Suggest all",
      pinned: true,
      does: { select: { who: selected.id, order: { type: "write", orders } } },
    },
    order: { type: "write", orders: drafts.filter((draft) => isWritten(screen, draft)).map(lineOf) },
  };
}
