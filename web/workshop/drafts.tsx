import { A } from "@solidjs/router";
import { createResource, For, type JSX, Show } from "solid-js";
import { playPath } from "#shared/room/protocol/api.ts";
import { telling } from "#web/app/problems.ts";
import { cardOf } from "#web/games/list.ts";
import { forgetGame } from "#web/session/games.ts";
import { allListings, isDraft, type Listing } from "#web/storage/library.ts";
import { IconButton } from "#web/ui/button.tsx";
import { Section } from "#web/ui/section.tsx";

/** A draft that was only looked at is cleared after this long, by when no tab is likely to have it open. */
const KEPT = 86_400_000;

async function editedDrafts(): Promise<Listing[]> {
  const drafts = (await allListings()).filter(isDraft);
  await Promise.all(drafts.map(({ id, edited, at }) => !edited && Date.now() - at > KEPT && forgetGame(id)));
  return drafts.filter(({ edited }) => edited).sort((a, b) => b.at - a.at);
}

/** What was begun in the editor, and has not been played. The workshop itself says when storage fails. */
export function Drafts(): JSX.Element {
  const [drafts, { refetch }] = createResource(() => editedDrafts().catch(() => []));
  const nameOf = ({ title, game }: Listing): string => title ?? `My ${cardOf(game)?.name}`;
  const forget = (draft: Listing): Promise<void> =>
    telling(async () => {
      if (!confirm(`Remove the draft "${nameOf(draft)}" from this phone?`)) return;
      await forgetGame(draft.id);
      await refetch();
    });
  return (
    <Show when={drafts.latest?.length}>
      <Section title="Drafts">
        <ul class="workshop-list card rows">
          <For each={drafts.latest}>
            {(draft) => (
              <li>
                <A class="workshop-words" href={`${playPath(draft.game, draft.id)}?edit=`}>
                  <bdi class="display">{nameOf(draft)}</bdi>
                  <span class="hint">
                    {cardOf(draft.game)?.name} · begun {new Date(draft.at).toLocaleDateString()}
                  </span>
                </A>
                <IconButton
                  icon="trash"
                  label={`Remove the draft ${nameOf(draft)}`}
                  onClick={() => forget(draft)}
                />
              </li>
            )}
          </For>
        </ul>
      </Section>
    </Show>
  );
}
