import { Index, type JSX, Show } from "solid-js";
import { commaSeparated } from "#shared/engine/words.ts";
import { characterOf, secretsOf } from "#shared/games/gunfight/rules/figures.ts";
import { isUpsideDown } from "#shared/games/gunfight/screen/scene.ts";
import { lookOf } from "#shared/games/gunfight/screen/tokens.ts";
import { stateInWords } from "#shared/games/gunfight/text/words.ts";
import type { Character, Gunfight, Man, ManSecrets } from "#shared/games/gunfight/types.ts";
import { GRADE_NAMES, type Ratings, temperOf } from "#shared/mechanics/control/ratings.ts";
import { woundsInWords } from "#shared/mechanics/control/words.ts";
import { FigureIcon } from "#web/art/picture.tsx";
import type { Viewer } from "#web/viewer/viewer.ts";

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
    <ul class="bare-list gun-ratings">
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

function secretsInWords({ grade }: Character, { wounds, nerves }: ManSecrets): string {
  const shaken = [nerves.startled !== null && "startled", nerves.rattled && "rattled"];
  return commaSeparated(GRADE_NAMES[grade], woundsInWords(wounds), ...shaken);
}

/** All that the onlooker may know of a man. It floats over whichever end of the board he is not at. */
export function CharacterCard(props: { viewer: Viewer<Gunfight>; man: Man }): JSX.Element {
  const { viewer } = props;
  const nearMyEdge = (): boolean => {
    const down = props.man.at.y / viewer.scenario().table.h;
    return (isUpsideDown(viewer.real(), viewer.seat()) ? 1 - down : down) > 0.62;
  };
  const known = (): { character: Character; words: string } | undefined => {
    const own = viewer.own(props.man.seat);
    const shown = viewer.open().unmasked?.[props.man.id];
    if (shown)
      return { character: shown, words: `${GRADE_NAMES[shown.grade]}, ${woundsInWords(shown.wounds)}` };
    const character = own && characterOf(own, props.man);
    return character && { character, words: secretsInWords(character, secretsOf(own, props.man)) };
  };
  const secret = (): boolean => viewer.eyes() === props.man.seat && !viewer.open().unmasked;
  return (
    <section
      class="card gun-character"
      classList={{ "gun-character-high": nearMyEdge() }}
      aria-label={props.man.name}
    >
      <header class="row">
        <FigureIcon look={lookOf(props.man, viewer.seat())} />
        <div>
          <b class="display gun-name">{props.man.name}</b>
          <span class="hint">{secret() ? "Only you see this" : `${viewer.names()[props.man.seat]}'s`}</span>
          <span class="hint gun-state">
            {known()?.words ?? "Ratings unknown"}; {stateInWords(props.man)}
          </span>
        </div>
      </header>
      <Show when={viewer.scenario().control && known()}>
        {(it) => <RatingsRow ratings={it().character.ratings} />}
      </Show>
    </section>
  );
}
