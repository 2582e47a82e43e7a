// The panels of the phone-to-phone dialog that have no code or camera in them.
import { type JSX, Show } from "solid-js";
import type { Offer } from "#shared/room/nearby/letters.ts";
import type { NearbyPhone } from "#shared/room/nearby/nearby-phone.ts";
import { guestsOf } from "#shared/room/nearby/terms.ts";
import { isOver } from "#shared/room/state/status.ts";
import { NameForm } from "#web/seating/name-form.tsx";
import type { Session } from "#web/session/session.ts";
import { prefer, preferences } from "#web/storage/preferences.ts";
import { Button } from "#web/ui/button.tsx";
import { namesOf, needsLink } from "./words.ts";

export function Choosing(props: { onReferee(): void; onScan(): void }): JSX.Element {
  return (
    <div class="stack">
      <p>
        One phone referees, and everyone agrees on their own. When the signal returns, the same game goes back
        online by itself.
      </p>
      <Button variant="primary" icon="flag" onClick={props.onReferee}>
        Referee on this phone
      </Button>
      <Button icon="scan" onClick={props.onScan}>
        Scan the referee's code
      </Button>
    </div>
  );
}

export function Agreement(props: {
  offer: Offer;
  seated: boolean;
  onAgree(name: string, delegate: boolean): void;
}): JSX.Element {
  const { name } = props.offer.terms;
  const sit = (mine: string): void => {
    prefer({ name: mine });
    props.onAgree(mine, false);
  };
  return (
    <div class="stack">
      <p>
        <b>{name}'s phone will referee.</b> It holds everyone's secrets, and never shows them.
      </p>
      <p>
        If the phones can link over wifi, nobody can foresee the dice. If they cannot, or you share one phone,
        the dice are on trust.
      </p>
      <Show
        when={props.seated}
        fallback={
          <NameForm label="Your name" name={preferences().name} action="Agree" primary onName={sit} />
        }
      >
        <Button variant="primary" onClick={() => props.onAgree(name, false)}>
          Agree
        </Button>
        <Button onClick={() => props.onAgree(name, true)}>Agree, and play on {name}'s phone</Button>
      </Show>
    </div>
  );
}

interface StandingProps {
  phone: NearbyPhone;
  session: Session;
  onReferee(): void;
  onScan(): void;
}

/** How a loan stands, and the ways out of it. */
export function Standing(props: StandingProps): JSX.Element {
  const held = () => props.phone.saved.held;
  const status = () => props.phone.returner?.status;
  const begunHere = (): boolean => held()?.terms.number === 0;
  const awaited = (): string => {
    const { terms, start } = held() ?? {};
    const all = terms && start ? [terms.referee, ...guestsOf(terms, start)] : [];
    return namesOf(
      props.session,
      all.filter((player) => !status()?.online.includes(player)),
    );
  };
  const signal = (): string => {
    if (begunHere())
      return `${props.phone.lender ? "You" : held()?.terms.name} can put it online when there is signal, with everyone in their seats.`;
    if (!status()) return "It goes back online by itself once every phone has signal.";
    const fate = status()?.why ? `${status()?.why} It will go on as a game of its own. ` : "";
    return `${fate}This phone has signal. ${awaited() ? `Waiting for ${awaited()} to have signal, with the game open.` : "It goes back once this go is over."}`;
  };
  return (
    <div class="stack">
      <p>
        {needsLink(props.phone)
          ? "Two phones make the dice, so nobody can foresee them."
          : "The dice are on trust."}{" "}
        {signal()}
      </p>
      <Show when={begunHere() ? props.phone.lender : status()}>
        <Button
          variant={begunHere() ? "primary" : "plain"}
          icon="cloud"
          onClick={() => props.phone.returner?.letGo()}
        >
          {begunHere()
            ? "Put this game online"
            : props.phone.lender
              ? "Stop waiting: go online as a new game"
              : "Call the game back, as it was before"}
        </Button>
      </Show>
      <Show when={!isOver(props.session.room())}>
        <p class="hint">If a phone is gone or will not link, agree afresh. Play goes on from here.</p>
        <Button icon="flag" onClick={props.onReferee}>
          Referee afresh on this phone
        </Button>
        <Button icon="scan" onClick={props.onScan}>
          Scan a new referee's code
        </Button>
      </Show>
    </div>
  );
}
