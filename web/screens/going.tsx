import { useNavigate } from "@solidjs/router";
import { createSignal, type JSX, onCleanup, Show } from "solid-js";
import { messageOf } from "#shared/room/protocol/json.ts";
import { Loading, Lost } from "#web/app/lost.tsx";

/** Makes a game and goes to it, leaving no page behind that would make another. */
export function Going(props: { title?: string; make(): Promise<string> }): JSX.Element {
  const navigate = useNavigate();
  const [failure, setFailure] = createSignal<string>();
  let here = true;
  onCleanup(() => {
    here = false;
  });
  props.make().then(
    (path) => here && navigate(path, { replace: true }),
    (fault: unknown) => setFailure(messageOf(fault)),
  );
  return (
    <Show when={failure()} fallback={<Loading />}>
      <Lost title={props.title ?? "The game could not be started"}>{failure()}</Lost>
    </Show>
  );
}
