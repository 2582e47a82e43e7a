import { createMemo, For, type JSX, Match, Switch } from "solid-js";
import { at } from "#shared/engine/lists.ts";
import { percent } from "#shared/engine/words.ts";
import { type Odds, oddsOf, type Upshot } from "#shared/games/town-raid/odds.ts";
import { coverOf } from "#shared/games/town-raid/rules/combat/bows.ts";
import type { Deed } from "#shared/games/town-raid/rules/orders.ts";
import { stampede } from "#shared/games/town-raid/rules/plunder/stampede.ts";
import { enemyZones } from "#shared/games/town-raid/rules/zones.ts";
import { roleOf } from "#shared/games/town-raid/text/names.ts";
import { stampedeWords } from "#shared/games/town-raid/text/narration.ts";
import { ATTACKER, type Table } from "#shared/games/town-raid/types.ts";
import { squareName } from "#shared/space/grid.ts";
import { OddsTile } from "#web/ui/odds-tile.tsx";
import { followUp } from "./deeds.ts";

interface Forecast {
  value: number | string;
  label: string;
  detail: string;
}

const MELEE: readonly (readonly [Upshot, string, "act" | "plain" | "threat"])[] = [
  ["kills", "Kill", "act"],
  ["downs", "Down", "act"],
  ["pushes", "Push", "act"],
  ["nothing", "Tie", "plain"],
  ["pushed", "Pushed", "threat"],
  ["downed", "Downed", "threat"],
  ["killed", "Killed", "threat"],
  ["joker", "Joker", "plain"],
];

const COVER = { open: "No cover", soft: "Soft cover", hard: "Hard cover" };

function forecast(table: Table, deed: Deed, where = ""): Forecast {
  const { open } = table;
  const figure = at(open.figures, deed.figure);
  const raiding = figure.seat === ATTACKER;
  const odds: Odds = oddsOf(table, deed) ?? {};
  const { kills = 0, downs = 0, succeeds = 0, killed = 0, downed = 0 } = odds;
  const joker = `${percent(odds.joker ?? 0)} risk of a Joker.`;
  const target = "target" in deed ? at(open.figures, deed.target) : figure;
  switch (deed.type) {
    case "attack":
      return {
        value: kills + downs,
        label: `to fell the ${roleOf(target)}${where}`,
        detail: `${percent(killed + downed)} to be downed or killed himself.`,
      };
    case "shoot": {
      const cover = COVER[coverOf(table, figure.at, target.at)];
      return { value: downs, label: `to down the ${roleOf(target)}${where}`, detail: `${cover}. ${joker}` };
    }
    case "dispatch":
      return { value: 1, label: `to kill the downed ${roleOf(target)}${where}`, detail: "No card is drawn." };
    case "slaughter": {
      const detail = raiding ? `If it lives, it bolts. ${joker}` : "A dead cow scores for the raiders.";
      return { value: kills, label: `to kill the cow${where}`, detail };
    }
    case "torch":
      return {
        value: succeeds,
        label: `to light the roof${where}`,
        detail: `On a red card. ${joker}`,
      };
    case "douse":
      return {
        value: succeeds,
        label: `to put out a fire${where}`,
        detail: `On a black card. ${joker}`,
      };
    case "drive": {
      if (where)
        return { value: "Cow", label: `He can drive it${where}`, detail: "Two squares, for 1 point." };
      const label = stampedeWords(open, stampede(open, deed.cow, deed.direction, "runs"));
      return {
        value: "Drive",
        label,
        detail: raiding ? "Off the south edge, a cow is yours." : "Off any edge but the south, it is safe.",
      };
    }
    case "move": {
      const then = followUp(table, deed);
      if (then) return forecast(then.table, then.deed, " from there");
      const held = enemyZones(table, figure.seat).has(deed.to);
      const label = held ? "He would be in an enemy's zone" : "Nothing to do there yet";
      return {
        value: squareName(deed.to),
        label,
        detail: held ? "He could not shoot, drive or light." : "Numbers count the squares moved.",
      };
    }
  }
}

/** The odds of a deed, from the cards that are left: every result for a melee, and the main one otherwise. */
export function DeedOdds(props: { table: Table; deed: Deed }): JSX.Element {
  const melee = createMemo(() => props.deed.type === "attack" && oddsOf(props.table, props.deed));
  const tile = createMemo(() => forecast(props.table, props.deed));
  return (
    <Switch fallback={<OddsTile {...tile()} />}>
      <Match when={melee()}>
        {(odds) => (
          <dl class="raid-odds">
            <For each={MELEE}>
              {([upshot, name, tone]) => (
                <div>
                  <dt>{name}</dt>
                  <dd class={`display odds-${tone}`}>{percent(odds()[upshot] ?? 0)}</dd>
                </div>
              )}
            </For>
          </dl>
        )}
      </Match>
    </Switch>
  );
}
