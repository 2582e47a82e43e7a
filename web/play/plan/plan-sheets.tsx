import { For, type JSX, Show } from "solid-js";
import { counted } from "#shared/engine/words.ts";
import type { Plan } from "#shared/room/replica/planner.ts";
import type { Session } from "#web/session/session.ts";
import { Button, IconButton } from "#web/ui/button.tsx";
import { Switch } from "#web/ui/fields/switch.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { Sheet } from "#web/ui/sheet.tsx";
import type { LiveViewer } from "#web/viewer/live-viewer.ts";
import { orderWords } from "#web/viewer/planning.ts";
import { NearbyOffer } from "../sheet/nearby-offer.tsx";
import "./plan.css";

interface PlanProps {
  session: Session;
  viewer: LiveViewer;
  plan: Plan;
}

function whenWords({ session, plan }: PlanProps): string {
  const reachable = session.sync().link === "synced";
  if (plan.next) return `It is played when your go comes${reachable ? "" : ", once there is signal"}.`;
  return reachable
    ? "The referee is rolling."
    : "It is sent when the signal returns. Then the dice are rolled.";
}

function StandInSwitch(props: PlanProps): JSX.Element {
  return (
    <Switch
      label="Let the stand-in finish"
      detail="If the dice bring a decision that is not planned. Otherwise play waits for you."
      checked={Boolean(props.plan.standIn)}
      onChange={props.viewer.setStandIn}
    />
  );
}

/** The plan's orders by priority, each of which can be taken out. */
export function PlanList(props: PlanProps): JSX.Element {
  const { session, viewer } = props;
  return (
    <div class="stack">
      <p class="hint">
        The board assumes that attacks miss, counts are at their highest and distances are average. The
        referee plays the first order that is legal at each decision. {whenWords(props)}
      </p>
      <ol class="plan-list rows card" aria-label="Planned orders">
        <For each={props.plan.steps} fallback={<li class="hint">Nothing is planned yet.</li>}>
          {({ step, refusal }, index) => (
            <li>
              <span class="plan-number">{index() + 1}</span>
              <span class="plan-words">
                {orderWords(session.game, viewer.real(), step)}
                <Show when={refusal}>
                  {(why) => <span class="hint">Likely to be set aside. {why().why}</span>}
                </Show>
              </span>
              <Show when={step !== session.shown()?.unfinished?.row}>
                <IconButton
                  icon="trash"
                  label={`Remove order ${index() + 1}`}
                  onClick={() => session.replica().unplan(step)}
                />
              </Show>
            </li>
          )}
        </For>
      </ol>
      <StandInSwitch {...props} />
    </div>
  );
}

/** Says that what the board shows has not happened. */
export function PlanBar(props: PlanProps): JSX.Element {
  const { viewer } = props;
  return (
    <div class="plan-bar" role="status">
      <Icon name="edit" />
      <span class="plan-words">
        <span>
          <b>{props.plan.next ? "Plan for your next go" : "Plan"}</b> · nothing is rolled yet
        </span>
      </span>
      <Button variant="quiet" onClick={() => viewer.show("plan")}>
        {counted(props.plan.steps.length, "order")}
      </Button>
      <Show when={viewer.planning.opened()}>
        <IconButton icon="close" label="Back to the game" onClick={viewer.planning.close} />
      </Show>
    </div>
  );
}

/** Shown once the plan reaches the end of the go. */
export function PlanReadySheet(props: PlanProps): JSX.Element {
  const { viewer } = props;
  return (
    <Sheet
      steady
      title="Your plan is ready"
      hint={whenWords(props)}
      actions={
        <>
          <Button variant="stacked" icon="undo" disabled={!viewer.canUndo()} onClick={viewer.undo}>
            Undo
          </Button>
          <Button onClick={() => viewer.show("plan")}>Change the plan</Button>
          <Show when={viewer.planning.opened()} fallback={<NearbyOffer session={props.session} />}>
            <Button variant="primary" onClick={viewer.planning.close}>
              Done
            </Button>
          </Show>
        </>
      }
    >
      <StandInSwitch {...props} />
    </Sheet>
  );
}
