import { type JSX, Show } from "solid-js";
import { listed } from "#shared/engine/words.ts";
import { agreedDice, doubters, mayHoldKey, peopleAt } from "#shared/room/state/people.ts";
import { nameOfPlayer } from "#shared/room/state/status.ts";
import { TRUST_WORDS, TrustQuestion } from "#web/seating/trust.tsx";
import type { Session } from "#web/session/session.ts";
import { Button } from "#web/ui/button.tsx";

const isAnswering = (session: Session): boolean =>
  session.replica().unjudged.some(({ type }) => type === "trust");

const isProposed = (session: Session): boolean =>
  session.room().trusting.length > 0 && doubters(session.room()).length > 0;

const namesOf = (session: Session, players: readonly number[]): string =>
  listed(players.map((player) => nameOfPlayer(session.room(), player)));

/** Asks me, while others want dice on trust and I have not agreed. */
export function DiceProposal(props: { session: Session }): JSX.Element {
  const { session } = props;
  const asked = (): boolean =>
    !session.room().state?.flow.result &&
    isProposed(session) &&
    doubters(session.room()).includes(session.replica().player);
  return (
    <Show when={asked() && !isAnswering(session)}>
      <TrustQuestion session={session} asker={namesOf(session, session.room().trusting)} />
    </Show>
  );
}

/** The table's dice, and the way to change them. */
export function DicePanel(props: { session: Session }): JSX.Element {
  const { session } = props;
  const me = (): number => session.replica().player;
  const onTrust = (): boolean => session.room().settings.dice === "phone";
  const alone = (): boolean => peopleAt(session.room()).length === 1 && mayHoldKey(session.room(), me());
  const agreed = (): boolean => session.room().trusting.includes(me());
  const outlook = (): string | undefined => {
    if (isAnswering(session)) return "Your answer is on its way.";
    if (isProposed(session))
      return `Dice on trust need ${namesOf(session, doubters(session.room()))} to agree.`;
    if (agreedDice(session.room()) === session.room().settings.dice) return undefined;
    return `From the next go, the dice are ${onTrust() ? "fair" : "on trust"}.`;
  };
  return (
    <div class="stack">
      <Show
        when={!alone()}
        fallback={<p>You are the only person here, so your phone rolls your dice, with or without signal.</p>}
      >
        <h3>{onTrust() ? "Dice on trust" : "Fair dice"}</h3>
        <p>
          {onTrust()
            ? TRUST_WORDS
            : "The referee rolls after each order is fixed, so nobody can foresee a die. With no signal, you plan your go."}
        </p>
        <p class="hint" role="status">
          {outlook() ??
            (onTrust()
              ? "They last only while everyone agrees."
              : `Dice on trust need everyone to agree. ${TRUST_WORDS}`)}
        </p>
        <Button
          disabled={isAnswering(session)}
          icon="dice"
          onClick={() => session.post({ type: "trust", agrees: !agreed() })}
        >
          {agreed()
            ? "Go back to fair dice"
            : isProposed(session)
              ? "Agree to dice on trust"
              : "Ask for dice on trust"}
        </Button>
      </Show>
    </div>
  );
}
