import { createMemo, For, type JSX, Show } from "solid-js";
import { Portal } from "solid-js/web";
import { type Card, isJoker, JOKERS, rankOf, suitOf } from "#shared/engine/cards.ts";
import { isEngineEvent } from "#shared/engine/facts.ts";
import { counted } from "#shared/engine/words.ts";
import { marginOf } from "#shared/games/town-raid/rules/decks.ts";
import { sideOf } from "#shared/games/town-raid/scenario/forces.ts";
import type { Contest, Event, Raid } from "#shared/games/town-raid/types.ts";
import type { Stage } from "#web/stage/stage.ts";
import { useBoard } from "#web/svg-board/context.ts";
import { type CardFace, PlayingCard } from "#web/ui/playing-card.tsx";

export function faceOf(card: Card): CardFace {
  if (isJoker(card)) return card === JOKERS[0] ? "red-joker" : "black-joker";
  return { rank: rankOf(card), suit: suitOf(card) };
}

/** The cards of one draw, laid on the table. Where there are two hands, they are against each other. */
interface Showing {
  hands: { cards: readonly Card[]; bonus?: number }[];
  verdict: string;
}

const opposed = ({ attack, defence, bonus }: Contest, verdict: string): Showing => ({
  hands: [
    { cards: attack, bonus: bonus[0] },
    { cards: defence, bonus: bonus[1] },
  ],
  verdict,
});

const alone = (cards: readonly Card[], verdict: string): Showing => ({ hands: [{ cards }], verdict });

/** `null` clears the table, and nothing leaves it as it is. */
function showingOf(event: Event): Showing | null | undefined {
  switch (event.type) {
    case "fought": {
      const margin = marginOf(event);
      return opposed(event, margin === 0 ? "A tie" : `${margin > 0 ? "Won" : "Lost"} by ${Math.abs(margin)}`);
    }
    case "shot":
      return opposed(event, event.hit ? "A hit" : "A miss");
    case "cow-attacked":
      return opposed(event, event.killed ? "The cow is killed" : "The cow bolts");
    case "torched":
      return alone([event.card], event.lit ? "It catches" : "No light");
    case "doused":
      return alone([event.card], event.out ? "Put out" : "Still burning");
    case "morale":
      return alone(event.cards, `The ${sideOf(event.seat)} ${event.held ? "hold" : "rout"}`);
    case "recovery":
      return alone([event.card], event.stands ? "He gets up" : "He dies");
    case "joker":
      return alone(JOKERS.slice(0, 1), "The turn ends");
    case "turn-began":
      return {
        hands: event.cards.map((card) => ({ cards: [card] })),
        verdict: `Turn ${event.turn}: ${sideOf(event.first)} first`,
      };
    case "go-began":
      return alone([event.card], `${counted(rankOf(event.card), "point")} for the ${sideOf(event.seat)}`);
    case "moved":
    case "drove":
    case "dispatched":
      return null;
    default:
      return undefined;
  }
}

/** The latest cards drawn. They lie over a corner of the board until `hidden`, or until the next action. */
export function Drawn(props: { stage: Stage<Raid>; hidden: boolean }): JSX.Element {
  const { stage } = props;
  const board = useBoard();
  const latest = createMemo(
    () => stage.latest(({ fact }) => !isEngineEvent(fact) && showingOf(fact) !== undefined)?.fact,
  );
  const showing = createMemo(() => {
    const fact = latest();
    return fact && !isEngineEvent(fact) ? showingOf(fact) : undefined;
  });
  // My own action card is in my sheet already.
  const wanted = (): boolean => !props.hidden && !(latest()?.type === "go-began" && stage.prompt());
  return (
    <Portal mount={board.overlay}>
      <Show when={wanted() && showing()} keyed>
        {({ hands, verdict }) => (
          <figure class="raid-drawn on-walnut">
            <div>
              <For each={hands}>
                {({ cards, bonus }, index) => (
                  <>
                    <Show when={index() > 0}>
                      <span>v</span>
                    </Show>
                    <For each={cards}>{(card) => <PlayingCard card={faceOf(card)} size="small" />}</For>
                    <Show when={bonus}>
                      <b class="display">+{bonus}</b>
                    </Show>
                  </>
                )}
              </For>
            </div>
            <figcaption>{verdict}</figcaption>
          </figure>
        )}
      </Show>
    </Portal>
  );
}
