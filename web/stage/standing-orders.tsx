import { createMemo, For, Index, type JSX, Show } from "solid-js";
import { Dynamic } from "solid-js/web";
import { patch } from "#shared/engine/lists.ts";
import { same } from "#shared/engine/same.ts";
import { viewOf } from "#shared/engine/state.ts";
import { isLive } from "#shared/room/state/status.ts";
import { SchemaForm } from "#web/forms/schema-form.tsx";
import { withValue } from "#web/forms/with-value.ts";
import type { Scenery } from "#web/play/scenery.tsx";
import type { Session } from "#web/session/session.ts";
import { Button, IconButton } from "#web/ui/button.tsx";
import { Section } from "#web/ui/section.tsx";
import { Switch } from "#web/ui/switch.tsx";
import type { Stage } from "./stage.ts";

function Reactions(props: { stage: Stage; seat: number }): JSX.Element {
  const { stage } = props;
  const words = (when: unknown): string => stage.game.reactions?.describe(when, stage.names()) ?? "";
  const offered = createMemo(() =>
    (stage.game.reactions?.offered(viewOf(stage.state(), props.seat), stage.names()) ?? []).filter(
      (when) => !stage.armed().some((armed) => same(armed.when, when)),
    ),
  );
  return (
    <>
      <Index each={stage.armed()}>
        {(armed, index) => (
          <div class="card armed">
            <div class="armed-head">
              <b>{words(armed().when)}</b>
              <IconButton
                icon="trash"
                label={`Disarm: ${words(armed().when)}`}
                onClick={() => stage.arm(stage.armed().toSpliced(index, 1))}
              />
            </div>
            <Switch
              label="Hand me play"
              detail="Otherwise a bot makes any choices that follow."
              checked={armed().handMe}
              onChange={(handMe) => stage.arm(patch(stage.armed(), index, { handMe }))}
            />
            <Switch
              label="Keep it armed"
              detail="Otherwise it fires once."
              checked={armed().repeat}
              onChange={(repeat) => stage.arm(patch(stage.armed(), index, { repeat }))}
            />
          </div>
        )}
      </Index>
      <div class="choice-buttons stack">
        <For each={offered()}>
          {(when) => (
            <Button
              icon="plus"
              onClick={() => stage.arm([...stage.armed(), { when, handMe: false, repeat: false }])}
            >
              {words(when)}
            </Button>
          )}
        </For>
      </div>
    </>
  );
}

/** How I answer during other people's goes, whether or not I am there. */
export function StandingOrders(props: {
  session: Session;
  stage: Stage;
  scenery: Scenery;
  seat: number;
}): JSX.Element {
  const { session, stage } = props;
  const listening = (): boolean => {
    const latest = session
      .replica()
      .unjudged.findLast((row) => row.type === "listen" && row.seat === props.seat);
    return latest?.type === "listen"
      ? latest.on
      : (session.room().seatStates[props.seat]?.listening ?? false);
  };
  return (
    <div class="stack">
      <Show when={isLive(session.room())}>
        <Switch
          label="Ask me live"
          detail={`While I am connected, I get ${session.room().settings.countdown} seconds at each chance to react.`}
          checked={listening()}
          onChange={(on) => session.post({ type: "listen", seat: props.seat, on })}
        />
      </Show>
      <Show when={stage.game.policy}>
        {(policy) => (
          <Section title="Policy">
            <p class="hint">Everyone can see it. A change takes hold when the next go begins.</p>
            <SchemaForm
              schema={policy().schema}
              value={stage.policy()}
              onChange={(path, value) => stage.setPolicy(withValue(stage.policy(), path, value))}
            />
          </Section>
        )}
      </Show>
      <Show when={stage.game.reactions}>
        <Section title="Armed reactions">
          <p class="hint">
            Only you can see these. One armed before a go begins fires even if its player has no signal.
          </p>
          <Show when={props.scenery.Reactions} fallback={<Reactions stage={stage} seat={props.seat} />}>
            {(own) => <Dynamic component={own()} />}
          </Show>
        </Section>
      </Show>
    </div>
  );
}
