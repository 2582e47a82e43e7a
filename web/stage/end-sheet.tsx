import { A } from "@solidjs/router";
import { For, type JSX, Show } from "solid-js";
import { type Result, seatsOf } from "#shared/engine/types.ts";
import { listed } from "#shared/engine/words.ts";
import { playPath } from "#shared/room/protocol/api.ts";
import type { GameScreens } from "#web/games/screens.ts";
import type { Scenery } from "#web/play/scenery.tsx";
import type { Session } from "#web/session/session.ts";
import { Button } from "#web/ui/button.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { SeatBadge } from "#web/ui/seat-badge.tsx";
import { Sheet } from "#web/ui/sheet.tsx";
import { Rematch } from "./rematch.tsx";
import type { Stage } from "./stage.ts";

interface EndProps {
  session: Session;
  stage: Stage;
  screens: GameScreens;
  scenery: Scenery;
  result: Result;
}

export function verdictOf({ names, seats }: Session, { winners }: Result): string {
  const [winner] = winners;
  if (winner === undefined) return "The game is over";
  if (winners.length > 1) return `${listed(winners.map((seat) => names()[seat] ?? ""))} share the win`;
  return seats().length === 1 && seats()[0] === winner ? "You win" : `${names()[winner]} wins`;
}

export const endingOf = ({ game }: Stage, { ending }: Result): string =>
  game.endings[ending] ?? "The game was resigned.";

export function EndSheet(props: EndProps): JSX.Element {
  const { session, stage } = props;
  const score = (seat: number): number => props.result.scores[seat] ?? 0;
  const ranked = (): number[] => seatsOf(stage.names().length).sort((a, b) => score(b) - score(a));
  return (
    <Sheet
      title={verdictOf(session, props.result)}
      hint={endingOf(stage, props.result)}
      actions={
        <>
          <Button variant="stacked" icon="log" onClick={() => stage.show("log")}>
            Log
          </Button>
          <A class="button button-stacked" href={`${playPath(stage.game.id, session.id)}?at=0`}>
            <Icon name="play" />
            Replay
          </A>
          <Rematch session={session} />
        </>
      }
    >
      <props.scenery.Outcome />
      <Show when={!props.screens.hidesScores}>
        <ol class="final-scores rows card" aria-label="Final scores">
          <For each={ranked()}>
            {(seat) => (
              <li>
                <SeatBadge
                  seat={seat}
                  name={stage.names()[seat] ?? ""}
                  bot={Boolean(session.room().places[seat]?.bot)}
                  small
                />
                <span>
                  {stage.names()[seat]}
                  <Show when={stage.state().flow.resigned.includes(seat)}> (resigned)</Show>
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
