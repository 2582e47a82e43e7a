import { createMemo, createSignal, For, type JSX, Show } from "solid-js";
import { promptOf } from "#shared/engine/prompts.ts";
import { listed } from "#shared/engine/words.ts";
import { deadlineOf, hasResigned, loanOut, waitingOn } from "#shared/room/state/status.ts";
import { createNow, spanOf } from "#web/app/now.ts";
import type { GameComponents } from "#web/play/components.tsx";
import type { Session } from "#web/session/session.ts";
import { painted } from "#web/ui/behaviour/painted.ts";
import { createTapGuard } from "#web/ui/behaviour/tap-guard.ts";
import { Button } from "#web/ui/button.tsx";
import { Sheet } from "#web/ui/sheet.tsx";
import type { LiveViewer } from "#web/viewer/live-viewer.ts";
import type { Asked, Viewer } from "#web/viewer/viewer.ts";
import { linesOf } from "../menu/log.tsx";
import { NearbyOffer } from "./nearby-offer.tsx";
import { Dice } from "./rolls.tsx";

export const askOf = (viewer: Viewer, { view, step }: Asked): string =>
  promptOf(viewer.game, view)?.rule.ask(view, step) ?? "";

/** The latest lines of the log and their dice, under a title. */
export function TellingSheet(props: {
  viewer: Viewer;
  title: string;
  hint?: string;
  actions?: JSX.Element;
  children?: JSX.Element;
}): JSX.Element {
  const lines = createMemo(() =>
    linesOf(props.viewer, 3)
      .filter(({ heading }) => !heading)
      .slice(-2),
  );
  const roll = createMemo(() => lines().at(-1)?.rolls.at(-1));
  const tumble = createMemo(() => (roll() ? Math.random() : 0));
  return (
    <Sheet
      steady
      title={props.title}
      hint={props.hint}
      aside={<Show when={roll()}>{(rolled) => <Dice roll={rolled()} tumble={tumble()} />}</Show>}
      actions={props.actions}
    >
      <div class="telling">
        <For each={lines()}>{(line) => <p>{line.text}</p>}</For>
      </div>
      {props.children}
    </Sheet>
  );
}

/** It answers the tap first, since what it skips to may take several frames to draw. */
function SkipButton(props: { skip(): void }): JSX.Element {
  const [busy, setBusy] = createSignal(false);
  const skip = async (): Promise<void> => {
    setBusy(true);
    await painted();
    props.skip();
    setBusy(false);
  };
  return (
    <Button class="sheet-last" icon="last" aria-busy={busy()} onClick={skip}>
      Skip
    </Button>
  );
}

