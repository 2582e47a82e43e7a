import type { Fact } from "#shared/engine/facts.ts";
import { capitalised, commaSeparated, counted } from "#shared/engine/words.ts";
import type { ArtName, Badge, Feature } from "#shared/skirmish/looks.ts";
import { labelAbove, type Mark, type Maybe, marksIn, sightLine } from "#shared/skirmish/marks.ts";
import {
  covering,
  type Focus,
  featuresOf,
  type Scene,
  type Sight,
  type Token,
  wholeOf,
} from "#shared/skirmish/scene.ts";
import type { Piece } from "#shared/space/piece.ts";
import { type Point, type Size, within } from "#shared/space/point.ts";
import { ITEM_GLYPHS, pursuerLook, RUNNER_LOOK } from "./looks.ts";
import { withArrivals } from "./odds.ts";
import { sightFrom } from "./outlines.ts";
import { entryNow } from "./rules/pursuers/entry.ts";
import { PACE_RULES } from "./rules/pursuers/paces.ts";
import { SPECIES } from "./rules/pursuers/species.ts";
import { nameOfItem } from "./rules/runner/items.ts";
import { hunting, inSight, onFoot } from "./rules/sight.ts";
import { entryOf, FAR_BANK, type Kind, landOf } from "./rules/terrain.ts";
import { nameOf, REASONS } from "./text/names.ts";
import { type Animal, type Chase, FATAL, type Mood, type Open, RUNNER, type Runner } from "./types.ts";

const ART: Readonly<Record<Kind, ArtName>> = {
  maize: "maize",
  rocks: "rocks",
  gully: "gully",
  river: "river",
  pool: "pool",
  forest: "wood",
  crag: "rockFace",
  well: "well",
  hut: "hut",
  tree: "tallTree",
};

export const terrain = (size: Size, pieces: readonly Piece[]): Feature[] => [
  covering("ground", size),
  ...featuresOf(pieces, ART),
];

/** Pixels per unit at which the table's width fills a small phone. Where it is longer, the view follows play. */
const CLOSE_UP = 0.095;
/** The moves for which the board labels what it shows. */
const LEARNING = 4;

/** A man, with the ground ahead of him. */
export const following = ({ x, y }: Point): Focus => ({ x, y: y - 300, w: 2000, h: 3200 });

const MOODS: Readonly<Record<Mood, Badge[]>> = {
  asleep: [{ text: "z" }],
  standing: [],
  attacking: [{ text: "!", colour: "rust" }],
};

const described: typeof commaSeparated = (...parts) => capitalised(commaSeparated(...parts));
const hurt = (wounds: number): string | false => wounds > 0 && counted(wounds, "wound");
const aloftBadge = (aloft: number | null): Badge[] => (aloft === null ? [] : [{ text: "↑" }]);

/** Everyone on the table that these eyes can see. */
function tokensOf({ open, playing }: Sight<Chase>, own: Runner | undefined): Token[] {
  const path = playing && "path" in playing.fact ? playing.fact.path : undefined;
  const pursuers = open.pursuers.map((man): Token => {
    const fallen = man.wounds >= FATAL;
    const states = [`with a ${man.weapon}`, man.sees && "sees the runner", man.trail === "on" && "tracking"];
    return {
      id: `pursuer-${man.id}`,
      label: described(nameOf(man.id), ...(fallen ? ["fallen"] : [...states, hurt(man.wounds)])),
      at: man.at,
      path,
      look: pursuerLook(man),
      lying: fallen,
      faded: fallen,
      wounds: man.wounds % FATAL,
      facing: fallen ? undefined : man.facing,
      badges: [{ text: `${man.id + 1}` }, ...aloftBadge(man.aloft)],
      givesWay: true,
    };
  });
  const beasts: readonly (Open["beasts"][number] & Partial<Animal>)[] = own?.animals ?? open.beasts;
  const animals = beasts.map(
    ({ id, species, at, mood, wounds }, nth): Token => ({
      id: `animal-${id ?? nth}`,
      label: described(SPECIES[species].name, mood),
      at,
      look: { colour: "fig-animal", glyph: species, rim: "pointed" },
      wounds,
      badges: MOODS[mood ?? "standing"],
    }),
  );
  const man = own?.route.length ? own : open.outcome ? { aloft: null, ...open.outcome } : open.quarry;
  if (!man) return [...pursuers, ...animals];
  const runner: Token = {
    id: "runner",
    label: described("the runner", own?.hidden && "hidden", man.aloft !== null && "aloft", hurt(man.wounds)),
    at: man.at,
    path,
    look: RUNNER_LOOK,
    lying: man.wounds >= FATAL,
    wounds: man.wounds % FATAL,
    badges: aloftBadge(man.aloft),
  };
  return [...pursuers, ...animals, runner];
}

const TRAILS = { on: "Finds tracks", lost: "Loses the tracks", ended: "The tracks end", left: undefined };

