import { type Accessor, createComputed, createMemo, createSignal, on, untrack } from "solid-js";
import { suggest } from "#shared/engine/bots/bots.ts";
import { choicesOf, stepOf } from "#shared/engine/prompts.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import { same } from "#shared/engine/same.ts";
import { type State, viewOf } from "#shared/engine/state.ts";
import type { Seat } from "#shared/engine/types.ts";
import type { Row } from "#shared/room/protocol/rows.ts";
import { type Plan, Planner } from "#shared/room/replica/planner.ts";
import { tryOrder } from "#shared/room/replica/projection.ts";
import type { Presentation } from "#shared/skirmish/presentation.ts";
import type { Session } from "#web/session/session.ts";
import { createPlanning, type Planning } from "./planning.ts";
import { createPlayback } from "./playback.ts";
import { createRecap } from "./recap.ts";
import { Timeline } from "./timeline.ts";
import type { Asked, Countdown, Viewer } from "./viewer.ts";
import { paceOf, watchingViewer } from "./watching.ts";

/** A viewer over an open game, with what only the surrounding screen needs. */
export interface LiveViewer extends Viewer {
  caughtUp: Accessor<boolean>;
  /** What is playing out happened since I last looked. */
  recapping: Accessor<boolean>;
  /** The first transition that was played on opening the game. */
  opensAt: number;
  skip(): void;
  /** The seat that this phone must be passed to before its secrets are shown. */
  passTo: Accessor<Seat | undefined>;
  reveal(): void;
  explained: Accessor<Refusal | undefined>;
  dismissRefusal(): void;
  panel: Accessor<string | undefined>;
  closePanel(): void;
  plan(): Plan | undefined;
  planning: Planning;
  setStandIn(wanted: boolean): void;
  /** Gives an order, for real or as part of a plan, whatever is on screen. */
  give(seat: Seat, order: unknown): Refusal | undefined;
  /** Changes with each order that I give. */
  acted: Accessor<number>;
}

/** The same decision stays the same object when the referee confirms what the phone already showed. */
const sameAsk = (a: Asked | undefined, b: Asked | undefined): boolean => same(a?.view, b?.view);

