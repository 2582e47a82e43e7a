const piece = (kind, x, y, w, h, angle = 0) => ({ kind, x, y, w, h, angle });

/** Every kind of terrain, heaped together near the entry so that play runs into it. */
const CROWDED = [
  piece("river", 1200, 500, 2600, 600),
  piece("forest", 700, 2300, 900, 700, 30),
  piece("tree", 900, 2400, 200, 200),
  piece("maize", 1800, 2400, 700, 400),
  piece("hut", 1400, 2650, 280, 280),
  piece("well", 1650, 2750, 130, 130),
  piece("gully", 1200, 2000, 1200, 200, 10),
  piece("crag", 1900, 1600, 600, 200, -30),
  piece("rocks", 1700, 1650, 600, 450),
  piece("pool", 800, 1500, 500, 380),
];

export const samples = [
  { name: "the solo chase", seats: 1, scenario: {} },
  { name: "two players", seats: 2, scenario: { seed: 123, certainPursuers: 2 } },
  { name: "as written", seats: 1, scenario: { certainEntry: false, cumulativeWeapons: true, bloody: false } },
  { name: "the long chase", seats: 1, scenario: { longChase: true, certainMove: 4, openWay: 0 } },
  {
    name: "an edited map",
    seats: 2,
    scenario: { width: 2400, length: 3000, terrain: CROWDED, bloody: false, certainMove: 3, nightfall: 15 },
  },
];
