import { encodeQR } from "qr";
import { createMemo, type JSX } from "solid-js";

/** A QR code that fills the `<svg>` it is put in. */
export default function QrSquares(props: { text: string }): JSX.Element {
  const code = createMemo(() => encodeQR(props.text, "raw", { border: 2, ecc: "low" }));
  const squares = (): string =>
    code()
      .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")))
      .join("");
  return <path d={squares()} transform={`scale(${1 / code().length})`} />;
}
