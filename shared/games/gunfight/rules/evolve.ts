import { at, patch } from "#shared/engine/lists.ts";
import { seatsOf } from "#shared/engine/types.ts";
import {
  BLANK_HAND,
  blankActivation,
  evolveActivation,
  evolveHand,
} from "#shared/mechanics/activation/state.ts";
import { endOf } from "#shared/space/path.ts";
import type { GunEvent, Man, ManSecrets, Open, Own, Shot } from "../types.ts";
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
const withMan = (open: Open, who: number, change: Partial<Man>): Open => ({
  ...open,
  men: patch(open.men, who, { aim: null, ...change }),
});

function afterShot(open: Open, shot: Shot): Open {
  const fired = withMan(open, shot.who, { shots: at(open.men, shot.who).shots - 1 });
  if (shot.outcome !== "hit" || shot.target >= FIRST_BYSTANDER) return fired;
  // His aim lasts, or a man hit in a simultaneous phase would lose it before his own shot.
  const { hits, aim } = at(fired.men, shot.target);
  return withMan(fired, shot.target, { hits: [...hits, shot.location], aim });
}

export function evolve(open: Open, event: GunEvent): Open {
  switch (event.type) {
    case "deployed":
      return {
        ...open,
        men: event.men,
        bystanders: event.bystanders,
        payroll: event.payroll,
        starts: event.starts ?? open.starts,
      };
    case "phase":
      return {
        ...open,
        men: open.men.map((man) => (event.men.includes(man.id) ? { ...man, ran: false } : man)),
      };
    case "moved": {
      const to = endOf(event.path);
      const payroll = open.payroll?.carrier === event.who ? { ...open.payroll, at: to } : open.payroll;
      return {
        ...withMan(open, event.who, { at: to, stance: "standing", ran: event.gait === "run" }),
        payroll,
      };
    }
    case "posed":
      return withMan(open, event.who, { stance: event.pose });
    case "aimed":
      return withMan(open, event.who, { aim: event.target });
    case "shot":
      return afterShot(open, event);
    case "brawled":
      return withMan(withMan(open, event.who, {}), event.target, {});
    case "gun":
      return withMan(open, event.who, { gun: event.gun });
    case "reloaded":
      return withMan(open, event.who, { shots: WEAPONS[at(open.men, event.who).weapon].shots });
    case "fumbled":
      return withMan(open, event.who, {});
    case "door-opened":
      return { ...withMan(open, event.who, {}), opened: [...open.opened, event.piece] };
    case "collapsed":
      return { ...open, collapsed: [...open.collapsed, event.piece] };
    case "lifted":
      return {
        ...withMan(open, event.who, {}),
        payroll: { at: at(open.men, event.who).at, carrier: event.who },
      };
    case "let-go":
      return { ...open, payroll: { at: at(open.men, event.who).at, carrier: null } };
    case "fell":
      return withMan(open, event.who, { stance: "down" });
    case "died":
      return withMan(open, event.who, { stance: "out" });
    case "bystander-fell":
      return { ...open, bystanders: patch(open.bystanders, event.who - FIRST_BYSTANDER, { stance: "out" }) };
    case "scored":
      return { ...open, points: open.points.with(event.seat, at(open.points, event.seat) + event.points) };
    case "unmasked":
      return { ...open, unmasked: event.men };
    case "idled":
    case "mustered":
    case "minded":
    case "wounded":
    case "disobeyed":
      return open;
    default:
      return evolveActivation(open, event);
  }
}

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
      const change = { wounds: [...wounds, event.severity] };
      return withSecrets(own, event.who, {
        ...change,
        slayer: slayer ?? (event.severity === "dead" ? event.by : null),
      });
    }
    default:
      return evolveHand(own, event);
  }
}
