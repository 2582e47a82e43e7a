import { createMemo, createSignal, type JSX, onCleanup, Show } from "solid-js";
import { attempt, Refusal } from "#shared/engine/refusal.ts";
import { FrameReader, framesOf } from "#shared/room/nearby/frames.ts";
import QrSquares from "#web/seating/qr-squares.tsx";
import { Button } from "#web/ui/button.tsx";
import { Scanner } from "#web/ui/fields/scanner.tsx";
import { Notice } from "#web/ui/notice.tsx";

/** Milliseconds that each frame stays. A camera is read several times in that. */
const FRAME_LASTS = 450;
/** A camera usually stays on a code for a while after reading it, which is not worth a complaint. */
const LINGER = 3000;

/** A long code shows its frames in turn. They can be stepped by hand, for a phone that has to take photos. */
export function ShownCode(props: { bytes: Uint8Array; label: string }): JSX.Element {
  const frames = createMemo(() => attempt(() => framesOf(props.bytes)));
  const [turn, setTurn] = createSignal(0);
  const timer = setInterval(() => setTurn(turn() + 1), FRAME_LASTS);
  onCleanup(() => clearInterval(timer));
  const step = (): void => {
    clearInterval(timer);
    setTurn(turn() + 1);
  };
  return (
    <Show when={frames()} keyed>
      {(all) =>
        all instanceof Refusal ? (
          <Notice tone="problem">{all.why}</Notice>
        ) : (
          <>
            <svg
              class="qr-code nearby-code"
              viewBox="0 0 1 1"
              role="img"
              aria-label={props.label}
              data-frames={all.length}
            >
              <QrSquares text={all[turn() % all.length] ?? ""} />
            </svg>
            <Show when={all.length > 1}>
              <Button variant="quiet" class="nearby-frame" onClick={step}>
                Part {(turn() % all.length) + 1} of {all.length} (tap to hold)
              </Button>
            </Show>
          </>
        )
      }
    </Show>
  );
}

/** Reads a code frame by frame. `onCode` may refuse it. */
export function CodeReader(props: {
  onCode(bytes: Uint8Array): Promise<unknown>;
  onReady?(): void;
  children?: JSX.Element;
}): JSX.Element {
  const reader = new FrameReader();
  const [progress, setProgress] = createSignal(reader.progress);
  const [failure, setFailure] = createSignal<string>();
  let taken = { name: "", at: 0 };

  async function read(text: string): Promise<void> {
    const name = text.split(":")[1] ?? "";
    if (name === taken.name && Date.now() < taken.at + LINGER) return;
    try {
      const bytes = reader.read(text);
      setProgress(reader.progress);
      if (name !== taken.name) setFailure(undefined);
      if (!bytes) return;
      taken = { name, at: Date.now() };
      await props.onCode(bytes);
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      setFailure(thrown.why);
    }
  }

  return (
    <>
      <Show when={failure()}>
        <Notice tone="problem">{failure()}</Notice>
      </Show>
      <div class="nearby-reader">
        <Scanner onRead={read} onReady={props.onReady} />
        <p role="status">
          <Show when={progress().of > 0} fallback={props.children}>
            Read {progress().read} of {progress().of} parts. Keep the camera on the code.
          </Show>
        </p>
      </div>
    </>
  );
}
