/** Stands in for a camera that is pointed at a PNG, given in base 64. It runs in the page. */
export function fakeCamera(png) {
  navigator.mediaDevices.getUserMedia = async () => {
    if (window.cameraRefused) throw new DOMException("Permission denied", "NotAllowedError");
    const picture = await createImageBitmap(
      new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]),
    );
    const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
    const pen = canvas.getContext("2d");
    pen.fillStyle = "#666";
    pen.fillRect(0, 0, 640, 480);
    pen.translate(320, 240);
    pen.rotate(0.2);
    setInterval(() => pen.drawImage(picture, -150, -150, 300, 300), 50);
    window.camera = canvas.captureStream();
    return window.camera;
  };
}

/** A headless browser grants no wake lock, so this counts those that are held. It runs in the page. */
export function fakeWakeLock({ afterTap = false } = {}) {
  window.locks = new Set();
  let tapping = false;
  addEventListener(
    "pointerup",
    () => {
      tapping = true;
      setTimeout(() => {
        tapping = false;
      });
    },
    true,
  );
  navigator.wakeLock.request = async () => {
    if (afterTap && !tapping) throw new DOMException("Permission was denied", "NotAllowedError");
    const lock = {
      released: false,
      release: async () => window.locks.delete(Object.assign(lock, { released: true })),
    };
    window.locks.add(lock);
    return lock;
  };
}

/** Stands in for a camera that sees whichever PNG was last given to `window.see`, until it is closed. It runs in the page. */
export function aimedCamera() {
  let picture = null;
  window.see = async (png) => {
    picture =
      png && (await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))])));
  };
  if (!navigator.mediaDevices) return;
  navigator.mediaDevices.getUserMedia = async () => {
    if (window.cameraRefused) throw new DOMException("Permission denied", "NotAllowedError");
    const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 640 });
    const pen = canvas.getContext("2d");
    const camera = canvas.captureStream();
    const timer = setInterval(() => {
      pen.fillStyle = "#666";
      pen.fillRect(0, 0, 640, 640);
      if (picture) pen.drawImage(picture, 30, 30, 580, 580);
      if (!camera.active) clearInterval(timer);
    }, 100);
    return camera;
  };
}

/** Phones tell each other only of their loopback addresses, or with `apart` of none, as on wifi that isolates them. */
export function loopbackOnly({ apart }) {
  const { get } = Object.getOwnPropertyDescriptor(RTCPeerConnection.prototype, "localDescription");
  Object.defineProperty(RTCPeerConnection.prototype, "localDescription", {
    get() {
      const lines = get.call(this).sdp.split(/(?<=\n)/);
      return {
        sdp: lines
          .filter((line) => !line.startsWith("a=candidate") || (!apart && line.includes(" 127.0.0.1 ")))
          .join(""),
      };
    },
  });
}
