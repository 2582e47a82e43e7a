import { createMemo, For, Index, type JSX, Show } from "solid-js";
import { same } from "#shared/engine/same.ts";
import { capitalised, percent, signed } from "#shared/engine/words.ts";
import { type Prospect, plainPlans, prospectOf, variantsOf } from "#shared/games/gunfight/preview.ts";
import { type Plan, targetOf } from "#shared/games/gunfight/rules/actions.ts";
import type { ShotOdds } from "#shared/games/gunfight/rules/shooting.ts";
import { planInWords } from "#shared/games/gunfight/text/words.ts";
import type { Action, Gunfight, GunView, Task } from "#shared/games/gunfight/types.ts";
import { type Chain, chanceOfAtMost, followOnNeeds } from "#shared/mechanics/card-initiative.ts";
import { pathLength } from "#shared/space/path.ts";
import { formatInches } from "#shared/space/point.ts";
import type { Stage } from "#web/stage/stage.ts";
import { Button, IconButton } from "#web/ui/button.tsx";
import { OddsTile } from "#web/ui/odds-tile.tsx";
import { PlayingCard } from "#web/ui/playing-card.tsx";
import { Sheet } from "#web/ui/sheet.tsx";
import { faceOf } from "./looks.ts";
import type { Draft, Ordering } from "./ordering.ts";

const TASK_LABELS: Readonly<Record<Task, string>> = {
  draw: "Draw",
  reload: "Reload",
  door: "Open door",
  lift: "Take payroll",
  vault: "Vault",
  climb: "Climb",
  unjam: "Clear jam",
};

const LABELS = {
  walk: "Walk",
  run: "Run",
  aim: "Aim",
  fire: "Fire",
  brawl: "Brawl",
  duck: "Duck",
  prone: "Go prone",
  rise: "Get up",
  hold: "Hold",
};

function labelOf(action: Action): string {
  if (action.type === "task") return TASK_LABELS[action.task];
  return action.type === "walk" && action.target !== undefined ? "Walk, fire" : LABELS[action.type];
}

function commandOf({ open }: GunView, { action, path }: Plan): string {
  const target = open.men[targetOf(action) ?? -1];
  if (action.type === "walk" && target) return "Walk and fire";
  if (target) return action.type === "brawl" ? "Brawl" : `${labelOf(action)} at ${target.name}`;
  return path.length > 1 ? `${labelOf(action)} ${formatInches(pathLength(path))}` : labelOf(action);
}

/** The chance that he obeys, and then the chance that he hits. */
const oddsInBrief = ({ obedience, shot }: Prospect): string =>
  [obedience.chance < 1 && `obeys ${percent(obedience.chance)}`, shot && `hits ${shot.needs}%`]
    .filter(Boolean)
    .join(", ");

function shotInWords({ modifiers, needs, wounds }: ShotOdds): string {
  const changes = modifiers.slice(1).map(([label, amount]) => `${signed(amount)}\u00a0${label}`);
  const past = wounds < needs / 100 ? [`${percent(wounds)} past cover`] : [];
  return [...changes, ...past].join(", ") || "His own skill";
}

const chanceToFollowOn = (chain: Chain): number =>
  chanceOfAtMost(followOnNeeds({ ...chain, actions: chain.actions + 1 }) ?? 0);

function Odds(props: { view: GunView; draft: Draft }): JSX.Element {
  const prospect = createMemo(() => prospectOf(props.view, props.draft.man, props.draft.plan));
  const tests = (): string =>
    prospect()
      .obedience.hurdles.map(({ test, percent: needs }) => `${capitalised(test)} ${needs}`)
      .join(", ");
  return (
    <div class="gun-odds">
      <OddsTile
        value={prospect().obedience.chance}
        tone={prospect().obedience.chance < 0.5 ? "threat" : "act"}
        label="he obeys"
        detail={tests() || "No test"}
      />
      <Show when={!prospect().shot && props.view.open.initiative.chain}>
        {(chain) => <OddsTile value={chanceToFollowOn(chain())} label="to follow on" />}
      </Show>
      <Show when={prospect().shot}>
        {(shot) => (
          <OddsTile
            value={shot().needs / 100}
            label={props.draft.plan.action.type === "aim" ? "to hit, next time" : "to hit"}
            detail={shotInWords(shot())}
          />
        )}
      </Show>
    </div>
  );
}

