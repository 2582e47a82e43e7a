import { createMemo, createSignal, type JSX, onCleanup } from "solid-js";
import { textOf, type Words } from "#shared/skirmish/chance.ts";
import { painted } from "#web/ui/behaviour/painted.ts";

/** Text with chances in it. They take a while to work out, so new ones follow a frame after the tap's answer. */
export function Worded(props: { words: Words | undefined }): JSX.Element {
  const [worked, setWorked] = createSignal(undefined, { equals: false });
  const text = createMemo((last: string) => {
    const words = props.words ?? "";
    worked();
    if ([words].flat().every((word) => typeof word === "string" || word.known)) return textOf(words);
    let wanted = true;
    onCleanup(() => {
      wanted = false;
    });
    void painted().then(() => wanted && textOf(words) && setWorked());
    return last;
  }, "…");
  return <>{text()}</>;
}
