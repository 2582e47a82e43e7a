import { type Changes, evolveBy } from "#shared/engine/changes.ts";
import { at, patch } from "#shared/engine/lists.ts";
import { seatsOf } from "#shared/engine/types.ts";
import {
  BLANK_HAND,
  blankActivation,
  evolveActivation,
  evolveHand,
} from "#shared/mechanics/activation/state.ts";
import { endOf } from "#shared/space/path.ts";
import type { FightEvent, GunEvent, Man, ManSecrets, Open, Own, Shot } from "../types.ts";
import { FIRST_BYSTANDER, secretsOf } from "./figures.ts";
import { WEAPONS } from "./weapons.ts";

export const blankOpen = (seats: number): Open => ({
  ...blankActivation(seats),
  men: [],
  starts: seatsOf(seats),
  bystanders: [],
  opened: [],
  collapsed: [],
  payroll: null,
  points: seatsOf(seats).map(() => 0),
  unmasked: null,
});

export const BLANK_OWN: Own = { posse: [], minds: {}, ...BLANK_HAND };

/** Whatever a man does or suffers spoils his aim, unless `change` says otherwise. */
const withMan = ({ men }: Pick<Open, "men">, who: number, change: Partial<Man> = {}): Pick<Open, "men"> => ({
  men: patch(men, who, { aim: null, ...change }),
});

function afterShot(open: Open, shot: Shot): Partial<Open> {
  const fired = withMan(open, shot.who, { shots: at(open.men, shot.who).shots - 1 });
  if (shot.outcome !== "hit" || shot.target >= FIRST_BYSTANDER) return fired;
  // His aim lasts, or a man hit in a simultaneous phase would lose it before his own shot.
  const { hits, aim } = at(fired.men, shot.target);
  return withMan(fired, shot.target, { hits: [...hits, shot.location], aim });
}

const CHANGES: Changes<Open, FightEvent> = {
  deployed: (open, { men, bystanders, payroll, starts = open.starts }) => ({
    men,
    bystanders,
    payroll,
    starts,
  }),
  phase: (open, { men }) => ({
    men: open.men.map((man) => (men.includes(man.id) ? { ...man, ran: false } : man)),
  }),
  moved(open, { who, path, gait }) {
    const to = endOf(path);
    const payroll = open.payroll?.carrier === who ? { ...open.payroll, at: to } : open.payroll;
    return { ...withMan(open, who, { at: to, stance: "standing", ran: gait === "run" }), payroll };
  },
  posed: (open, { who, pose }) => withMan(open, who, { stance: pose }),
  aimed: (open, { who, target }) => withMan(open, who, { aim: target }),
  shot: afterShot,
  brawled: (open, { who, target }) => withMan(withMan(open, who), target),
  gun: (open, { who, gun }) => withMan(open, who, { gun }),
  reloaded: (open, { who }) => withMan(open, who, { shots: WEAPONS[at(open.men, who).weapon].shots }),
  fumbled: (open, { who }) => withMan(open, who),
  "door-opened": (open, { who, piece }) => ({ ...withMan(open, who), opened: [...open.opened, piece] }),
  collapsed: ({ collapsed }, { piece }) => ({ collapsed: [...collapsed, piece] }),
  lifted: (open, { who }) => ({ ...withMan(open, who), payroll: { at: at(open.men, who).at, carrier: who } }),
  "let-go": ({ men }, { who }) => ({ payroll: { at: at(men, who).at, carrier: null } }),
  fell: (open, { who }) => withMan(open, who, { stance: "down" }),
  died: (open, { who }) => withMan(open, who, { stance: "out" }),
  "bystander-fell": ({ bystanders }, { who }) => ({
    bystanders: patch(bystanders, who - FIRST_BYSTANDER, { stance: "out" }),
  }),
  scored: (open, { seat, points }) => ({ points: open.points.with(seat, at(open.points, seat) + points) }),
  unmasked: (_, { men }) => ({ unmasked: men }),
  idled: null,
  mustered: null,
  minded: null,
  wounded: null,
  disobeyed: null,
};

export const evolve: (open: Open, event: GunEvent) => Open = evolveBy(CHANGES, evolveActivation<Open>);

const withSecrets = (own: Own, id: number, change: Partial<ManSecrets>): Own => ({
  ...own,
  minds: { ...own.minds, [id]: { ...secretsOf(own, { id }), ...change } },
});

export function evolveOwn(own: Own, event: GunEvent): Own {
  switch (event.type) {
    case "mustered":
      return { ...own, posse: event.posse };
    case "minded":
      return withSecrets(own, event.who, event.change);
    case "wounded": {
      const { wounds, slayer } = secretsOf(own, { id: event.who });
      const killer = event.severity === "dead" ? event.by : null;
      return withSecrets(own, event.who, { wounds: [...wounds, event.severity], slayer: slayer ?? killer });
    }
    default:
      return evolveHand(own, event);
  }
}
