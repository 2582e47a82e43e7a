import { useNavigate, useParams } from "@solidjs/router";
import { createResource, type JSX, Show } from "solid-js";
import { isFinished, THE_END } from "#shared/room/files/moments.ts";
import { Lost } from "#web/app/lost.tsx";
import { telling } from "#web/app/problems.ts";
import type { MenuItem } from "#web/play/menu/menu.tsx";
import { createMomentInAddress } from "#web/replay/moment-in-address.ts";
import { Replay } from "#web/replay/replay.tsx";
import { forgetImport, importedFile } from "#web/storage/imports.ts";
import { Button } from "#web/ui/button.tsx";

export default function Imported(): JSX.Element {
  const params = useParams<{ id: string }>();
  const navigate = useNavigate();
  const [stored] = createResource(() => params.id, importedFile);
  const { at, onMoment } = createMomentInAddress();
  const forget = (): Promise<void> =>
    telling(async () => {
      await forgetImport(params.id);
      navigate("/import", { replace: true });
    });
  const removal: MenuItem = {
    id: "remove",
    title: "Remove from this phone",
    icon: "trash",
    panel: () => (
      <>
        <p>This removes the imported copy. The file, and any game played on from it, stay.</p>
        <Button variant="danger" icon="trash" onClick={forget}>
          Yes, remove it
        </Button>
      </>
    ),
  };
  const missing = <Lost title="No such game">An imported game stays on the phone that imported it.</Lost>;
  return (
    <Show when={stored()} keyed fallback={missing}>
      {(file) => (
        <Replay
          file={file}
          at={at ?? (isFinished(file) ? "0" : THE_END)}
          onMoment={onMoment}
          back="/import"
          items={[removal]}
        />
      )}
    </Show>
  );
}
