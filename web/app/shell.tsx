import type { RouteSectionProps } from "@solidjs/router";
import { createEffect, createSignal, ErrorBoundary, type JSX, Show, Suspense } from "solid-js";
import { messageOf } from "#shared/room/protocol/json.ts";
import { Loading, Lost } from "#web/app/lost.tsx";
import { preferences } from "#web/storage/preferences.ts";
import { Button } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Toasts } from "#web/ui/toast.tsx";
import { applyUpdate, updateReady } from "./updates.ts";
import "./shell.css";

/** What surrounds every screen. */
export function Shell(props: RouteSectionProps): JSX.Element {
  const [putOff, setPutOff] = createSignal(false);
  createEffect(() => {
    const { dataset } = document.documentElement;
    dataset.theme = preferences().theme;
    dataset.speed = preferences().speed;
  });
  const failed = (fault: unknown): JSX.Element => {
    console.error(fault);
    return (
      <Lost title="Something went wrong" reload>
        {messageOf(fault)} Your games are still stored. Reloading usually mends this.
      </Lost>
    );
  };
  return (
    <>
      <ErrorBoundary fallback={failed}>
        <Suspense fallback={<Loading />}>{props.children}</Suspense>
      </ErrorBoundary>
      <Show when={updateReady() && !putOff()}>
        <div class="toasts">
          <Notice action={<Button onClick={applyUpdate}>Update</Button>} onDismiss={() => setPutOff(true)}>
            A new version is ready. Your games and unsent orders are kept.
          </Notice>
        </div>
      </Show>
      <Toasts />
    </>
  );
}
