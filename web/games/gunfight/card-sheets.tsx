// Using, banking and interrupting with cards.
import { createMemo, createSignal, Index, type JSX, Show } from "solid-js";
import { percent } from "#shared/engine/words.ts";
import { chainOf, myHand } from "#shared/games/gunfight/rules/activation/cards.ts";
import { aCard } from "#shared/games/gunfight/text/words.ts";
import type { Gunfight, GunView, Moment } from "#shared/games/gunfight/types.ts";
import { chanceOfAtMost, followOnNeeds } from "#shared/mechanics/card-initiative.ts";
import type { Countdown as Asking, Stage } from "#web/stage/stage.ts";
import { Button } from "#web/ui/button.tsx";
import { Countdown } from "#web/ui/countdown.tsx";
import { OddsTile } from "#web/ui/odds-tile.tsx";
import { PlayingCard } from "#web/ui/playing-card.tsx";
import { Sheet } from "#web/ui/sheet.tsx";
import { Hand } from "./hand.tsx";
import { latestNews } from "./happenings.tsx";
import { faceOf } from "./looks.ts";

export function FlipSheet(props: { stage: Stage<Gunfight>; view: GunView }): JSX.Element {
  const { stage } = props;
  const card = (): number => props.view.open.initiative.flipped?.card ?? 0;
  const advised = createMemo(() => (stage.suggestion()?.type === "bank" ? "bank" : "use"));
  const other = (): "bank" | "use" => (advised() === "bank" ? "use" : "bank");
  const label = (type: "bank" | "use"): string => `${type === "use" ? "Use" : "Bank"} the ${card()}`;
  return (
    <Sheet
      steady
      title={`Your card: ${aCard(card())}`}
      hint="Use it to give an order now, or bank it to interrupt with later."
      lead={<PlayingCard card={faceOf(props.view.seat, card())} tilt={-4} />}
      actions={
        <>
          <Button onClick={() => stage.act({ type: other() })}>{label(other())}</Button>
          <Button variant="primary" onClick={() => stage.act({ type: advised() })}>
            {label(advised())}
          </Button>
        </>
      }
    >
      <div class="gun-odds">
        <OddsTile
          value={chanceOfAtMost(card())}
          label="to follow on, if you use it"
          detail="or to interrupt with it, if you bank it"
        />
      </div>
      <Hand stage={stage} />
    </Sheet>
  );
}

const TILTS = [-5, 0, 5];

function InterruptSheet(props: {
  stage: Stage<Gunfight>;
  asking: Asking<Gunfight>;
  moment: Moment;
}): JSX.Element {
  const { stage } = props;
  const [picked, pick] = createSignal<number>();
  const hand = createMemo(() => myHand(props.asking.view));
  const card = (): number | undefined => hand()[picked() ?? -1];
  const chain = createMemo(() => chainOf(props.asking.view.open));
  const rival = (): string => stage.names()[chain().seat] ?? "A rival";
  const verb = (): string => (chain().seized ? "Counter" : "Interrupt");
  const title = (): string =>
    props.moment === "card"
      ? `${rival()} plays ${aCard(chain().card)}. ${verb()}?`
      : `${rival()} needs ${followOnNeeds(chain())} to go on. ${verb()}?`;
  // A countdown cuts the animation short, so the sheet says what has just happened.
  const hint = (): string | undefined =>
    props.moment === "card" ? "Tap a card: roll it or under to act first." : latestNews(stage);
  const pass = (): void => stage.answer(null);
  return (
    <Sheet
      steady
      title={title()}
      hint={hint()}
      aside={<Countdown until={props.asking.until} total={props.asking.total} />}
      actions={
        <Show
          when={card()}
          fallback={
            <Button variant="primary" onClick={pass}>
              Let {rival()} act
            </Button>
          }
        >
          {(rank) => (
            <>
              <Button onClick={pass}>Let it go</Button>
              <Button variant="primary" onClick={() => stage.answer({ type: "interrupt", card: rank() })}>
                {verb()} with the {rank()}
              </Button>
            </>
          )}
        </Show>
      }
    >
      <div class="gun-spread">
        <Index each={hand()}>
          {(rank, index) => (
            <button
              type="button"
              aria-pressed={picked() === index}
              onClick={() => pick(picked() === index ? undefined : index)}
            >
              <PlayingCard
                card={faceOf(props.asking.view.seat, rank())}
                selected={picked() === index}
                tilt={picked() === index ? 0 : TILTS[index % TILTS.length]}
              />
              <b class="display">{percent(chanceOfAtMost(rank()))}</b>
            </button>
          )}
        </Index>
      </div>
      <p class="hint gun-note">Fail, and their last man may act again.</p>
    </Sheet>
  );
}

function WildSheet(props: { stage: Stage<Gunfight>; asking: Asking<Gunfight> }): JSX.Element {
  return (
    <Sheet
      steady
      title="Spend your wild card?"
      hint="It gives any one of your men an action, before the next card is flipped."
      lead={<PlayingCard card="red-joker" tilt={-4} />}
      aside={<Countdown until={props.asking.until} total={props.asking.total} />}
      actions={
        <>
          <Button onClick={() => props.stage.answer({ type: "wild" })}>Spend it now</Button>
          <Button variant="primary" onClick={() => props.stage.answer(null)}>
            Keep it
          </Button>
        </>
      }
    >
      <p class="hint">{latestNews(props.stage)}</p>
      <Hand stage={props.stage} />
    </Sheet>
  );
}

export function WindowSheet(props: { stage: Stage<Gunfight> }): JSX.Element {
  // Keyed, so that a card picked at one window is not still picked at the next.
  return (
    <Show when={props.stage.window()} keyed>
      {(asking) =>
        asking.step.kind === "interrupt" ? (
          <InterruptSheet stage={props.stage} asking={asking} moment={asking.step.moment} />
        ) : (
          <WildSheet stage={props.stage} asking={asking} />
        )
      }
    </Show>
  );
}
