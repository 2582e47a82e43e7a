import { createMemo, type JSX } from "solid-js";
import { encode } from "uqr";

/** A QR code that fills the `<svg>` it is put in. */
export default function QrSquares(props: { text: string }): JSX.Element {
  const code = createMemo(() => encode(props.text, { border: 2 }));
  const squares = (): string =>
    code()
      .data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")))
      .join("");
  return <path d={squares()} transform={`scale(${1 / code().size})`} />;
}