/** What shows while events play out, or the table waits for someone else. */
export function WaitingSheet(props: {
  session: Session;
  viewer: LiveViewer;
  components: GameComponents;
}): JSX.Element {
  const { session, viewer } = props;
  const now = createNow(() => session.replica().now);
  const awaited = createMemo(() =>
    viewer.caughtUp()
      ? waitingOn(session.game, session.room()).filter((seat) => !session.seats().includes(seat))
      : [],
  );
  const names = (seats: readonly number[]): string =>
    listed(seats.map((seat) => session.names()[seat] ?? ""));
  const left = (): number => (deadlineOf(session.room()) ?? Number.POSITIVE_INFINITY) - now();
  const cutOff = (): boolean => !session.local && session.sync().link !== "synced";
  const nearby = createMemo(() => session.nearby.view()?.wait());
  const byStandIn = (): boolean =>
    Boolean(viewer.latest(({ fact, standIn }) => fact.type === "$go" || Boolean(standIn))?.standIn);
  const words = (): { title: string; hint?: string } => {
    const { go } = viewer.state().flow;
    const mine = go.seat === viewer.seat() && session.seats().length === 1;
    const whose = `${mine ? "Your" : `${names([go.seat ?? 0])}'s`} go${byStandIn() ? ", by the stand-in" : ""}`;
    if (session.sync().refused?.cause === "gone")
      return {
        title: "This game is gone",
        hint: "It cannot be played on. The menu can still export this phone's copy.",
      };
    if (viewer.recapping())
      return { title: "Since you last looked", hint: go.seat === null ? undefined : whose };
    if (!viewer.caughtUp()) return { title: go.seat === null ? "Meanwhile…" : whose };
    if (session.seats().length > 0 && session.replica().playing.length === 0) {
      const told = session.seats().every((seat) => hasResigned(session.room(), seat));
      const hint = told
        ? "A bot plays your seat to the end."
        : cutOff()
          ? "The table is told when the signal returns."
          : undefined;
      return { title: "You have resigned", hint };
    }
    const held = nearby();
    if (held) return held;
    if (loanOut(session.room()))
      return { title: "Playing phone to phone", hint: "It goes on here once those phones have signal." };
    if (cutOff() && session.sync().unsent > session.sync().chat + session.sync().changes) {
      if (session.sync().refused?.cause === "fault") {
        return { title: "Waiting for the server", hint: "Your moves are sent once it is working again." };
      }
      return {
        title: "Waiting for signal",
        hint: "You have played as far as this phone can. It is sent when the signal returns.",
      };
    }
    if (session.sync().awaitsOthers) {
      return {
        title: "Waiting for the other phones",
        hint: "The server was restored from a backup. Your orders are played again once theirs are in.",
      };
    }
    const { window } = session.room();
    if (window) return { title: `${names(window.listeners)} may react` };
    if (awaited().length === 0) return { title: "One moment…" };
    const title = `Waiting for ${names(awaited())}`;
    if (cutOff()) return { title, hint: "That was so when this phone last had signal." };
    if (left() === Number.POSITIVE_INFINITY) return { title };
    return { title, hint: left() > 0 ? `They have ${spanOf(left())} left.` : "Their time is up." };
  };
  const mayCall = (): boolean =>
    session.seats().length > 0 && awaited().length > 0 && left() <= 0 && !cutOff();
  const mayPlan = createMemo(() => {
    const plan = viewer.caughtUp() && (cutOff() || session.sync().unsent === 0) && viewer.planning.offered();
    return Boolean(plan && (plan.open || plan.steps.length > 0));
  });
  const callStandIn = (): void => {
    for (const seat of awaited()) session.post({ type: "standIn", seat });
  };
  return (
    <TellingSheet
      viewer={viewer}
      title={words().title}
      hint={words().hint}
      actions={
        <>
          <Button variant="stacked" icon="log" onClick={() => viewer.show("log")}>
            Log
          </Button>
          <Show when={viewer.seat() !== null && (session.game.policy || session.game.reactions)}>
            <Button variant="stacked" icon="bell" onClick={() => viewer.show("standing")}>
              Standing orders
            </Button>
          </Show>
          <Show when={!viewer.caughtUp()}>
            <SkipButton skip={viewer.skip} />
          </Show>
          <Show when={mayPlan()}>
            <Button variant="stacked" icon="edit" onClick={viewer.planning.open}>
              {viewer.planning.waiting() > 0 ? `My plan (${viewer.planning.waiting()})` : "Plan ahead"}
            </Button>
          </Show>
          <Show when={viewer.caughtUp()}>
            <NearbyOffer session={session} />
          </Show>
          <Show when={mayCall()}>
            <Button variant="primary" data-aside onClick={callStandIn}>
              Call the stand-in
            </Button>
          </Show>
        </>
      }
    >
      <props.components.Meanwhile />
    </TellingSheet>
  );
}

/** The privacy screen between two people who share a phone. The one who hands over can still read how their go ended. */
export function PassSheet(props: { viewer: Viewer; name: string; onReveal(): void }): JSX.Element {
  // It appears under the finger that ended the last player's go, and gives way to the next one's main button.
  const guard = createTapGuard(() => props.name);
  return (
    <TellingSheet
      viewer={props.viewer}
      title={`Pass the phone to ${props.name}`}
      hint="Secrets are hidden until they are ready."
      actions={
        <Button
          variant="primary"
          icon="eye"
          aria-disabled={guard.active()}
          onClick={guard.guardedLast(() => props.onReveal())}
        >
          I am {props.name}
        </Button>
      }
    />
  );
}
