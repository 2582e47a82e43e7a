// Finding figures on the table, and what their owners know of them.

import { at } from "#shared/engine/lists.ts";
import { same } from "#shared/engine/same.ts";
import type { Seat } from "#shared/engine/types.ts";
import { BLANK_MEMORY } from "#shared/mechanics/control/memory.ts";
import type { Subject } from "#shared/mechanics/control/tests.ts";
import { nearest, type Point } from "#shared/space/point.ts";
import type { Character, Figure, GunPlay, Man, ManSecrets, Open, Own } from "../types.ts";

/** Bystanders are numbered from here, clear of four posses of five. */
export const FIRST_BYSTANDER = 20;

export const findFigure = ({ men, bystanders }: Open, id: number): Figure | undefined =>
  men[id] ?? bystanders[id - FIRST_BYSTANDER];

export const figureOf = ({ men, bystanders }: Open, id: number): Figure =>
  id < FIRST_BYSTANDER ? at(men, id) : at(bystanders, id - FIRST_BYSTANDER);

/** Everyone who is not known to be dead. */
export const figuresOf = ({ men, bystanders }: Open): Figure[] =>
  [...men, ...bystanders].filter(({ stance }) => stance !== "out");

export const isUp = ({ stance }: Figure): boolean => stance !== "down" && stance !== "out";

/** A seat's men who are not known to be dead. */
export const posseOf = ({ men }: Open, seat: Seat): Man[] =>
  men.filter((man) => man.seat === seat && man.stance !== "out");

export const enemiesOf = ({ men }: Open, seat: Seat): Man[] =>
  men.filter((man) => man.seat !== seat && man.stance !== "out");

export const closest = <Item extends Figure>(to: Point, figures: readonly Item[]): Item | undefined =>
  nearest(to, figures, (figure) => figure.at)[0];

export const FRESH: ManSecrets = { ...BLANK_MEMORY, wounds: [], slayer: null };

export const secretsOf = (own: Own, man: Pick<Man, "id">): ManSecrets => own.minds[man.id] ?? FRESH;

export const characterOf = (own: Own, man: Man): Character => at(own.posse, man.slot);

export const readSecrets = (play: GunPlay, man: Man): ManSecrets => secretsOf(play.own(man.seat), man);

/** Tells a man's owner what has changed in him, if anything has. */
export function changeSecrets(play: GunPlay, man: Man, change: Partial<ManSecrets>): void {
  const secrets = readSecrets(play, man);
  const news = Object.entries(change).filter(
    ([field, value]) => !same(secrets[field as keyof ManSecrets], value),
  );
  if (news.length > 0) play.tell(man.seat, { type: "minded", who: man.id, change: Object.fromEntries(news) });
}

export const subjectOf = (play: GunPlay, man: Man): Subject => ({
  dice: play,
  unit: man.id,
  seat: man.seat,
  ratings: characterOf(play.own(man.seat), man).ratings,
});
