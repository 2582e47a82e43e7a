import { useNavigate } from "@solidjs/router";
import type { JSX } from "solid-js";
import { telling } from "#web/app/problems.ts";
import { deleteGame, forgetGame } from "#web/session/games.ts";
import type { Session } from "#web/session/session.ts";
import { Button } from "#web/ui/button.tsx";

export function Resigning(props: { session: Session; seat: number; onDone(): void }): JSX.Element {
  const resign = (): void => {
    props.session.post({ type: "resign", seat: props.seat });
    props.onDone();
  };
  return (
    <div class="stack">
      <p>
        {props.session.names()[props.seat]} gives up this game, and cannot win it. If two or more others are
        left, a bot plays the seat to the end.
      </p>
      <Button variant="danger" icon="flag" onClick={resign}>
        Yes, resign
      </Button>
    </div>
  );
}

export function Deleting(props: { session: Session }): JSX.Element {
  const navigate = useNavigate();
  const { id, local } = props.session;
  const remove = (): Promise<void> =>
    telling(async () => {
      await deleteGame(id);
      await forgetGame(id);
      navigate("/", { replace: true });
    });
  return (
    <div class="stack">
      <p>
        The game is removed {local ? "from this phone" : "for everyone"}, for good. Export it first to keep a
        copy.
      </p>
      <Button variant="danger" icon="trash" onClick={remove}>
        Yes, delete it
      </Button>
    </div>
  );
}
