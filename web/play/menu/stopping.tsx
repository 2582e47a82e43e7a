// Asking the table to pause, or to end the game as it stands, and answering.
import { createMemo, type JSX, Show } from "solid-js";
import { listed } from "#shared/engine/words.ts";
import type { Proposal } from "#shared/room/protocol/entry.ts";
import { peopleAt } from "#shared/room/state/people.ts";
import { openProposal, undecided } from "#shared/room/state/proposals.ts";
import { isOver, nameOfPlayer } from "#shared/room/state/status.ts";
import type { Session } from "#web/session/session.ts";
import { Button } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Question } from "#web/ui/question.tsx";

const WORDS = {
  pause: { wish: "pause", means: "Nobody's time runs out until someone starts the clock again." },
  end: { wish: "end the game now", means: "It is scored as it stands, and cannot be taken up again." },
} as const;

/** Orders that are open to undo go first, since they are part of the score on screen. */
function answer(session: Session, to: Proposal["to"], agrees: boolean): void {
  const state = session.shown()?.state;
  const scores =
    to === "end" && agrees && state ? session.game.scores(state.open, state.scenario) : undefined;
  if (scores) session.replica().seal();
  session.post({ type: "propose", to, agrees, scores });
}

export function Proposing(props: { session: Session; to: Proposal["to"]; onDone(): void }): JSX.Element {
  const { session, to } = props;
  const alone = (): boolean =>
    undecided(session.room(), { to, agreed: [session.replica().player], scores: [] }).length === 0;
  const ask = (): void => {
    answer(session, to, true);
    props.onDone();
  };
  return (
    <div class="stack">
      <p>
        {WORDS[to].means} {alone() ? "" : "Everyone at the table must agree."}
      </p>
      <Button variant={to === "end" ? "danger" : "primary"} onClick={ask}>
        {alone() ? "Yes," : "Ask to"} {WORDS[to].wish}
      </Button>
    </div>
  );
}

/** The table's open proposal, and its pause. */
export function StoppingNotices(props: { session: Session }): JSX.Element {
  const { session } = props;
  const { room } = session;
  const me = (): number => session.replica().player;
  const proposal = createMemo(() => openProposal(session.game, room()));
  const answering = (): boolean =>
    session.replica().unjudged.some(({ type }) => type === "propose" || type === "unpause");
  const namesOf = (players: readonly number[]): string =>
    listed(players.map((player) => nameOfPlayer(room(), player)));
  return (
    <Show
      when={!answering()}
      fallback={
        session.sync().link !== "synced" && <Notice>The table is told when the signal returns.</Notice>
      }
    >
      <Show when={proposal()} keyed>
        {(open) => (
          <Show
            when={undecided(room(), open).includes(me())}
            fallback={
              open.agreed.includes(me()) && (
                <Notice action={<Button onClick={() => answer(session, open.to, false)}>Withdraw</Button>}>
                  Waiting for {namesOf(undecided(room(), open))} to agree to {WORDS[open.to].wish}.
                </Notice>
              )
            }
          >
            <Question no="Play on" yes="Agree" onAnswer={(agrees) => answer(session, open.to, agrees)}>
              <b>
                {namesOf(open.agreed)} would like to {WORDS[open.to].wish}.
              </b>{" "}
              {WORDS[open.to].means}
            </Question>
          </Show>
        )}
      </Show>
      <Show when={room().paused && !room().nearby && !isOver(room())}>
        <Notice
          action={
            peopleAt(room()).includes(me()) && (
              <Button onClick={() => session.post({ type: "unpause" })}>Resume</Button>
            )
          }
        >
          <b>Paused.</b> No clock is running.
        </Notice>
      </Show>
    </Show>
  );
}
