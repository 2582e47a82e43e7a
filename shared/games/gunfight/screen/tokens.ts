import { at } from "#shared/engine/lists.ts";
import type { Seat } from "#shared/engine/types.ts";
import { type Badge, colourOf, type GlyphName, type Look } from "#shared/skirmish/looks.ts";
import type { Sight, Token } from "#shared/skirmish/scene.ts";
import type { Point } from "#shared/space/point.ts";
import { isUp, secretsOf } from "../rules/figures.ts";
import { stateInWords } from "../text/words.ts";
import type { Bystander, Gunfight, Man } from "../types.ts";

const GUNS = { pistol: "revolver", rifle: "rifle", shotgun: "shotgun" } as const;
const LEADERS: readonly GlyphName[] = ["star", "bandit", "hat", "bandit"];
const RIVAL_RIMS = ["hex", "pointed", "square"] as const;

/** A man shows his gun, save that a leader with a pistol shows his posse's emblem. Each rival has his own rim. */
export function lookOf(
  { seat, slot, weapon }: Pick<Man, "seat" | "slot" | "weapon">,
  onlooker: Seat | null,
): Look {
  const mine = onlooker ?? 0;
  return {
    colour: colourOf(seat),
    glyph: slot === 0 && weapon === "pistol" ? at(LEADERS, seat) : GUNS[weapon],
    rim: seat === mine ? "round" : at(RIVAL_RIMS, seat > mine ? seat - 1 : seat),
  };
}

function badgesOf({ open, seats, seat, names, own }: Sight<Gunfight>, man: Man): Badge[] {
  const secrets = own(man.seat);
  const nerves = secrets && secretsOf(secrets, man).nerves;
  const [initial = "?"] = names[man.seat] ?? "";
  const badges: (Badge | false)[] = [
    open.payroll?.carrier === man.id && { glyph: "payroll", colour: "thatch-lo" },
    open.initiative.holdings[man.seat]?.marker === man.id && { text: "•", colour: "soot" },
    man.stance === "ducked" && { text: "↓" },
    (man.gun !== "ready" || man.shots === 0) && { text: "0", colour: "rock-lo" },
    !!nerves && (nerves.rattled || nerves.startled !== null) && { text: "!", colour: "rust" },
    seats > 2 && man.seat !== seat && { text: initial, colour: "soot" },
  ];
  return badges.filter((badge) => badge !== false);
}

export function manToken(sight: Sight<Gunfight>, man: Man): Token {
  const fact = sight.playing?.fact;
  return {
    id: `${man.id}`,
    label: `${man.name}, ${sight.names[man.seat] ?? "a rival"}'s: ${stateInWords(man)}`,
    at: man.at,
    path: fact?.type === "moved" && fact.who === man.id ? fact.path : undefined,
    look: { ...lookOf(man, sight.seat), ...(!isUp(man) && { glyph: "wounded" }) },
    lying: man.stance === "prone",
    ...(man.stance === "out" ? { faded: true } : { wounds: man.hits.length, badges: badgesOf(sight, man) }),
  };
}

export const bystanderToken = ({ id, name, at: place, stance }: Bystander): Token => ({
  id: `${id}`,
  label: `Bystander: ${name}${stance === "out" ? ", shot" : ""}`,
  at: place,
  look: { colour: "fig-civilian", glyph: "bystander", pale: true },
  lying: stance === "out",
  faded: stance === "out",
});

export const PAYROLL = "payroll";

export const payrollToken = (place: Point): Token => ({
  id: PAYROLL,
  label: "The payroll",
  at: place,
  look: { colour: "brass", glyph: "payroll", pale: true, rim: "pointed" },
});
