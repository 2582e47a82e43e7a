import { For, type JSX } from "solid-js";
import { approversOf } from "#shared/room/state/people.ts";
import { isOver } from "#shared/room/state/status.ts";
import type { Session } from "#web/session/session.ts";
import { Question } from "#web/ui/question.tsx";

/** Asks me about each person who wants a seat in a game under way. */
export function SeatRequests(props: { session: Session }): JSX.Element {
  const { session } = props;
  const answered = (asker: number): boolean =>
    session.replica().unjudged.some((row) => row.type === "approve" && row.player === asker);
  const waiting = () =>
    session
      .room()
      .requests.filter(
        (request) =>
          !isOver(session.room()) &&
          approversOf(session.room(), request).includes(session.replica().player) &&
          !answered(request.player),
      );
  return (
    <For each={waiting()}>
      {({ player, name, seat }) => (
        <Question
          no="Refuse"
          yes="Let them play"
          onAnswer={(agrees) => session.post({ type: "approve", player, agrees })}
        >
          <b>
            <bdi>{name}</bdi> asks for {session.names()[seat]}'s seat.
          </b>{" "}
          {session.game.secrets ? "They would see its secrets." : "Everyone must agree."}
        </Question>
      )}
    </For>
  );
}
