import { useNavigate } from "@solidjs/router";
import { createSignal, type JSX, lazy, Show } from "solid-js";
import { readGameFile } from "#shared/room/files/file-reader.ts";
import type { GameFile } from "#shared/room/files/game-file.ts";
import { messageOf } from "#shared/room/protocol/json.ts";
import { LIMITS } from "#shared/room/protocol/limits.ts";
import { CARDS } from "#web/games/list.ts";
import { storageWords } from "#web/storage/database.ts";
import { keepImport } from "#web/storage/imports.ts";
import { Notice } from "#web/ui/notice.tsx";
import { toast } from "#web/ui/toast.tsx";
import { TaskPage } from "../task-page.tsx";
import { ImportList } from "./import-list.tsx";

const Replay = lazy(async () => ({ default: (await import("#web/replay/replay.tsx")).Replay }));

async function read(picked: File): Promise<GameFile> {
  // One byte past the limit is enough to be refused, so a video picked by mistake is never read whole.
  const bytes = new Uint8Array(await picked.slice(0, LIMITS.file + 1).arrayBuffer());
  const opened = readGameFile(bytes, await Promise.all(CARDS.map((card) => card.rules())));
  if (!opened.ok) throw new Error(opened.why);
  return opened.value.file;
}

export default function Import(): JSX.Element {
  const navigate = useNavigate();
  const [failure, setFailure] = createSignal<string>();
  const [busy, setBusy] = createSignal(false);
  const [unkept, setUnkept] = createSignal<GameFile>();

  async function keep(file: GameFile): Promise<void> {
    try {
      navigate(`/import/${await keepImport(file)}`);
    } catch (fault) {
      toast(`${storageWords(fault)} The game is open, but is not kept.`, "problem");
      setUnkept(file);
    }
  }
  async function open(input: HTMLInputElement): Promise<void> {
    const picked = input.files?.[0];
    if (!picked) return;
    setFailure();
    setBusy(true);
    await read(picked).then(keep, (fault) => setFailure(`${picked.name}: ${messageOf(fault)}`));
    // Picking the same file again, once it is mended, must count as a change.
    input.value = "";
    setBusy(false);
  }

  const picker = (): JSX.Element => (
    <TaskPage title="Import a game">
      <p>
        Open a file that was exported from a game's menu, to replay it, check its dice or play on from any
        moment. It replaces none of your games.
      </p>
      <Show when={failure()}>
        <Notice tone="problem">{failure()}</Notice>
      </Show>
      <label class="button button-primary file-button">
        {busy() ? "Reading…" : "Choose a file"}
        <input
          class="visually-hidden"
          type="file"
          disabled={busy()}
          onChange={(event) => open(event.currentTarget)}
        />
      </label>
      <ImportList />
    </TaskPage>
  );
  return (
    <Show when={unkept()} keyed fallback={picker()}>
      {(file) => <Replay file={file} />}
    </Show>
  );
}
