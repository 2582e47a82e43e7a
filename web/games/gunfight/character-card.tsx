import { Index, type JSX, Show } from "solid-js";
import { counted, listed } from "#shared/engine/words.ts";
import { characterOf, mindOf } from "#shared/games/gunfight/rules/figures.ts";
import type { Character, Gunfight, Man, Mind } from "#shared/games/gunfight/types.ts";
import { type Ratings, temperOf } from "#shared/mechanics/control/ratings.ts";
import type { Severity } from "#shared/mechanics/control/tests.ts";
import type { Turn } from "#web/board/view.ts";
import type { Stage } from "#web/stage/stage.ts";
import { FigureIcon } from "#web/svg-board/base.tsx";
import { GRADE_NAMES, lookOf, outwardly } from "./looks.ts";

function RatingsRow(props: { ratings: Ratings }): JSX.Element {
  const cells = (): { name: string; values: number[]; note?: string }[] => {
    const { firing, panic, bravery, reaction, shockSerious, shockLight, simple, difficult } = props.ratings;
    return [
      { name: "Firing", values: [firing] },
      { name: "Panic", values: [panic] },
      { name: "Bravery", values: [bravery], note: temperOf(bravery) },
      { name: "Reaction", values: [reaction] },
      { name: "Shock", values: [shockSerious, shockLight], note: "serious/light" },
      { name: "Dexterity", values: [simple, difficult], note: "simple/hard" },
    ];
  };
  return (
    <ul class="gun-ratings">
      <Index each={cells()}>
        {(cell) => (
          <li>
            <b class="display">{cell().values.join(" / ")}</b>
            <span class="gun-meter" style={{ "--share": `${cell().values[0]}%` }} />
            {cell().name}
            <span class="hint">{cell().note}</span>
          </li>
        )}
      </Index>
    </ul>
  );
}

export function woundsInWords(wounds: readonly Severity[]): string {
  if (wounds.includes("dead")) return "mortally wounded";
  const kinds = (["serious", "light"] as const).flatMap((kind) => {
    const count = wounds.filter((wound) => wound === kind).length;
    return count > 0 ? [counted(count, `${kind} wound`)] : [];
  });
  return kinds.length > 0 ? listed(kinds) : "unhurt";
}

const inwardly = ({ grade }: Character, { wounds, nerves }: Mind): string =>
  [
    GRADE_NAMES[grade],
    woundsInWords(wounds),
    nerves.startled !== null && "startled",
    nerves.rattled && "rattled",
  ]
    .filter(Boolean)
    .join(", ");

/** All that these eyes may know of a man. It floats over whichever end of the board he is not at. */
export function CharacterCard(props: {
  stage: Stage<Gunfight>;
  man: Man;
  turn: Turn;
  unasked: boolean;
}): JSX.Element {
  const { stage } = props;
  const nearMyEdge = (): boolean => {
    const down = props.man.at.y / stage.scenario().table.h;
    return (props.turn === 180 ? 1 - down : down) > 0.62;
  };
  const known = (): { character: Character; words: string } | undefined => {
    const own = stage.own(props.man.seat);
    const shown = stage.open().unmasked?.[props.man.id];
    if (shown)
      return { character: shown, words: `${GRADE_NAMES[shown.grade]}, ${woundsInWords(shown.wounds)}` };
    const character = own && characterOf(own, props.man);
    return character && { character, words: inwardly(character, mindOf(own, props.man)) };
  };
  const secret = (): boolean => stage.eyes() === props.man.seat && !stage.open().unmasked;
  return (
    <section
      class="card gun-character"
      classList={{ "gun-character-high": nearMyEdge(), "gun-character-unasked": props.unasked }}
      aria-label={props.man.name}
    >
      <header>
        <FigureIcon look={lookOf(props.man, stage.seat())} />
        <div>
          <b class="display gun-name">{props.man.name}</b>
          <span class="hint">{secret() ? "Only you see this" : `${stage.names()[props.man.seat]}'s`}</span>
          <span class="hint gun-state">
            {known()?.words ?? "Ratings unknown"}; {outwardly(props.man)}
          </span>
        </div>
      </header>
      <Show when={stage.scenario().control && known()}>
        {(it) => <RatingsRow ratings={it().character.ratings} />}
      </Show>
    </section>
  );
}