export function createLiveViewer(session: Session, presentation: Presentation, first: State): LiveViewer {
  const { game, names } = session;
  const replica = untrack(session.replica);
  const truth = createMemo(() => session.shown()?.state ?? first);
  const timeline = new Timeline(game, first.scenario, first.seats);
  const { transitions } = timeline;
  const follow = (): number => timeline.follow(replica.items, replica.shown?.facts ?? []);
  follow();

  const recap = createRecap(session, transitions);

  const [revealed, setRevealed] = createSignal<Seat | null>(null);
  const shared = createMemo(() => Boolean(game.secrets) && session.seats().length > 1);
  const [wanted, setWanted] = createSignal<Seat | null>(session.seats()[0] ?? null);
  const seat = createMemo(() => (!shared() || revealed() === wanted() ? wanted() : null));
  // Once the phone has been asked for, whoever holds it may be someone else, even if play comes straight back.
  createComputed(on(wanted, () => setRevealed(null)));

  const playback = createPlayback(transitions, recap.from, (transition) =>
    untrack(() => paceOf(game, presentation, transition, names(), seat())),
  );
  // A memo, so that nothing sees the new truth before the transitions that lead to it, and draws the future.
  const followed = createMemo(
    on([session.shown, session.room], () => ({ unchanged: follow(), length: transitions.length })),
  );
  const length = createMemo(() => followed().length);
  createComputed(on(followed, ({ unchanged }) => playback.resume(unchanged)));
  const caughtUp = createMemo(() => playback.played() >= length());
  const real = createMemo(() =>
    caughtUp() ? truth() : (transitions[playback.played() - 1]?.after ?? timeline.start),
  );
  const recapping = recap.follow(playback, length);

  const unjudged = <Type extends Row["type"]>(type: Type, mine: Seat | null): (Row & { type: Type })[] =>
    session
      .replica()
      .unjudged.filter(
        (row): row is Row & { type: Type } => row.type === type && "seat" in row && row.seat === mine,
      );

  /** My seats that the live window is still waiting to hear from. */
  const listening = (): Seat[] => {
    const { window } = session.room();
    const answered = (mine: Seat): boolean =>
      Boolean(window?.answers.some((given) => given.seat === mine)) ||
      unjudged("answer", mine).some((row) => row.window === window?.number);
    return session.seats().filter((mine) => window?.listeners.includes(mine) && !answered(mine));
  };
  // A countdown does not wait for animation.
  createComputed(() => listening().length > 0 && untrack(() => caughtUp() || playback.skip()));
  createComputed(() => {
    const needed = caughtUp() ? [...listening(), ...session.replica().deciding] : [];
    const candidates = needed.length > 0 ? needed : session.seats();
    setWanted((current) =>
      current !== null && candidates.includes(current) ? current : (candidates[0] ?? null),
    );
  });

  const askOf = (at: State | null, among: readonly Seat[]): Asked | undefined => {
    const mine = seat();
    const step = at && stepOf(at);
    return at && step && mine !== null && caughtUp() && among.includes(mine)
      ? { view: viewOf(at, mine), step }
      : undefined;
  };
  const planner = new Planner(game, replica);
  const planning = createPlanning(session, planner, seat);
  const plan = createMemo(() => (caughtUp() && listening().length === 0 ? planning.plan() : undefined));
  const state = createMemo(() => plan()?.state ?? real());
  const prompt = createMemo(
    () => {
      const laid = plan();
      return laid
        ? askOf(laid.state, laid.open ? session.seats() : [])
        : askOf(truth(), session.replica().deciding);
    },
    undefined,
    { equals: sameAsk },
  );
  const lastPlanned = () =>
    plan()?.steps.findLast(({ step }) => step !== session.shown()?.unfinished?.row)?.step;
  const [acted, setActed] = createSignal(0);
  const windowAsk = createMemo(() => askOf(session.room().state, listening()), undefined, {
    equals: sameAsk,
  });
  const closes = createMemo(() => session.room().window?.closes ?? 0);
  const window = createMemo((): Countdown | undefined => {
    const asked = windowAsk();
    if (!asked) return undefined;
    const until = closes() - replica.now + Date.now();
    return {
      ...asked,
      choices: choicesOf(game, asked.view, untrack(names)),
      until,
      total: replica.room.settings.countdown * 1000,
    };
  });

  const [explained, explain] = createSignal<Refusal>();
  createComputed(on(prompt, () => explain(undefined)));
  const [panel, show] = createSignal<string>();
  const seatState = () => session.room().seatStates[seat() ?? -1];
  const asSeat = (act: (mine: Seat) => void): void => {
    const mine = seat();
    if (mine !== null) act(mine);
  };

  return {
    ...watchingViewer({
      game,
      state,
      names,
      seat,
      eyes: seat,
      transitions,
      played: playback.played,
      transition: playback.transition,
    }),
    sharer: () => (session.seats().length > 1 ? names()[seat() ?? -1] : undefined),
    real,
    plan,
    planning,
    setStandIn: (wanted) => asSeat((mine) => planner.setStandIn(mine, wanted)),
    give: (mine, order) => planner.act(mine, order),
    acted,
    prompt,
    window,
    canUndo: () =>
      Boolean(lastPlanned()) || (!plan()?.next && session.replica().staged.some(({ next }) => !next)),
    policy: () => unjudged("policy", seat()).at(-1)?.policy ?? seatState()?.policy,
    armed: () =>
      unjudged("arm", seat()).at(-1)?.reactions ??
      (seatState()?.armed ?? []).map(({ when, handMe, repeat }) => ({ when, handMe, repeat })),
    suggestion() {
      const asked = prompt();
      return asked ? suggest(game, asked.view) : null;
    },
    act(order) {
      const asked = prompt();
      if (!asked) return false;
      // What is still being dwelt on is old news once the player has acted.
      playback.skip();
      const refusal = planner.act(asked.view.seat, order);
      explain(refusal);
      if (!refusal) setActed(acted() + 1);
      return !refusal;
    },
    refusal(order) {
      const [asked, laid] = [prompt(), plan()];
      if (asked && laid) return planner.refusal(laid, order);
      const outcome =
        asked && replica.shown && tryOrder(game, replica.room, replica.shown, asked.view.seat, order);
      return outcome instanceof Refusal ? outcome : undefined;
    },
    explain,
    undo() {
      const planned = lastPlanned();
      if (planned) replica.unplan(planned);
      else replica.undo();
    },
    answer: (order) =>
      asSeat((mine) => session.post({ type: "answer", seat: mine, window: replica.room.windows, order })),
    setPolicy: (policy) => asSeat((mine) => session.post({ type: "policy", seat: mine, policy })),
    arm: (reactions) =>
      asSeat((mine) => session.post({ type: "arm", seat: mine, reactions: [...reactions] })),
    show,
    caughtUp,
    recapping,
    opensAt: recap.from,
    skip: playback.skip,
    passTo: () => (seat() === null && !truth().flow.result ? (wanted() ?? undefined) : undefined),
    reveal: () => setRevealed(wanted()),
    explained,
    dismissRefusal: () => explain(undefined),
    panel,
    closePanel: () => show(undefined),
  };
}
