import { type ComponentProps, type JSX, splitProps } from "solid-js";
import { Button } from "../button.tsx";

/** A button that asks for one file. */
export function FileButton(
  props: ComponentProps<typeof Button> & { accept: string; onPick(file: File): void },
): JSX.Element {
  const [own, button] = splitProps(props, ["accept", "onPick"]);
  const input = (<input type="file" hidden accept={own.accept} />) as HTMLInputElement;
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    // So that picking the same file again, once it is mended, counts as a change.
    input.value = "";
    if (file) own.onPick(file);
  });
  return (
    <>
      <Button {...button} onClick={() => input.click()} />
      {input}
    </>
  );
}
