import { A } from "@solidjs/router";
import { createMemo, createSignal, type JSX, Show } from "solid-js";
import * as v from "valibot";
import { listOf } from "#shared/engine/scenario/fields.ts";
import { seatPath, seatTokenOf } from "#shared/room/protocol/access/seat-link.ts";
import { playPath } from "#shared/room/protocol/api.ts";
import type { Loan } from "#shared/room/protocol/entry.ts";
import { lentWords, loanOut, nameOfPlayer } from "#shared/room/state/status.ts";
import { telling } from "#web/app/problems.ts";
import { callJson } from "#web/connection/api.ts";
import type { Session } from "#web/session/session.ts";
import { persisted } from "#web/storage/persisted.ts";
import { Button } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";

/** Says that a phone has this game, or that the game has split in two, and links the halves. */
export function LoanNotices(props: { session: Session; deciding: boolean }): JSX.Element {
  const { id, game, token, room, seats, sync, nearby } = props.session;
  const [told, setTold] = persisted(`split.${id}`, listOf(v.string(), 1000), []);
  const [asking, setAsking] = createSignal(false);
  const wait = createMemo(() => nearby.view()?.wait());
  const moved = () => room().loans.findLast((loan) => loan.game !== undefined && !told().includes(loan.game));
  const origin = () => !told().includes(room().origin?.from ?? "") && room().origin;
  const recall = (loan: string) =>
    telling(() =>
      callJson(`/games/${id}/loan`, { token, json: { t: "recall", loan } }).finally(() => setAsking(false)),
    );
  /** A player who had left the loan before it moved still has a seat where it went. */
  const pathTo = ({ id: loan, game: to = "", guests }: Loan): string =>
    guests?.includes(props.session.replica().player)
      ? seatPath(game.id, to, seatTokenOf(token, loan))
      : playPath(game.id, to);
  const link = (path: string, words: string): JSX.Element => (
    <A class="button" href={path}>
      {words}
    </A>
  );
  return (
    <>
      <Show when={props.deciding && wait()?.urgent}>
        <Notice action={<Button onClick={nearby.open}>{wait()?.action}</Button>}>{wait()?.title}.</Notice>
      </Show>
      <Show when={loanOut(room())}>
        {(loan) => (
          <Notice
            onDismiss={asking() ? () => setAsking(false) : undefined}
            action={
              <Show when={seats().length > 0 && sync().link === "synced"}>
                <Button onClick={() => (asking() ? recall(loan().id) : setAsking(true))}>
                  {asking() ? "Yes, call it back" : "Call it back"}
                </Button>
              </Show>
            }
          >
            {asking()
              ? "It would go on from this table. What they have played since would become a game of its own."
              : lentWords(room(), loan())}
          </Notice>
        )}
      </Show>
      <Show when={moved()} keyed>
        {(loan) => (
          <Notice
            action={link(pathTo(loan), "Go there")}
            onDismiss={() => setTold([...told(), loan.game ?? ""])}
          >
            <b>{nameOfPlayer(room(), loan.referee)} played on without signal, in what is now another game.</b>{" "}
            {loan.why}
          </Notice>
        )}
      </Show>
      <Show when={origin()} keyed>
        {({ from, why }) => (
          <Notice
            action={link(playPath(game.id, from), "Old game")}
            onDismiss={() => setTold([...told(), from])}
          >
            <b>Play goes on here, as a new game.</b> {why}
          </Notice>
        )}
      </Show>
    </>
  );
}
