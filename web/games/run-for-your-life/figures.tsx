import { createMemo, For, Index, type JSX, Show } from "solid-js";
import { capitalised, counted } from "#shared/engine/words.ts";
import { SPECIES } from "#shared/games/run-for-your-life/rules/pursuers/species.ts";
import { nameOfItem } from "#shared/games/run-for-your-life/rules/runner/items.ts";
import { nameOf } from "#shared/games/run-for-your-life/text/names.ts";
import {
  type Chase,
  FATAL,
  type Mood,
  type Pursuer,
  RUNNER,
  type Species,
} from "#shared/games/run-for-your-life/types.ts";
import { along } from "#shared/space/bearing.ts";
import type { Path } from "#shared/space/path.ts";
import { type Point, within } from "#shared/space/point.ts";
import { GlyphShape } from "#web/art/glyph.tsx";
import { stone } from "#web/art/glyphs/chase.ts";
import type { Stage } from "#web/stage/stage.ts";
import { useBoard } from "#web/svg-board/context.ts";
import { type Badge, Figure, OnBase } from "#web/svg-board/figure.tsx";
import { animalLook, ITEM_GLYPHS, pursuerLook, RUNNER_LOOK } from "./looks.ts";

const ALOFT: Badge = { content: "↑" };
const MOODS: Record<Mood, Badge[]> = {
  asleep: [{ content: "z" }],
  standing: [],
  attacking: [{ content: "!", colour: "var(--rust)" }],
};

const described = (...parts: (string | false)[]): string => capitalised(parts.filter(Boolean).join(", "));
const hurt = (wounds: number): string | false => wounds > 0 && counted(wounds, "wound");

interface Beast {
  species: Species;
  at: Point;
  mood?: Mood;
  wounds?: number;
}

/** Everyone on the table that these eyes can see. `active` is the figure whose order is being given. */
export function Figures(props: { stage: Stage<Chase>; active: "runner" | number | undefined }): JSX.Element {
  const { stage } = props;
  const board = useBoard();
  const own = createMemo(() => stage.own(RUNNER));
  const runner = createMemo(() => {
    const { quarry, outcome } = stage.open();
    if (own()?.route.length) return own();
    return outcome ? { aloft: null, ...outcome } : (quarry ?? undefined);
  });
  const beasts = (): readonly Beast[] => own()?.animals ?? stage.open().beasts;
  const pathOf = (who: "runner" | number): Path | undefined => {
    const fact = stage.beat()?.fact;
    if (fact?.type === "pursued") return fact.id === who ? fact.path : undefined;
    return fact?.type === "went" && who === "runner" ? fact.path : undefined;
  };

  /** Men may share a spot, so each is drawn just clear of those before him. */
  const places = createMemo(() => {
    const room = Math.max(80, 21 / board.scale());
    const taken = [runner()?.at ?? []].flat();
    return stage.open().pursuers.map(({ at, facing }) => {
      const tries = [at, ...[180, 120, 240, 60, 300, 0].map((turn) => along(at, facing + turn, room))];
      const place = tries.find((point) => !taken.some((other) => within(point, other, room * 0.85))) ?? at;
      taken.push(place);
      return place;
    });
  });
  const label = (man: Pursuer): string =>
    man.wounds >= FATAL
      ? described(nameOf(man.id), "fallen")
      : described(
          nameOf(man.id),
          `with a ${man.weapon}`,
          man.sees && "sees the runner",
          man.trail === "on" && "tracking",
          hurt(man.wounds),
        );

  return (
    <>
      <For each={own()?.lying}>
        {({ item, at }) => (
          <OnBase at={{ x: at.x + 60, y: at.y + 60 }}>
            <title>{capitalised(nameOfItem(item))}</title>
            <circle r="8" fill="var(--cream)" stroke="var(--soot)" />
            <GlyphShape glyph={ITEM_GLYPHS[item] ?? stone} size={11} colour="var(--soot)" />
          </OnBase>
        )}
      </For>
      <Index each={stage.open().pursuers}>
        {(man, id) => (
          <Figure
            id={`pursuer-${id}`}
            label={label(man())}
            at={places()[id] ?? man().at}
            path={pathOf(id)}
            look={pursuerLook(man())}
            selected={props.active === id}
            draggable={props.active === id}
            lying={man().wounds >= FATAL}
            faded={man().wounds >= FATAL}
            wounds={man().wounds % FATAL}
            facing={man().wounds < FATAL ? man().facing : undefined}
            badges={[{ content: `${id + 1}` }, ...(man().aloft === null ? [] : [ALOFT])]}
          />
        )}
      </Index>
      <Index each={beasts()}>
        {(beast, nth) => (
          <Figure
            id={`animal-${nth}`}
            label={described(SPECIES[beast().species].name, beast().mood ?? false)}
            at={beast().at}
            look={animalLook(beast().species)}
            wounds={beast().wounds}
            badges={MOODS[beast().mood ?? "standing"]}
          />
        )}
      </Index>
      <Show when={runner()}>
        {(man) => (
          <Figure
            id="runner"
            label={described(
              "the runner",
              own()?.hidden === true && "hidden",
              man().aloft !== null && "aloft",
              hurt(man().wounds),
            )}
            at={man().at}
            path={pathOf("runner")}
            look={RUNNER_LOOK}
            selected={props.active === "runner"}
            draggable={props.active === "runner"}
            lying={man().wounds >= FATAL}
            wounds={man().wounds % FATAL}
            badges={man().aloft === null ? [] : [ALOFT]}
          />
        )}
      </Show>
    </>
  );
}
