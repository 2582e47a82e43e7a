import { type JSX, onCleanup } from "solid-js";

/** TypeScript's DOM library does not have it. */
declare class BarcodeDetector {
  constructor(options: { formats: string[] });
  detect(source: HTMLVideoElement): Promise<{ rawValue: string }[]>;
}

const LOOK_EVERY = 150;

export const canScan = (): boolean => "BarcodeDetector" in window && Boolean(navigator.mediaDevices);

function cameraWords(fault: unknown): string {
  const barred = fault instanceof DOMException && fault.name === "NotAllowedError";
  const cause = barred ? "Sandtable is not allowed to use the camera." : "This camera cannot scan here.";
  return `${cause} Use the phone's own camera app, or type the code.`;
}

/** Shows the camera, and reports each QR code that comes into its view. */
export function Scanner(props: { onRead(text: string): void; onFailure(why: string): void }): JSX.Element {
  let open = true;
  onCleanup(() => {
    open = false;
  });

  async function scan(video: HTMLVideoElement): Promise<void> {
    const detector = new BarcodeDetector({ formats: ["qr_code"] });
    const camera = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } });
    try {
      video.srcObject = camera;
      for (let last = ""; open; await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY))) {
        const [found] = video.readyState >= video.HAVE_CURRENT_DATA ? await detector.detect(video) : [];
        if (!open || !found || found.rawValue === last) continue;
        last = found.rawValue;
        props.onRead(last);
      }
    } finally {
      for (const track of camera.getTracks()) track.stop();
    }
  }

  const start = (video: HTMLVideoElement): void => {
    // The attribute alone does not mute a video made by script, and only a muted one may start by itself.
    video.muted = true;
    scan(video).catch((fault) => open && props.onFailure(cameraWords(fault)));
  };
  return <video ref={start} class="scanner" aria-label="The camera's view" autoplay muted playsinline />;
}
