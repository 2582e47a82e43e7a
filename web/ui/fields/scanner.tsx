import { createEffect, createSignal, type JSX, onCleanup, Show } from "solid-js";
import { Button } from "../button.tsx";
import { Notice } from "../notice.tsx";
import { FileButton } from "./file-button.tsx";
import "./scanner.css";

const LOOK_EVERY = 150;
/** Pixels across. A phone's photo has several times as many, which only slows the reading. */
const PHOTO_WIDTH = 1280;

const PLAIN_HTTP = "Browsers keep the live camera for https addresses, and this one is plain http.";
const NO_READER = "The code reader has not been downloaded yet. Connect, and reload.";
const CAMERA_FAULTS: Readonly<Record<string, string>> = {
  NotAllowedError:
    "The camera was refused. Allow it under this site's settings, beside the address bar, or on an iPhone under Settings, Safari, Camera.",
  NotFoundError: "This device has no camera.",
  NotReadableError: "Another app is using the camera. Close that app first.",
};

async function readCode(picture: ImageBitmapSource): Promise<string | undefined> {
  const { BarcodeDetector } = await import("qr/decode.js").catch(() => Promise.reject(new Error(NO_READER)));
  return (await new BarcodeDetector().detect(picture))[0]?.rawValue;
}

function faultWords(fault: unknown, otherwise: string): string {
  if (!(fault instanceof Error)) return otherwise;
  return fault.message === NO_READER ? NO_READER : (CAMERA_FAULTS[fault.name] ?? otherwise);
}

/**
 * Shows the camera, and reports each QR code that comes into its view. Where the camera cannot be had, it says
 * what to do and reads a photo instead. The camera is on for as long as this is on screen. `onReady` is called once
 * it has opened or failed.
 */
export function Scanner(props: { onRead(text: string): void; onReady?(): void }): JSX.Element {
  const [failure, setFailure] = createSignal(isSecureContext ? undefined : PLAIN_HTTP);
  createEffect(() => failure() && props.onReady?.());
  let open = true;
  onCleanup(() => {
    open = false;
  });

  async function scan(video: HTMLVideoElement): Promise<void> {
    const wanted = { facingMode: "environment", width: { ideal: 1280 } };
    const camera = await navigator.mediaDevices.getUserMedia({ video: wanted });
    try {
      video.srcObject = camera;
      props.onReady?.();
      for (let last = ""; open; await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY))) {
        if (!camera.active) throw new Error("The camera has stopped");
        const text = video.readyState >= video.HAVE_CURRENT_DATA ? await readCode(video) : undefined;
        if (!open || !text || text === last) continue;
        last = text;
        props.onRead(text);
      }
    } finally {
      for (const track of camera.getTracks()) track.stop();
    }
  }

  function start(video: HTMLVideoElement): void {
    // The attribute alone does not mute a video made by script, and only a muted one may start by itself.
    video.muted = true;
    scan(video).catch((fault) => setFailure(faultWords(fault, "The camera is not working.")));
  }

  async function readPhoto(photo: File): Promise<void> {
    try {
      const options = { resizeWidth: PHOTO_WIDTH, resizeQuality: "high" } as const;
      const text = await readCode(await createImageBitmap(photo, options));
      if (text) props.onRead(text);
      else setFailure("No QR code could be read in that photo. Hold the phone closer, and keep it still.");
    } catch (fault) {
      setFailure(faultWords(fault, "That file is not a picture that this browser can open."));
    }
  }

  return (
    <Show
      when={failure()}
      fallback={
        <video ref={start} class="scanner" aria-label="The camera's view" autoplay muted playsinline />
      }
    >
      <Notice tone="problem">{failure()} A photo of the code works too.</Notice>
      <div class="stack">
        <FileButton accept="image/*" onPick={readPhoto}>
          Take or choose a photo
        </FileButton>
        <Show when={isSecureContext}>
          <Button onClick={() => setFailure()}>Try the camera again</Button>
        </Show>
      </div>
    </Show>
  );
}
