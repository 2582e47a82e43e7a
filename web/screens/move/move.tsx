import { A, useLocation } from "@solidjs/router";
import { createResource, createSignal, type JSX, Show } from "solid-js";
import { counted } from "#shared/engine/words.ts";
import { movePath, parseMoveCode, showCode } from "#shared/room/protocol/access/codes.ts";
import type { Mover } from "#shared/room/protocol/access/move.ts";
import { messageOf } from "#shared/room/protocol/json.ts";
import { createNow, spanOf } from "#web/app/now.ts";
import { shareLink } from "#web/app/share.ts";
import { QrCode } from "#web/seating/invitation.tsx";
import { allListings, isLocal } from "#web/storage/library.ts";
import { Button } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Section } from "#web/ui/section.tsx";
import { CodeForm } from "../join/code-form.tsx";
import { TaskPage } from "../task-page.tsx";
import { type Arrival, collectMove, type Offer, offerMove, settleIn } from "./moving.ts";

/** A main button that waits for its job, and says why it failed. */
function JobButton(props: { job(): Promise<unknown>; children: JSX.Element }): JSX.Element {
  const [busy, setBusy] = createSignal(false);
  const [failure, setFailure] = createSignal<string>();
  async function run(): Promise<void> {
    setBusy(true);
    setFailure();
    await props.job().catch((fault) => setFailure(messageOf(fault)));
    setBusy(false);
  }
  return (
    <>
      <Show when={failure()}>
        <Notice tone="problem">{failure()}</Notice>
      </Show>
      <Button variant="primary" disabled={busy()} onClick={run}>
        {props.children}
      </Button>
    </>
  );
}

function Offered(props: { offer: Offer; left: number }): JSX.Element {
  const link = (): string => location.origin + movePath(props.offer.code);
  return (
    <>
      <div class="invitation card">
        <QrCode text={link()} label="QR code for my other device" />
        <div class="stack">
          <p class="invitation-code" translate="no">
            {showCode(props.offer.code)}
          </p>
          <Button icon="share" onClick={() => shareLink(link(), "My Sandtable player")}>
            Share link
          </Button>
        </div>
      </div>
      <p class="hint">
        Scan it with your other device, or type it there. It works once, within {spanOf(props.left)}. Whoever
        uses it can play as you and see your secrets, so give it to nobody else.
      </p>
    </>
  );
}

function Leaving(): JSX.Element {
  const [stored] = createResource(allListings);
  const online = () => (stored() ?? []).filter(({ id, gone }) => !isLocal(id) && !gone);
  const staying = (): number => (stored() ?? []).filter(({ id }) => isLocal(id)).length;
  const behind = (): number => online().filter(({ unsent }) => unsent > 0).length;
  const [offer, setOffer] = createSignal<Offer>();
  const now = createNow();
  const left = (): number => (offer()?.until ?? 0) - now();
  return (
    <Section title="From this device">
      <p>
        {online().length > 0
          ? `Take your ${counted(online().length, "online game")} to another phone, browser or the installed app. You can still play here too.`
          : "This device has no online games to move."}
      </p>
      <Show when={staying() > 0}>
        <Notice>
          {counted(staying(), "game")} kept only on this phone cannot move. Put a game online or export it,
          from its menu.
        </Notice>
      </Show>
      <Show when={behind() > 0}>
        <Notice tone="problem">
          Orders in {counted(behind(), "game")} have not been sent, and would stay behind. Open each with a
          connection first.
        </Notice>
      </Show>
      <Show when={left() > 0 && offer()}>{(made) => <Offered offer={made()} left={left()} />}</Show>
      <Show when={online().length > 0}>
        <JobButton job={async () => setOffer(await offerMove(online()))}>
          {offer() ? "Make a new code" : "Make a code"}
        </JobButton>
      </Show>
    </Section>
  );
}

/** It waits for a tap, so that a chat app's preview or a look in the wrong browser does not use the code up. */
function Arriving(props: { code: string }): JSX.Element {
  const [arrival, setArrival] = createSignal<Arrival>();
  let mover: Mover | undefined;
  async function arrive(): Promise<void> {
    // If storage fails, the next try must not ask the server again.
    mover ??= await collectMove(props.code);
    setArrival(await settleIn(mover));
  }
  const asking = (
    <>
      <p>This code brings a player's online games to this device. The games that are here already stay.</p>
      <JobButton job={arrive}>Bring my games here</JobButton>
      <A class="button" href="/move" replace>
        Use another code
      </A>
    </>
  );
  return (
    <Show when={arrival()} fallback={asking}>
      {(done) => (
        <>
          <Notice tone="done">{counted(done().moved, "game")} moved to this device.</Notice>
          <Show when={done().clashes > 0}>
            <Notice tone="problem">
              {counted(done().clashes, "game")} did not move, since this device plays there as someone else.
            </Notice>
          </Show>
          <A class="button button-primary" href="/" replace>
            Go to my games
          </A>
        </>
      )}
    </Show>
  );
}

export default function Move(): JSX.Element {
  const address = useLocation();
  const choosing = (): JSX.Element => (
    <>
      <Show when={address.hash.length > 1}>
        <Notice tone="problem">
          The code in that link is cut short or damaged. Type it, or make a new one.
        </Notice>
      </Show>
      <Leaving />
      <Section title="To this device">
        <CodeForm
          label="Type the code from your other device"
          example="XXXX-XXXX-XXXX-XXXX"
          action="Use the code"
        />
      </Section>
    </>
  );
  return (
    <TaskPage title="Move my player">
      <Show when={parseMoveCode(address.hash)} keyed fallback={choosing()}>
        {(code) => <Arriving code={code} />}
      </Show>
    </TaskPage>
  );
}
