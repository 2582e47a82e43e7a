const quick = { table: { length: 2400, width: 1600 }, ground: { hill: 1, trees: 2, rocks: 2, tipi: 4 } };

export const samples = [
  { name: "the village", seats: 4, scenario: {} },
  { name: "quick, for two", seats: 2, scenario: quick },
  {
    name: "as written, set up by hand",
    seats: 3,
    scenario: {
      ...quick,
      byHand: true,
      anywhere: true,
      limits: { apply: false },
      villagers: { perGroup: 3 },
    },
  },
  {
    name: "six players, riders and a drawn map",
    seats: 6,
    scenario: {
      ...quick,
      windows: "step",
      villagers: { perGroup: 4, mounted: 2 },
      soldiers: { rifles: 3, pistols: 5, mounted: 6 },
      terrain: [
        { kind: "trees", x: 200, y: 600, w: 700, h: 400, angle: 30 },
        { kind: "rocks", x: 500, y: 800, w: 400, h: 400, angle: 0 },
        { kind: "trees", x: 900, y: 2300, w: 600, h: 500, angle: 0 },
        { kind: "hill", x: 1100, y: 1200, w: 600, h: 800, angle: 15 },
      ],
    },
  },
];
