import { useNavigate } from "@solidjs/router";
import { type JSX, lazy, Show } from "solid-js";
import { HOST } from "#shared/room/protocol/entry.ts";
import type { Sitter } from "#shared/room/protocol/rows.ts";
import { telling } from "#web/app/problems.ts";
import type { Drafting } from "#web/draft/drafting.ts";
import type { Session } from "#web/session/session.ts";
import { Afterwards } from "#web/ui/behaviour/afterwards.tsx";
import { Button } from "#web/ui/button.tsx";
import { Choice } from "#web/ui/fields/choice.tsx";

const GameLength = lazy(() => import("./length.tsx"));

const DEADLINES = [
  [4, "4 hours"],
  [24, "A day"],
  [72, "3 days"],
  [168, "A week"],
] as const;

type Pace = "live" | "days" | "phone";

/** Choosing "One phone", or leaving it, moves the lobby to the other home of the referee. */
export function Pace(props: { session: Session; drafting: Drafting; disabled: boolean }): JSX.Element {
  const { session, drafting } = props;
  const navigate = useNavigate();
  const pace = (): Pace => (session.local ? "phone" : drafting.settings().hours === 0 ? "live" : "days");
  const alone = (): boolean =>
    session.replica().player === HOST &&
    session.room().places.every(({ player }) => !player || player === HOST);

  async function move(hours: number): Promise<void> {
    const { createLocal, createOnline, deleteGame, forgetGame } = await import("#web/session/games.ts");
    const sitters = session.room().places.map(({ name, player, bot }): Sitter => {
      if (bot) return { kind: "bot", bot };
      return { kind: player ? "mine" : "open", name };
    });
    const { dice } = drafting.settings();
    const create = session.local ? createOnline : createLocal;
    navigate(
      await create({ game: session.game.id, sitters, scenario: drafting.draft(), settings: { dice, hours } }),
      { replace: true },
    );
    // With no signal the empty room is left behind, and lapses like any idle game.
    await Promise.allSettled([deleteGame(session.id).finally(() => forgetGame(session.id))]);
  }

  const choose = (chosen: Pace): void => {
    const hours = chosen === "days" ? 24 : 0;
    if (session.local || chosen === "phone") void telling(() => move(hours));
    else drafting.set({ hours });
  };
  return (
    <>
      <Choice<Pace>
        label="Pace"
        value={pace()}
        disabled={props.disabled}
        onChange={choose}
        options={[
          { value: "live", label: "Live", detail: "All playing now" },
          { value: "days", label: "Daily", detail: "Hours or days a go" },
          { value: "phone", label: "One phone", detail: "Works offline", disabled: !alone() },
        ]}
      />
      <Show when={session.local && session.room().places.some(({ player, bot }) => !player && !bot)}>
        <Button icon="scan" onClick={session.nearby.open}>
          Play phone to phone
        </Button>
      </Show>
      <Show when={pace() === "days" && !drafting.settings().noLimit}>
        <Choice
          label="Time for each go"
          value={drafting.settings().hours}
          disabled={props.disabled}
          onChange={(hours) => drafting.set({ hours })}
          options={DEADLINES.map(([value, label]) => ({ value: Number(value), label }))}
        />
      </Show>
      <p class="hint lobby-length">
        <Afterwards>
          <GameLength session={session} drafting={drafting} />
        </Afterwards>
        <Show when={!session.local && drafting.settings().noLimit}> There is no time limit.</Show>
      </p>
    </>
  );
}
