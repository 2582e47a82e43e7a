// Copies the silhouettes we use into web/art/glyphs: `npx tsx scripts/glyphs.ts && npm run format`.
// Each game has its own module, so that it bundles only its own.
import { writeFileSync } from "node:fs";
import { icons } from "@iconify-json/game-icons";

/** For each module, our name for a glyph and its name at game-icons.net. */
const MODULES: Record<string, Record<string, string>> = {
  common: { robot: "vintage-robot" },
  arms: { bowman: "bowman", revolver: "revolver", horse: "horse-head" },
  village: { rain: "raining" },
  raid: { axe: "battle-axe", crown: "crown", pikeman: "pikeman", swordsman: "swordman", torch: "torch" },
  western: {
    bandit: "bandit",
    bystander: "person",
    fist: "fist",
    hat: "western-hat",
    payroll: "swap-bag",
    shotgun: "sawed-off-shotgun",
    star: "law-star",
  },
  chase: {
    runner: "run",
    lion: "lion",
    cat: "feline",
    dog: "hyena-head",

    crocodile: "croc-jaws",
    snake: "snake",
    spider: "long-legged-spider",
    scorpion: "scorpion",
    stone: "rock",
    staff: "bo",
    club: "wood-club",
    stoneSpear: "stone-spear",
    knife: "bowie-knife",
    sword: "broadsword",
    shield: "tribal-shield",
    gourd: "waterskin",
    sandals: "sandal",
    cloth: "bandage-roll",
  },
};

function pathOf(icon: string): string {
  const path = icons.icons[icon]?.body.match(/^<path fill="currentColor" d="([^"]+)"\/>$/)?.[1];
  if (!path) throw new Error(`game-icons has no single-path icon named "${icon}".`);
  return path;
}

for (const [module, glyphs] of Object.entries(MODULES)) {
  const lines = [
    "// Written by scripts/glyphs.ts. Silhouettes by the artists of game-icons.net, CC BY 3.0.",
    'import type { Glyph } from "#web/art/glyph.tsx";',
    ...Object.entries(glyphs).map(
      ([name, icon]) => `\nexport const ${name}: Glyph = { box: 512, solid: "${pathOf(icon)}" };`,
    ),
  ];
  writeFileSync(new URL(`../web/art/glyphs/${module}.ts`, import.meta.url), `${lines.join("\n")}\n`);
}
