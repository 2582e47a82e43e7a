// The lines of the menu that concern the game in hand.

import { Show } from "solid-js";
import { deadlineOf, isOver } from "#shared/room/state/status.ts";
import type { Session } from "#web/session/session.ts";
import type { LiveViewer } from "#web/viewer/live-viewer.ts";
import type { GameComponents } from "./components.tsx";
import type { GameScreens } from "./contract.ts";
import { Choices } from "./menu/choices.tsx";
import { DicePanel } from "./menu/dice-agreement.tsx";
import { Resigning } from "./menu/leaving.tsx";
import { Log } from "./menu/log.tsx";
import type { MenuItem } from "./menu/menu.tsx";
import { StandingOrders } from "./menu/standing-orders.tsx";
import { Proposing } from "./menu/stopping.tsx";
import { PlanList } from "./plan/plan-sheets.tsx";
import { Briefing } from "./reading/briefing.tsx";
import { ScoreLines } from "./reading/score-lines.tsx";
import { Story } from "./reading/story.tsx";

export function playItems(
  session: Session,
  viewer: LiveViewer,
  screens: GameScreens,
  components: GameComponents,
): MenuItem[] {
  const { game } = session;
  const { guide } = screens;
  const locate = (at: number): (() => void) | undefined => {
    const show = components.locate(at);
    return (
      show &&
      (() => {
        viewer.closePanel();
        show();
      })
    );
  };
  const playing = (): boolean =>
    !isOver(session.room()) && session.replica().playing.includes(viewer.seat() ?? -1);
  return [
    { id: "log", title: "Log", icon: "log", panel: () => <Log viewer={viewer} locate={locate} /> },
    {
      id: "briefing",
      title: "How to win",
      icon: "info",
      when: () => guide,
      panel: () => guide && <Briefing viewer={viewer} guide={guide} about={session.room().about} />,
    },
    {
      id: "story",
      title: "The story",
      icon: "chart",
      when: () => viewer.caughtUp() && viewer.real().flow.result,
      panel: () => (
        <Show when={viewer.real().flow.result}>
          {(result) => <Story viewer={viewer} screens={screens} result={result()} />}
        </Show>
      ),
    },
    {
      id: "scores",
      title: "Scores",
      icon: "chart",
      when: () => guide?.score,
      panel: () => guide && <ScoreLines viewer={viewer} guide={guide} />,
    },
    {
      id: "choices",
      title: "List my choices",
      icon: "target",
      when: playing,
      panel: () => <Choices viewer={viewer} />,
    },
    {
      id: "plan",
      title: "My plan",
      icon: "edit",
      when: viewer.plan,
      panel: () => (
        <Show when={viewer.plan()}>
          {(plan) => <PlanList session={session} viewer={viewer} plan={plan()} />}
        </Show>
      ),
    },
    {
      id: "fair-dice",
      title: "Dice",
      icon: "dice",
      when: () => playing() && !session.local && !session.room().nearby,
      panel: () => <DicePanel session={session} />,
    },
    {
      id: "standing",
      title: "Standing orders",
      icon: "bell",
      when: () => playing() && (game.policy || game.reactions),
      panel: () => (
        <StandingOrders session={session} viewer={viewer} components={components} seat={viewer.seat() ?? 0} />
      ),
    },
    {
      id: "pause",
      title: "Pause",
      icon: "pause",
      when: () => playing() && deadlineOf(session.room()) !== null,
      panel: () => <Proposing session={session} to="pause" onDone={viewer.closePanel} />,
    },
    {
      id: "end",
      title: "End now, as it stands",
      icon: "clock",
      when: () => playing() && session.names().length > 1,
      panel: () => <Proposing session={session} to="end" onDone={viewer.closePanel} />,
    },
    {
      id: "resign",
      title: "Resign",
      icon: "flag",
      when: () => playing() && !session.room().places[viewer.seat() ?? 0]?.owner,
      panel: () => <Resigning session={session} seat={viewer.seat() ?? 0} onDone={viewer.closePanel} />,
    },
  ];
}
