import type { Kit } from "../rules/combat/kit.ts";

export interface Troop extends Kit {
  count: number;
}

export interface ReadyList {
  name: string;
  motivation: number;
  troops: Troop[];
}

const troop = (count: number, weapon: Kit["weapon"], more: Partial<Kit> = {}): Troop => ({
  count,
  weapon,
  armour: "light",
  shield: false,
  leader: 0,
  ...more,
});

/** A card gives about seven action points, which is work for no more than this many. */
export const WARBAND: ReadyList = {
  name: "Warband",
  motivation: 3,
  troops: [
    troop(1, "hand", { leader: 3, armour: "heavy", shield: true }),
    troop(4, "hand", { shield: true }),
    troop(5, "long", { shield: true }),
    troop(4, "bow"),
  ],
};

const HORDE: ReadyList = {
  name: "Horde",
  motivation: 1,
  troops: [
    troop(1, "hand", { leader: 3, armour: "medium", shield: true }),
    troop(14, "hand"),
    troop(8, "two-handed"),
    troop(7, "bow"),
  ],
};

export const TOWN_WATCH: ReadyList = {
  name: "Town watch",
  motivation: 2,
  troops: [
    troop(1, "hand", { leader: 3, armour: "heavy", shield: true }),
    troop(2, "long", { armour: "heavy", shield: true }),
    troop(1, "hand", { armour: "heavy", shield: true }),
    troop(2, "hand", { armour: "medium", shield: true }),
  ],
};

export const SHIELD_WALL: ReadyList = {
  name: "Shield wall",
  motivation: 2,
  troops: [
    troop(1, "hand", { leader: 2, armour: "heavy", shield: true }),
    troop(4, "long", { shield: true }),
    troop(2, "two-handed", { armour: "medium" }),
    troop(1, "hand", { shield: true }),
    troop(2, "bow"),
  ],
};

const LONGBOWS: ReadyList = {
  name: "Longbows",
  motivation: 2,
  troops: [
    troop(1, "hand", { leader: 2, shield: true }),
    troop(1, "two-handed", { leader: 1 }),
    troop(7, "hand"),
    troop(3, "long"),
    troop(9, "bow"),
  ],
};

const REAVERS: ReadyList = {
  name: "Reavers",
  motivation: 3,
  troops: [
    troop(1, "hand", { leader: 3, shield: true }),
    troop(8, "hand"),
    troop(4, "two-handed"),
    troop(4, "bow"),
  ],
};

const OLD_SOLDIERS: ReadyList = {
  name: "Old soldiers",
  motivation: 2,
  troops: [
    troop(1, "hand", { leader: 3, armour: "heavy", shield: true }),
    troop(3, "two-handed", { armour: "heavy" }),
    troop(2, "hand", { armour: "heavy", shield: true }),
  ],
};

const GATE_GUARD: ReadyList = {
  name: "Gate guard",
  motivation: 2,
  troops: [
    troop(1, "hand", { leader: 3, armour: "heavy", shield: true }),
    troop(1, "long", { armour: "heavy", shield: true }),
    troop(1, "bow", { armour: "heavy" }),
    troop(3, "hand", { armour: "heavy", shield: true }),
  ],
};

const SKIRMISHERS: ReadyList = {
  name: "Skirmishers",
  motivation: 2,
  troops: [troop(1, "long", { leader: 2 }), troop(5, "bow"), troop(3, "two-handed"), troop(4, "hand")],
};

/** For each mission, the lists on offer to each seat. */
export const READY_LISTS = {
  raid: [
    [WARBAND, HORDE, LONGBOWS, REAVERS],
    [TOWN_WATCH, OLD_SOLDIERS, GATE_GUARD],
  ],
  battle: [
    [SHIELD_WALL, SKIRMISHERS],
    [SHIELD_WALL, SKIRMISHERS],
  ],
} as const;
