import { A, useNavigate } from "@solidjs/router";
import { createEffect, createMemo, createSignal, type JSX, Match, Switch } from "solid-js";
import { withAbout } from "#shared/room/protocol/about.ts";
import { type NewGame, playPath } from "#shared/room/protocol/api.ts";
import type { Sitter } from "#shared/room/protocol/rows.ts";
import { telling } from "#web/app/problems.ts";
import { createLocal, createOnline, deleteGame, isGone } from "#web/session/games.ts";
import type { Session } from "#web/session/session.ts";
import { Button } from "#web/ui/button.tsx";
import { toast } from "#web/ui/toast.tsx";

/** The same table again. The seats of other people are left open for them, under their names. */
function sameAgain({ game, room, replica }: Session): NewGame {
  const { places, settings, state, about } = room();
  const sitters = places.map(({ name, player, bot }): Sitter => {
    if (bot) return { kind: "bot", bot };
    return { kind: player === replica().player ? "mine" : "open", name };
  });
  return {
    game: game.id,
    sitters,
    settings,
    scenario: withAbout(state?.scenario ?? {}, about),
    start: sitters.length === 1,
  };
}

/** The end sheet's main button. The room keeps the first rematch that it hears of, so all go to one lobby. */
export function Rematch(props: { session: Session }): JSX.Element {
  const { session } = props;
  const navigate = useNavigate();
  const [busy, setBusy] = createSignal(false);
  const [proposed, setProposed] = createSignal<string>();
  const [deleted, setDeleted] = createSignal<string>();
  const named = createMemo(() => session.room().rematch);
  const agreed = (): string | null => (named() === deleted() ? null : named());
  const pathOf = (id: string): string => playPath(session.game.id, id);

  async function propose(): Promise<void> {
    if (session.local) return navigate(await createLocal(sameAgain(session)));
    const path = await createOnline(sameAgain(session));
    const id = path.slice(pathOf("").length);
    if (session.post({ type: "rematch", id, replaces: deleted() })) setProposed(id);
    else navigate(path);
  }
  async function tap(): Promise<void> {
    setBusy(true);
    await telling(propose);
    setBusy(proposed() !== undefined);
  }
  async function follow(id: string): Promise<void> {
    if (!(await isGone(id))) return navigate(pathOf(id));
    setDeleted(id);
    toast(
      `That rematch has been deleted.${session.seats().length > 0 ? " You can open another." : ""}`,
      "info",
    );
  }
  createEffect(() => {
    const [mine, first] = [proposed(), agreed()];
    if (!mine || !first) return;
    // Left behind, the spare lobby would lapse like any idle game.
    if (mine !== first) deleteGame(mine).catch((fault: unknown) => console.warn("Not deleted.", fault));
    navigate(pathOf(first));
  });

  return (
    <Switch>
      <Match when={agreed()}>
        {(id) => (
          <Button variant="primary" data-aside onClick={() => follow(id())}>
            {session.seats().length > 0 ? "Join the rematch" : "See the rematch"}
          </Button>
        )}
      </Match>
      <Match when={session.seats().length > 0}>
        <Button variant="primary" data-aside disabled={busy()} onClick={tap}>
          {session.names().length > 1 ? "Rematch" : "Play again"}
        </Button>
      </Match>
      <Match when={true}>
        <A class="button button-primary" href={`/new/${session.game.id}`}>
          Play this game
        </A>
      </Match>
    </Switch>
  );
}
