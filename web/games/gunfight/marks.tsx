// What is drawn on the town besides its figures.
import { createMemo, Index, type JSX, Show } from "solid-js";
import { threatsTo } from "#shared/games/gunfight/preview.ts";
import { targetOf } from "#shared/games/gunfight/rules/actions.ts";
import { isUp } from "#shared/games/gunfight/rules/figures.ts";
import { allowanceOf, isLaden } from "#shared/games/gunfight/rules/movement.ts";
import { townOf } from "#shared/games/gunfight/rules/town.ts";
import type { Gunfight, GunView, Man } from "#shared/games/gunfight/types.ts";
import { endOf } from "#shared/space/path.ts";
import { type Point, samePoint } from "#shared/space/point.ts";
import { payroll } from "#web/art/glyphs/western.ts";
import type { Stage } from "#web/stage/stage.ts";
import { Base } from "#web/svg-board/base.tsx";
import { OnBase } from "#web/svg-board/figure.tsx";
import { Ghost, Ring, Route, SightLine } from "#web/svg-board/marks.tsx";
import { Pill } from "#web/svg-board/pill.tsx";
import { seatColour } from "#web/ui/seat-badge.tsx";
import { lookOf } from "./looks.ts";
import type { Draft, Ordering } from "./ordering.ts";

type Props = { stage: Stage<Gunfight> };

function Area(props: { at: Point; radius: number; colour: string }): JSX.Element {
  return (
    <circle
      cx={props.at.x}
      cy={props.at.y}
      r={props.radius}
      fill={props.colour}
      fill-opacity=".18"
      stroke={props.colour}
      stroke-width="12"
      stroke-dasharray="36 26"
    />
  );
}

export function Objective(props: Props): JSX.Element {
  const { stage } = props;
  const town = createMemo(() => townOf(stage.state()));
  const opening = (): boolean => stage.open().round <= 1 && !stage.open().unmasked;
  const loose = (): Point | undefined => {
    const box = stage.open().payroll;
    return box?.carrier === null ? box.at : undefined;
  };
  return (
    <Show
      when={stage.scenario().objective === "payroll"}
      fallback={
        <>
          <Area at={town().prize} radius={stage.scenario().distances.street} colour="var(--thatch-lo)" />
          <Show when={opening()}>
            <Pill at={town().prize}>Stand here to score</Pill>
          </Show>
        </>
      }
    >
      <Index each={town().starts.slice(0, stage.state().seats)}>
        {(home, seat) => (
          <Area at={home()} radius={stage.scenario().distances.home} colour={seatColour(seat)} />
        )}
      </Index>
      <Show when={loose()}>
        {(at) => (
          <>
            {" "}
            <OnBase at={at()}>
              <title>The payroll</title>
              <Base look={{ colour: "var(--brass)", glyph: payroll, pale: true, rim: "pointed" }} />{" "}
            </OnBase>
            <Show when={opening()}>
              <Pill at={at()} side="above">
                Carry this home
              </Pill>
            </Show>
          </>
        )}
      </Show>
    </Show>
  );
}

/** Names the man whom the marker bars from the chain in play. */
export function Marker(props: Props): JSX.Element {
  const barred = (): Man | undefined => {
    const { initiative, men } = props.stage.open();
    const { chain, holdings } = initiative;
    const asking = props.stage.prompt() ?? props.stage.window();
    const man = asking && chain && !chain.freed ? men[holdings[chain.seat]?.marker ?? -1] : undefined;
    return man?.stance === "out" ? undefined : man;
  };
  return (
    <Show when={barred()}>
      {(man) => (
        <Pill at={man().at} side="below">
          Moved last
        </Pill>
      )}
    </Show>
  );
}

export function Aims(props: Props): JSX.Element {
  const aims = (): [Point, Point][] => {
    const { men } = props.stage.open();
    return men.flatMap((man): [Point, Point][] => {
      const target = men[man.aim ?? -1];
      return target && isUp(man) && target.stance !== "out" ? [[man.at, target.at]] : [];
    });
  };
  return <Index each={aims()}>{(aim) => <SightLine from={aim()[0]} to={aim()[1]} tone="plain" />}</Index>;
}

function PlanMarks(props: { view: GunView; draft: Draft }): JSX.Element {
  const end = (): Point => endOf(props.draft.plan.path);
  const target = (): Man | undefined => props.view.open.men[targetOf(props.draft.plan.action) ?? -1];
  return (
    <>
      <Show when={target()}>{(enemy) => <SightLine from={end()} to={enemy().at} tone="act" />}</Show>
      <Show when={!samePoint(end(), props.draft.man.at)}>
        <Route path={props.draft.plan.path} />
        <Ghost at={end()} glyph={lookOf(props.draft.man, null).glyph} />
      </Show>
    </>
  );
}

/** The selected man's reach, who could shoot him where he would end up, and every order being drafted. */
export function Plans(props: { ordering: Ordering }): JSX.Element {
  const { ordering } = props;
  return (
    <Show when={ordering.view()}>
      {(view) => (
        <>
          <Show when={ordering.draft()}>
            {(draft) => {
              const man = (): Man => draft().man;
              const end = (): Point => endOf(draft().plan.path);
              // Later on, the labels would only hide men.
              const named = (gait: string): string | undefined =>
                view().open.round === 1 && !ordering.writing() ? gait : undefined;
              const threats = (): Man[] =>
                threatsTo(view(), man(), end()).filter(({ id }) => id !== targetOf(draft().plan.action));
              return (
                <>
                  <Show when={man().stance === "standing" || man().stance === "down"}>
                    <Show when={!isLaden(view(), man())}>
                      <Ring
                        at={man().at}
                        radius={allowanceOf(view(), man(), "run")}
                        label={named("Run")}
                        avoid={end()}
                      />
                    </Show>
                    <Ring
                      at={man().at}
                      radius={allowanceOf(view(), man(), "walk")}
                      label={named("Walk")}
                      avoid={end()}
                    />
                  </Show>
                  <Index each={threats()}>{(enemy) => <SightLine from={enemy().at} to={end()} />}</Index>
                </>
              );
            }}
          </Show>
          <Index each={ordering.drafts()}>{(draft) => <PlanMarks view={view()} draft={draft()} />}</Index>
        </>
      )}
    </Show>
  );
}

export interface Exposure {
  man: Man;
  threats: readonly Man[];
}

export function Exposed(props: { exposure: Exposure }): JSX.Element {
  const man = (): Man => props.exposure.man;
  return (
    <>
      <Index each={props.exposure.threats}>{(enemy) => <SightLine from={enemy().at} to={man().at} />}</Index>
      <Pill at={man().at} tone="threat" side="above">
        Can see {man().name}
      </Pill>
    </>
  );
}