/** The other things that he could do, which need no tap on the table. */
function Chips(props: {
  view: GunView;
  draft: Draft;
  ordering: Ordering;
  children?: JSX.Element;
}): JSX.Element {
  const man = createMemo(() => props.draft.man);
  const plans = createMemo(() => plainPlans(props.view, man()));
  return (
    <div class="gun-chips">
      <For each={plans()}>
        {({ action }) => (
          <Button
            aria-pressed={same(action, props.draft.plan.action)}
            onClick={() => props.ordering.choose(action)}
          >
            {labelOf(action)}
          </Button>
        )}
      </For>
      {props.children}
    </div>
  );
}

export function OrderSheet(props: {
  stage: Stage<Gunfight>;
  ordering: Ordering;
  view: GunView;
}): JSX.Element {
  const { stage, ordering } = props;
  const chain = () => props.view.open.initiative.chain;
  const variants = createMemo(() => {
    const draft = ordering.draft();
    return draft ? variantsOf(props.view, draft.man, draft.plan.action) : [];
  });
  const title = (): string => {
    const name = ordering.draft()?.man.name;
    if (!name) return "Nobody else can act";
    return chain()?.actions ? `Follow on: ${name}` : `Orders for ${name}`;
  };
  const hint = (): string | undefined => {
    const draft = ordering.draft();
    if (!draft) return undefined;
    const words = planInWords(props.view, draft.man, draft.plan);
    const told = {
      suggested: `Suggested: ${words}.`,
      standing: `Standing order: ${words}.`,
      chosen: `${words}.`,
    };
    return capitalised(told[draft.source]);
  };
  const command = (): string => {
    const draft = ordering.draft();
    return ordering.writing()
      ? "Hand in orders"
      : draft
        ? commandOf(props.view, draft.plan)
        : "End the chain";
  };
  return (
    <Sheet
      steady
      title={title()}
      hint={hint()}
      lead={
        <Show when={chain()}>
          {(held) => <PlayingCard card={faceOf(held().seat, held().card)} size="small" tilt={-4} />}
        </Show>
      }
      aside={
        <Show when={ordering.draft()}>
          {(draft) => (
            <IconButton
              icon="person"
              label="Show his ratings"
              aria-pressed={ordering.inspected() !== undefined}
              onClick={() =>
                ordering.inspect(ordering.inspected() === undefined ? draft().man.id : undefined)
              }
            />
          )}
        </Show>
      }
      actions={
        <>
          <Index each={variants()}>
            {(plan) => (
              <Button
                variant="stacked"
                class="gun-variant"
                onClick={() => (ordering.writing() ? ordering.choose : ordering.send)(plan().action)}
              >
                <b>{labelOf(plan().action)}</b>{" "}
                <Show when={ordering.draft()}>
                  {(draft) => <span>{oddsInBrief(prospectOf(props.view, draft().man, plan()))}</span>}
                </Show>
              </Button>
            )}
          </Index>
          <Button variant="primary" onClick={() => ordering.send()}>
            {command()}
          </Button>
        </>
      }
    >
      <Show when={ordering.writing()}>
        <div class="gun-chips">
          <Index each={ordering.drafts()}>
            {(draft) => (
              <Button
                class="gun-man"
                aria-label={`${draft().man.name}: ${labelOf(draft().plan.action)}`}
                aria-pressed={draft() === ordering.draft()}
                onClick={() => ordering.select(draft().man)}
              >
                <b>{draft().man.name.split(" ").at(-1)}</b> <span>{labelOf(draft().plan.action)}</span>
              </Button>
            )}
          </Index>
        </div>
      </Show>
      <Show when={ordering.draft()}>
        {(draft) => (
          <>
            <Odds view={props.view} draft={draft()} />
            <Chips view={props.view} draft={draft()} ordering={ordering}>
              <Show when={chain()}>
                <Button variant="quiet" onClick={() => stage.act({ type: "stop" })}>
                  End go
                </Button>
              </Show>
              <Show when={ordering.writing()}>
                <Button variant="quiet" onClick={ordering.suggestAll}>
                  Suggest all
                </Button>
              </Show>
            </Chips>
          </>
        )}
      </Show>
    </Sheet>
  );
}
