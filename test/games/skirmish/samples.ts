import pirates from "./pirates.json" with { type: "json" };

const FILES = import.meta.glob("../../../shared/games/skirmish/rulesets/*.json", {
  eager: true,
  import: "default",
});

export const samples = [
  { name: "the plain skirmish, with the fate deck", seats: 2, scenario: { activation: "fate", turns: 3 } },
  { name: "pirates", seats: 3, scenario: { ...pirates.scenario, turns: 4 } },
  {
    name: "a real table",
    seats: 4,
    scenario: { space: { kind: "real" }, activation: "cards", turns: 3, nerve: { control: true } },
  },
  ...Object.values(FILES).map(({ name, scenario }) => ({ name, seats: 2, scenario })),
];
