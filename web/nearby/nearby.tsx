// Phone-to-phone play for one open game. It outlives the game's sessions, as its links must.
import {
  type Accessor,
  createEffect,
  createMemo,
  createSignal,
  getOwner,
  type JSX,
  Match,
  on,
  runWithOwner,
  Show,
  Switch,
} from "solid-js";
import type { Game } from "#shared/engine/game.ts";
import { attempt, Refusal } from "#shared/engine/refusal.ts";
import type { NewTable } from "#shared/room/nearby/gathering.ts";
import { guestsOf } from "#shared/room/nearby/terms.ts";
import type { Sitter } from "#shared/room/protocol/rows.ts";
import { readWholeDraft } from "#shared/room/table/draft.ts";
import { draftIn, readSettings } from "#shared/room/table/table.ts";
import type { NearbyView } from "#web/session/nearby.ts";
import type { Session } from "#web/session/session.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { toast } from "#web/ui/toast.tsx";
import { Exchange } from "./exchange.tsx";
import { createLoan, type Loan } from "./loan.ts";
import { createPairing } from "./pairing.ts";
import { Choosing, Standing } from "./panels.tsx";
import { takeScanned } from "./scanned.ts";
import { nearbyWait, nearbyWords, unlinked } from "./words.ts";
import "./nearby.css";

export interface Nearby extends NearbyView, Pick<Loan, "prepare" | "settle"> {
  open(): void;
  Dialog(): JSX.Element;
}

interface Surroundings {
  id: string;
  game: Game;
  /** The latest session, which may be closing. */
  session: Accessor<Session | undefined>;
  reopen(): void;
  /** Leaves a game that this phone has nothing of. */
  leave(): void;
}

/** The game that a lobby on this phone would start. Whoever is not the host may be a friend with a phone. */
function tableOf({ room, replica }: Session): NewTable {
  const sitters = room().places.map(
    ({ name, player, bot }): Sitter =>
      bot ? { kind: "bot", bot } : player ? { kind: "mine", name } : { kind: "open" },
  );
  const { table } = replica();
  return {
    sitters,
    scenario: readWholeDraft(draftIn(table)),
    settings: { ...readSettings(table), hours: 0, dice: "room" },
  };
}

function assemble(loan: Loan, { session, leave }: Surroundings): Nearby {
  const { phone } = loan;
  const pairing = createPairing(loan, session);
  const [panel, setPanel] = createSignal<"choose" | "exchange" | "standing">();
  const pairingUp = createMemo(
    () => Boolean(phone().saved.gathering ?? phone().saved.agreed) && !phone().saved.ended,
  );
  const shown = createMemo(() => (pairingUp() || pairing.offered() ? "exchange" : panel()));
  const apart = createMemo(() => {
    const [{ lender, member }, open] = [phone(), session()];
    return Boolean(open && (lender ? unlinked(phone(), open).length > 0 : member && !member.linked));
  });
  const loanId = createMemo(() => phone().saved.held?.terms.loan);
  /** A referee whose guests are not linked has a code to show them. */
  function afterBeginning(): void {
    const { terms, start } = phone().lender?.lending ?? {};
    setPanel(terms && start?.witness === null && guestsOf(terms, start).length > 0 ? "exchange" : undefined);
  }
  createEffect(on(loanId, afterBeginning, { defer: true }));
  createEffect(on(apart, () => !apart() && panel() === "exchange" && setPanel(undefined), { defer: true }));

  function referee(): void {
    const open = session();
    const refusal = attempt(() => pairing.offer(open && !open.room().state ? tableOf(open) : undefined));
    if (refusal instanceof Refusal) toast(refusal.why, "problem");
  }

  function close(): void {
    const hasNothing = !session()?.room().game;
    setPanel(undefined);
    // Whoever plays on another's phone has nothing to do here, and their agreement stands.
    const delegate = phone().saved.agreed?.delegate;
    if (!delegate) pairing.cancel();
    if (delegate || hasNothing) leave();
  }

  const scanned = takeScanned();
  const opened = createMemo(() => session() !== undefined);
  const unread = (thrown: unknown): void =>
    toast(thrown instanceof Refusal ? thrown.why : "That code could not be read.", "problem");
  createEffect(on(opened, () => opened() && scanned && void pairing.take(scanned).catch(unread)));

  const scan = (): void => void setPanel("exchange");
  return {
    prepare: async (loaded) => {
      const prepared = await loan.prepare(loaded);
      // A guest of a new game has no referee of their own to ask.
      return scanned && !prepared.connect && loaded.local
        ? { ...prepared, connect: () => undefined }
        : prepared;
    },
    settle: loan.settle,
    words() {
      const open = session();
      return open && nearbyWords(phone(), open);
    },
    wait() {
      const open = session();
      return open && nearbyWait(phone(), open);
    },
    open() {
      if (phone().saved.held) setPanel(apart() ? "exchange" : "standing");
      else if (session()?.room().state) setPanel("choose");
      else referee();
    },
    Dialog: () => (
      <Dialog
        open={shown() !== undefined}
        title={phone().saved.held || !session()?.room().state ? "Phone to phone" : "Play on without signal"}
        onClose={close}
        actions={
          <Switch>
            <Match when={phone().saved.agreed?.delegate}>
              <Button onClick={pairing.cancel}>Take my agreement back</Button>
              <Button variant="primary" onClick={close}>
                Done
              </Button>
            </Match>
            <Match when={shown() === "exchange" && !pairingUp() && loanId()}>
              <Button onClick={() => setPanel("standing")}>More</Button>
              <Button variant="primary" onClick={close}>
                Done
              </Button>
            </Match>
          </Switch>
        }
      >
        <Show when={loan.trouble()}>
          <Notice tone="problem">{loan.trouble()}</Notice>
        </Show>
        <Show when={session()}>
          {(open) => (
            <Switch>
              <Match when={shown() === "choose"}>
                <Choosing onReferee={referee} onScan={scan} />
              </Match>
              <Match when={shown() === "standing"}>
                <Standing phone={phone()} session={open()} onReferee={referee} onScan={scan} />
              </Match>
              <Match when={shown() === "exchange"}>
                <Exchange
                  loan={loan}
                  pairing={pairing}
                  session={open()}
                  onMoves={() => setPanel(undefined)}
                />
              </Match>
            </Switch>
          )}
        </Show>
      </Dialog>
    ),
  };
}

/** Call it in a reactive scope, with which it ends. */
export async function createNearby(around: Surroundings): Promise<Nearby> {
  const owner = getOwner();
  const loan = await createLoan(around.id, around.game, around.reopen);
  return runWithOwner(owner, () => assemble(loan, around)) as Nearby;
}