/** The event being played out, drawn where it happens. */
function marksOf(fact: Fact<Chase>, { pursuers }: Open): Mark[] {
  const man = "id" in fact ? pursuers[fact.id] : undefined;
  const over = (text: string | undefined): Mark[] =>
    man && text ? [labelAbove(man.at, text, "threat")] : [];
  switch (fact.type) {
    case "began":
    case "pursued":
      return over(man?.reason ? `${PACE_RULES[man.pace].name}: ${REASONS[man.reason].board}` : undefined);
    case "entered":
      return over("A pursuer enters");
    case "trailed":
      return over(TRAILS[fact.trail]);
    case "shouted": {
      const to = pursuers[fact.to]?.at;
      return man && to ? [sightLine(man.at, to), ...over("“Over there!”")] : [];
    }
    case "mourned":
      return over("Sees a body");
    case "discovered":
      return [labelAbove(fact.at, "Found!", "threat")];
    case "alerted":
      return [labelAbove(fact.at, fact.by === "birds" ? "Birds rise" : "Splashing", "threat")];
    case "threw":
      return [{ type: "shot", from: fact.from, to: fact.to, hit: fact.hit }];
    default:
      return [];
  }
}

/** While the runner chooses: who is about to enter, and until he has had time to learn, what the hatching means. */
function adviceFor(open: Open, coming: Open, own: Runner): Mark[] {
  const { w, h } = open.size;
  const [men, due] = [hunting(coming), coming.pursuers.length - open.pursuers.length];
  const isClearOfPlay = (at: Point): boolean =>
    men.some((man) => inSight(landOf(open), man, onFoot(at))) &&
    !within(at, own.at, 1500) &&
    !men.some((man) => within(at, man.at, 900));
  const places = [0.8, 0.65, 0.5, 0.35].flatMap((y) => [0.2, 0.8, 0.5].map((x) => ({ x: w * x, y: h * y })));
  const legend = open.move <= LEARNING ? places.find(isClearOfPlay) : undefined;
  const text = `${due > 1 ? `${due} enter` : "One enters"} next`;
  return marksIn([
    due > 0 && { type: "label", at: { x: w * 0.78, y: h - 100 }, text },
    legend && { type: "label", at: legend, text: "They see here", tone: "threat", icon: "eye" },
  ]);
}

/** What is drawn only for as long as the chase is on. */
function huntMarks(sight: Sight<Chase>, own: Runner | undefined): Mark[] {
  const { scenario, open, seat, recent } = sight;
  const choosing = sight.deciding && seat === RUNNER ? own : undefined;
  // While he chooses, those about to enter already count as watching.
  const coming = choosing ? withArrivals({ scenario, open, own: choosing }) : open;
  const latest = recent.findLast(({ fact }) => fact.type === "glimpsed" || fact.type === "turned")?.fact;
  const glimpses = seat !== RUNNER && latest?.type === "glimpsed" ? latest.paths : [];
  const goal = { x: open.size.w / 2, y: FAR_BANK / 2 };
  return marksIn([
    { type: "hatch", areas: hunting(coming).map((man) => sightFrom(landOf(open), man)) },
    ...hunting(open).map(
      ({ mark, sees }): Maybe<Mark> =>
        mark && !sees && { type: "sign", at: mark.at, sign: "cross", name: "A last-seen marker" },
    ),
    ...glimpses.map((path): Mark => ({ type: "route", path, tone: "plain" })),
    seat === RUNNER &&
      open.move <= LEARNING && { type: "label", at: goal, text: "Reach the far bank", tone: "act" },
    !own && !open.quarry && open.lastSeen && labelAbove(open.lastSeen, "Last seen"),
    own?.hidden && labelAbove(own.at, "Hidden", "act"),
    ...(choosing ? adviceFor(open, coming, choosing) : []),
  ]);
}

export function scene(sight: Sight<Chase>): Scene {
  const { open, playing } = sight;
  const { size, outcome } = open;
  const own = sight.own(RUNNER);
  const entry = entryNow(sight.scenario, open);
  const things = (own?.lying ?? []).map(
    ({ item, at }): Mark => ({
      type: "item",
      at: { x: at.x + 60, y: at.y + 60 },
      glyph: ITEM_GLYPHS[item] ?? "stone",
      name: capitalised(nameOfItem(item)),
    }),
  );
  return {
    label: "The country between the entry point and the river",
    size,
    terrain: terrain(size, open.pieces),
    tokens: tokensOf(sight, own),
    marks: [
      ...(playing ? marksOf(playing.fact, open) : []),
      ...(outcome ? [{ type: "route", path: outcome.route } as const] : huntMarks(sight, own)),
      { type: "sign", at: { x: entry.x, y: entry.y - 20 }, sign: "entry" },
      ...(own?.tracks ?? open.followed).map((path): Mark => ({ type: "footprints", path })),
      ...things,
    ],
    focus: outcome ? wholeOf(size) : following(own?.at ?? open.lastSeen ?? entryOf(size)),
    minScale: outcome ? 0 : CLOSE_UP,
  };
}
