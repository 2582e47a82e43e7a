import { createEffect, createMemo, createSignal, type JSX, on, onCleanup, Show, untrack } from "solid-js";
import { attempt, Refusal } from "#shared/engine/refusal.ts";
import { counted } from "#shared/engine/words.ts";
import type { Player } from "#shared/room/protocol/entry.ts";
import type { Session } from "#web/session/session.ts";
import { Button } from "#web/ui/button.tsx";
import { Choice } from "#web/ui/fields/choice.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { CodeReader, ShownCode } from "./codes.tsx";
import type { Loan } from "./loan.ts";
import type { Pairing } from "./pairing.ts";
import { Agreement } from "./panels.tsx";
import { isBusy, namesOf, needsLink, unlinked } from "./words.ts";

interface ExchangeProps {
  loan: Loan;
  pairing: Pairing;
  session: Session;
  /** A code has brought moves. */
  onMoves(): void;
}

/** The buttons under an offer, for going on with whoever has agreed so far. */
function Beginning({ loan: { phone }, pairing, session }: ExchangeProps): JSX.Element {
  const [failure, setFailure] = createSignal<string>();
  const gathering = () => phone().saved.gathering;
  const missing = (): Player[] => (gathering()?.table ? [] : phone().missing(pairing.position()));
  const guests = (): number => (gathering()?.shares.length ?? 1) - 1;
  const free = (): number =>
    (gathering()?.table?.sitters.filter(({ kind }) => kind === "open").length ?? guests()) - guests();
  const begin = (): void => {
    const refusal = attempt(() => phone().begin(pairing.position(), true));
    if (refusal instanceof Refusal) setFailure(refusal.why);
  };
  const complete = createMemo(
    () => gathering() !== undefined && missing().length + free() === 0 && !pairing.linking(),
  );
  createEffect(() => complete() && untrack(begin));
  return (
    <>
      <Show when={failure()}>
        <Notice tone="problem">{failure()}</Notice>
      </Show>
      <Show when={free() > 0 && guests() > 0}>
        <Button disabled={pairing.linking()} onClick={begin}>
          Start with {counted(free(), "bot")}
        </Button>
      </Show>
      <Show when={missing().length > 0}>
        <details>
          <summary>Someone cannot agree</summary>
          <div class="stack">
            <p class="hint">
              {session.game.secrets
                ? "Bots take their seats, with secrets made up afresh."
                : "Their seats are played on this phone."}{" "}
              When the signal returns this becomes a new game. The old one links to it, and its players are
              told.
            </p>
            <Button disabled={pairing.linking()} onClick={begin}>
              Go on without {namesOf(session, missing())}
            </Button>
          </div>
        </details>
      </Show>
    </>
  );
}

/** This phone's code, if it has one to show, over a camera for the other phone's. */
export function Exchange(props: ExchangeProps): JSX.Element {
  const { loan, pairing } = props;
  const { phone } = loan;
  const [ready, setReady] = createSignal(false);
  const [picked, setPicked] = createSignal<Player>();
  const apart = createMemo(() => unlinked(phone(), props.session));
  const guest = (): Player | undefined => apart().find((player) => player === picked()) ?? apart()[0];
  const byCodes = createMemo(
    () => phone().member !== undefined && !phone().saved.agreed && !needsLink(phone()),
  );
  const inviting = createMemo(
    () => phone().saved.gathering?.terms ?? (byCodes() ? undefined : phone().lender?.lending.terms),
  );
  createEffect(on([ready, inviting], () => ready() && inviting() && void pairing.invite()));

  onCleanup(pairing.putAway);
  // A code is sealed afresh each time, so it is made only when it would say something new.
  const news = createMemo(() => {
    const { items, sync } = props.session.replica();
    return (
      byCodes() &&
      !isBusy(phone(), props.session) &&
      [guest(), items.length, sync.unsent + sync.staged].join()
    );
  });
  const moves = createMemo(
    on([news, () => props.session], () => {
      const [{ lender, member }, to] = [phone(), guest()];
      const code = news() && attempt(() => (lender ? to && lender.codeFor(to) : member?.code()));
      return code instanceof Uint8Array ? code : undefined;
    }),
  );
  const code = (): Uint8Array | undefined => (byCodes() ? moves() : pairing.code());

  function instruction(): string {
    const { gathering, agreed, held } = phone().saved;
    if (pairing.linking()) return "Linking the phones…";
    if (gathering) {
      const missing = namesOf(props.session, phone().missing(pairing.position()));
      return `Let ${gathering.table ? "each friend" : missing} scan this code. Then scan the one that they show.`;
    }
    if (agreed && phone().isLinked(0)) return "Linked. Play goes on once everyone has agreed.";
    if (agreed?.delegate)
      return `Let ${agreed.terms.name} scan this code. Then play on their phone, until the signal returns.`;
    if (agreed)
      return `${code() ? `Let ${agreed.terms.name} scan this code. ` : ""}If ${agreed.terms.name}'s phone then shows a code for you, scan it.`;
    const awaited = byCodes() ? [guest() ?? 0] : apart();
    const other = phone().lender ? namesOf(props.session, awaited) : held?.terms.name;
    if (!code()) return phone().lender ? "One moment…" : "Point the camera at the referee's code.";
    if (byCodes()) return `If you have just played, let ${other} scan this code. If they have, scan theirs.`;
    return phone().lender
      ? `Let ${other} scan this code. Then scan the one that they show.`
      : `Let ${other} scan this code.`;
  }

  const take = async (bytes: Uint8Array): Promise<unknown> => (await pairing.take(bytes)) && props.onMoves();
  return (
    <>
      <Show when={pairing.offered()} keyed>
        {(offer) => (
          <Agreement offer={offer} seated={pairing.position().room.state !== null} onAgree={pairing.agree} />
        )}
      </Show>
      {/* The camera stays open meanwhile, since browsers hide a phone's address from its friends otherwise. */}
      <div
        class="stack nearby-exchange"
        classList={{ "nearby-showing": code() !== undefined }}
        hidden={pairing.offered() !== undefined}
      >
        <Show when={byCodes() && apart().length > 1}>
          <Choice
            label="Whose code"
            value={guest() ?? 0}
            onChange={setPicked}
            options={apart().map((value) => ({ value, label: namesOf(props.session, [value]) }))}
          />
        </Show>
        <Show when={code()}>{(bytes) => <ShownCode bytes={bytes()} label="This phone's code" />}</Show>
        <CodeReader onCode={take} onReady={() => setReady(true)}>
          {instruction()}
        </CodeReader>
        <Show when={phone().saved.gathering}>
          <Beginning {...props} />
        </Show>
      </div>
    </>
  );
}
