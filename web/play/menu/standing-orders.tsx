import { createMemo, For, Index, type JSX, Show } from "solid-js";
import { Dynamic } from "solid-js/web";
import { patch } from "#shared/engine/lists.ts";
import { same } from "#shared/engine/same.ts";
import { viewOf } from "#shared/engine/state.ts";
import { isLive } from "#shared/room/state/status.ts";
import { SchemaForm } from "#web/forms/schema-form.tsx";
import { withValue } from "#web/forms/with-value.ts";
import type { GameComponents } from "#web/play/components.tsx";
import type { Session } from "#web/session/session.ts";
import { Button, IconButton } from "#web/ui/button.tsx";
import { Switch } from "#web/ui/fields/switch.tsx";
import { Section } from "#web/ui/section.tsx";
import type { Viewer } from "#web/viewer/viewer.ts";

function Reactions(props: { viewer: Viewer; seat: number }): JSX.Element {
  const { viewer } = props;
  const words = (when: unknown): string => viewer.game.reactions?.describe(when, viewer.names()) ?? "";
  const offered = createMemo(() =>
    (viewer.game.reactions?.offered(viewOf(viewer.state(), props.seat), viewer.names()) ?? []).filter(
      (when) => !viewer.armed().some((armed) => same(armed.when, when)),
    ),
  );
  return (
    <>
      <Index each={viewer.armed()}>
        {(armed, index) => (
          <div class="card armed">
            <div class="armed-head">
              <b>{words(armed().when)}</b>
              <IconButton
                icon="trash"
                label={`Disarm: ${words(armed().when)}`}
                onClick={() => viewer.arm(viewer.armed().toSpliced(index, 1))}
              />
            </div>
            <Switch
              label="Hand me play"
              detail="Otherwise a bot makes any choices that follow."
              checked={armed().handMe}
              onChange={(handMe) => viewer.arm(patch(viewer.armed(), index, { handMe }))}
            />
            <Switch
              label="Keep it armed"
              detail="Otherwise it fires once."
              checked={armed().repeat}
              onChange={(repeat) => viewer.arm(patch(viewer.armed(), index, { repeat }))}
            />
          </div>
        )}
      </Index>
      <div class="choice-buttons stack">
        <For each={offered()}>
          {(when) => (
            <Button
              icon="plus"
              onClick={() => viewer.arm([...viewer.armed(), { when, handMe: false, repeat: false }])}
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
  viewer: Viewer;
  components: GameComponents;
  seat: number;
}): JSX.Element {
  const { session, viewer } = props;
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
      <Show when={viewer.game.policy}>
        {(policy) => (
          <Section title="Policy">
            <p class="hint">Everyone can see it. A change takes hold when the next go begins.</p>
            <SchemaForm
              schema={policy().schema}
              value={viewer.policy()}
              onChange={(path, value) => viewer.setPolicy(withValue(viewer.policy(), path, value))}
            />
          </Section>
        )}
      </Show>
      <Show when={viewer.game.reactions}>
        <Section title="Armed reactions">
          <p class="hint">
            Only you can see these. One armed before a go begins fires even if its player has no signal.
          </p>
          <Show when={props.components.Reactions} fallback={<Reactions viewer={viewer} seat={props.seat} />}>
            {(own) => <Dynamic component={own()} />}
          </Show>
        </Section>
      </Show>
    </div>
  );
}
