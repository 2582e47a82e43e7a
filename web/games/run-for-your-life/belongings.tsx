import { For, type JSX, Show } from "solid-js";
import { capitalised, counted } from "#shared/engine/words.ts";
import { EFFECTS, effectOf } from "#shared/games/run-for-your-life/rules/cards.ts";
import { BLEEDING } from "#shared/games/run-for-your-life/rules/pursuers/tracks.ts";
import { type Item, nameOfItem } from "#shared/games/run-for-your-life/rules/runner/items.ts";
import type { Runner } from "#shared/games/run-for-your-life/types.ts";
import { GlyphIcon } from "#web/art/glyph.tsx";
import { ITEM_GLYPHS } from "./looks.ts";

function troublesOf(own: Runner): string[] {
  const troubles: [string, boolean][] = [
    [`${counted(own.wounds, "wound")}${own.wounds >= BLEEDING ? ", bleeding" : ""}`, own.wounds > 0],
    ["Poisoned", own.poisoned > 0],
    ["Stitch", own.stitch > 0],
    ["Exhausted", own.exhausted > 0],
    ["Dehydrated", own.dehydrated > 0],
    ["Wet", own.wet > 0],
    ["Fumbled: −3″", own.stumbled || own.move.extra < 0],
  ];
  return troubles.filter(([, applies]) => applies).map(([trouble]) => trouble);
}

function Thing(props: { item: Item; worn?: boolean }): JSX.Element {
  return (
    <li>
      <Show when={ITEM_GLYPHS[props.item]}>{(glyph) => <GlyphIcon glyph={glyph()} />}</Show>
      {props.worn
        ? `In ${nameOfItem(props.item)}`
        : capitalised(nameOfItem(props.item).replace(/^(an?|the) /, ""))}
    </li>
  );
}

/** His condition, what he carries and the cards that he holds. */
export function Belongings(props: { own: Runner }): JSX.Element {
  return (
    <ul class="chase-chips" aria-label="Condition and belongings">
      <For each={troublesOf(props.own)} fallback={<li>Unhurt</li>}>
        {(trouble) => <li class="chase-trouble">{trouble}</li>}
      </For>
      <Show when={props.own.shod !== "bare" && props.own.shod} fallback={<li>Barefoot</li>}>
        {(shod) => <Thing item={shod()} worn />}
      </Show>
      <For each={props.own.pack} fallback={<li>Empty-handed</li>}>
        {(item) => <Thing item={item} />}
      </For>
      <For each={props.own.held}>{(card) => <li class="chase-held">♥ {EFFECTS[effectOf(card)]}</li>}</For>
      <For each={props.own.jinxes}>{() => <li class="chase-held">Re-roll played</li>}</For>
    </ul>
  );
}
