import { createResource, type JSX, Show, untrack } from "solid-js";
import type { Seat } from "#shared/engine/types.ts";
import type { GameFile } from "#shared/room/files/game-file.ts";
import { isFinished, type Moment, seenFrom } from "#shared/room/files/moments.ts";
import { playPath } from "#shared/room/protocol/api.ts";
import { bestFile, ownFile } from "#web/session/files.ts";
import type { Session } from "#web/session/session.ts";
import { sealSeen } from "#web/storage/seals.ts";
import { DicePanel, type Witness } from "./dice-panel.tsx";
import { createMomentInAddress } from "./moment-in-address.ts";
import { Replay } from "./replay.tsx";
import { ReportPanel } from "./report-panel.tsx";
import { Sharing } from "./sharing.tsx";

/** The seat whose secrets this phone may show: none if it is shared, or came to the seat part-way through. */
function ownSeat({ seats, replica }: Session): Seat | undefined {
  const handed = replica().items.some(({ notes }) => notes?.some(({ type }) => type === "handed"));
  return seats().length === 1 && !handed ? seats()[0] : undefined;
}

const witnessOf = (session: Session): Witness => ({ seal: sealSeen(session.id), record: ownFile(session) });

/** Suspends until it has the game as it stands now. An up-to-date record lacks nothing but secrets. */
function WithFile(props: { session: Session; children(file: GameFile): JSX.Element }): JSX.Element {
  const { session } = props;
  const complete = session.sync().link === "synced" && !session.game.secrets;
  const [file] = createResource(() => (complete ? ownFile(session) : bestFile(session)));
  return (
    <Show when={file()} keyed>
      {(known) => props.children(known)}
    </Show>
  );
}

export function SessionReplay(props: { session: Session }): JSX.Element {
  const { session } = props;
  const path = playPath(session.game.id, session.id);
  const address = createMomentInAddress();
  const [seat, witness] = untrack(() => [ownSeat(session), witnessOf(session)] as const);
  const linkTo = session.local ? undefined : (at: Moment): string => `${location.origin}${path}?at=${at}`;
  return (
    <WithFile session={session}>
      {(file) => (
        <Replay file={file} {...address} linkTo={linkTo} back={path} seat={seat} witness={witness} />
      )}
    </WithFile>
  );
}

export function SessionReport(props: { session: Session }): JSX.Element {
  const { session } = props;
  const seen = (file: GameFile): GameFile =>
    isFinished(file) ? file : seenFrom(file, ownSeat(session) ?? null);
  return (
    <WithFile session={session}>{(file) => <ReportPanel game={session.game} file={seen(file)} />}</WithFile>
  );
}

export function SessionDice(props: { session: Session }): JSX.Element {
  const { session } = props;
  return (
    <WithFile session={session}>{(file) => <DicePanel file={file} witness={witnessOf(session)} />}</WithFile>
  );
}

export function SessionSharing(props: { session: Session }): JSX.Element {
  const { session } = props;
  return (
    <WithFile session={session}>
      {(file) => <Sharing file={file} title={session.game.name} moment="0" />}
    </WithFile>
  );
}
