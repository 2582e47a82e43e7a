/** Stands in for a camera that sees a QR code, and notes when it is switched off. It runs in the page. */
export function fakeCamera(rawValue) {
  window.BarcodeDetector = class {
    detect = async () => [{ rawValue }];
  };
  navigator.mediaDevices.getUserMedia = async () => {
    const canvas = document.createElement("canvas");
    setInterval(() => canvas.getContext("2d").fillRect(0, 0, 9, 9), 50);
    window.camera = canvas.captureStream();
    return window.camera;
  };
}

/** A headless browser grants no wake lock, so this counts those that are held. It runs in the page. */
export function fakeWakeLock() {
  window.locks = new Set();
  navigator.wakeLock.request = async () => {
    const lock = { release: async () => window.locks.delete(lock) };
    window.locks.add(lock);
    return lock;
  };
}
