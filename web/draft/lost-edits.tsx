import { type JSX, Show } from "solid-js";
import * as Y from "yjs";
import { makeScenarioFile } from "#shared/room/files/scenario-file.ts";
import { aboutIn } from "#shared/room/protocol/about.ts";
import { isWithin, readDraft } from "#shared/room/table/draft.ts";
import { lockedSeats } from "#shared/room/table/forces.ts";
import { restoreEdits, without } from "#shared/room/table/own-edits.ts";
import { draftIn, tableFrom } from "#shared/room/table/table.ts";
import { telling } from "#web/app/problems.ts";
import { fieldNames } from "#web/forms/field-names.ts";
import type { Session } from "#web/session/session.ts";
import { saveScenario } from "#web/storage/my-scenarios.ts";
import { keptOwnEdits } from "#web/storage/own-edits.ts";
import { Button } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { toast } from "#web/ui/toast.tsx";

/** Tells a player which of their edits of the draft no longer hold, and offers them back. */
export default function LostEdits(props: {
  session: Session;
  lost: readonly string[];
  onDismiss(): void;
}): JSX.Element {
  const { session } = props;
  const { game } = session;
  const [kept, setOwn] = keptOwnEdits(session.id);
  const own = () => kept() ?? {};
  const names = (): string => fieldNames(game.scenario, props.lost);
  const restorable = (): string[] => {
    const locked = lockedSeats(game, session.room().places, session.replica().player);
    const forces = locked.flatMap((seat) => game.forces?.[seat] ?? []);
    return props.lost.filter((key) => !forces.some((force) => isWithin(key, force)));
  };
  const restore = (): void => restoreEdits(own(), restorable(), draftIn(session.replica().table));
  const dismiss = (): void => {
    props.onDismiss();
    setOwn(without(own(), props.lost));
  };
  async function saveMine(): Promise<void> {
    const draft = draftIn(tableFrom(Y.encodeStateAsUpdate(session.replica().table)));
    restoreEdits(own(), props.lost, draft);
    const about = aboutIn(draft);
    await saveScenario(makeScenarioFile(game.id, about.name ?? `My ${game.name}`, readDraft(draft), about));
    toast("Saved to my scenarios, in the workshop.");
    dismiss();
  }
  return (
    <Show
      when={session.room().state}
      fallback={
        <Notice onDismiss={dismiss}>
          <p>
            Your changes to <b>{names()}</b> have been replaced.
          </p>
          <Show when={restorable().length > 0}>
            <Button onClick={restore}>Put mine back</Button>
          </Show>
        </Notice>
      }
    >
      <Notice tone="problem" onDismiss={dismiss}>
        <p>
          The game started without your changes to <b>{names()}</b>.
        </p>
        <Button onClick={() => telling(saveMine)}>Save mine</Button>
      </Notice>
    </Show>
  );
}
