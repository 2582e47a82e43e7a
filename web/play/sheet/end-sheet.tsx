import { A } from "@solidjs/router";
import { For, type JSX, Show } from "solid-js";
import { type Result, seatsOf } from "#shared/engine/types.ts";
import { listed } from "#shared/engine/words.ts";
import { playPath } from "#shared/room/protocol/api.ts";
import { endingWords } from "#shared/room/state/status.ts";
import type { GameComponents } from "#web/play/components.tsx";
import type { GameScreens } from "#web/play/contract.ts";
import type { Session } from "#web/session/session.ts";
import { Button } from "#web/ui/button.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { SeatBadge } from "#web/ui/pieces/seat-badge.tsx";
import { Sheet } from "#web/ui/sheet.tsx";
import type { Viewer } from "#web/viewer/viewer.ts";
import { Rematch } from "./rematch.tsx";

interface EndProps {
  session: Session;
  viewer: Viewer;
  screens: GameScreens;
  components: GameComponents;
  result: Result;
}

export function verdictOf({ names, seats }: Session, { winners }: Result): string {
  const [winner] = winners;
  if (winner === undefined) return "The game is over";
  if (winners.length > 1) return `${listed(winners.map((seat) => names()[seat] ?? ""))} share the win`;
  return seats().length === 1 && seats()[0] === winner ? "You win" : `${names()[winner]} wins`;
}

export function endingOf(viewer: Viewer, { ending }: Result): string {
  const last = viewer.names()[viewer.real().flow.resigned.at(-1) ?? -1];
  return ending === "resigned" && last ? `${last} resigned.` : endingWords(viewer.game, ending);
}

export function EndSheet(props: EndProps): JSX.Element {
  const { session, viewer } = props;
  const score = (seat: number): number => props.result.scores[seat] ?? 0;
  const ranked = (): number[] => seatsOf(viewer.names().length).sort((a, b) => score(b) - score(a));
  const facts = viewer.transitions.map(({ fact }) => fact);
  const sourcesOf = (seat: number): string | undefined =>
    props.screens.guide
      ?.score?.(viewer.real(), seat, facts)
      .flatMap(({ what, points }) =>
        points === 0 ? [] : `${what}: ${points} ${Math.abs(points) === 1 ? "point" : "points"}`,
      )
      .join(" · ");
  return (
    <Sheet
      title={verdictOf(session, props.result)}
      hint={endingOf(viewer, props.result)}
      actions={
        <>
          <Button variant="stacked" icon="log" onClick={() => viewer.show("log")}>
            Log
          </Button>
          <Button variant="stacked" icon="chart" onClick={() => viewer.show("story")}>
            Story
          </Button>
          <A class="button button-stacked" href={`${playPath(viewer.game.id, session.id)}?at=0`}>
            <Icon name="play" />
            Replay
          </A>
          <Show when={session.room().nearby} fallback={<Rematch session={session} />}>
            <Button onClick={session.nearby.open}>
              {session.nearby.view()?.wait()?.action ?? "Phone to phone"}
            </Button>
          </Show>
        </>
      }
    >
      <props.components.Outcome />
      <Show when={!props.screens.hidesScores}>
        <ol class="final-scores rows card" aria-label="Final scores">
          <For each={ranked()}>
            {(seat) => (
              <li>
                <SeatBadge
                  seat={seat}
                  name={viewer.names()[seat] ?? ""}
                  bot={Boolean(session.room().places[seat]?.bot)}
                  small
                />
                <span>
                  {viewer.names()[seat]}
                  <Show when={viewer.state().flow.resigned.includes(seat)}> (resigned)</Show>
                  <small class="hint">{sourcesOf(seat)}</small>
                </span>
                <b class="display">{score(seat)}</b>
              </li>
            )}
          </For>
        </ol>
      </Show>
    </Sheet>
  );
}
