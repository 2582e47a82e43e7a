// The shots and the upshots of the latest phase, which stay on the board until the next.

import { createMemo, For, Index, type JSX } from "solid-js";
import { capitalised } from "#shared/engine/words.ts";
import { figureOf } from "#shared/games/gunfight/rules/figures.ts";
import { narrate } from "#shared/games/gunfight/text/narration.ts";
import { tagOf } from "#shared/games/gunfight/text/stories.ts";
import type { Gunfight } from "#shared/games/gunfight/types.ts";
import { type Point, within } from "#shared/space/point.ts";
import { isSeen } from "#web/stage/lines.ts";
import type { Stage } from "#web/stage/stage.ts";
import type { Beat } from "#web/stage/timeline.ts";
import { useBoard } from "#web/svg-board/context.ts";
import { Shot } from "#web/svg-board/marks.tsx";
import { Pill, type Tone } from "#web/svg-board/pill.tsx";

type Props = { stage: Stage<Gunfight> };

/** No phase is nearly this many beats long. */
const LOOK_BACK = 400;

/** The beats of the latest phase that have been shown so far, and that these eyes may see. */
function latestPhase(stage: Stage<Gunfight>): Beat<Gunfight>[] {
  const recent = stage.beats.slice(Math.max(0, stage.played() - LOOK_BACK), stage.played());
  const start = recent.findLastIndex(({ fact }) => fact.type === "phase");
  return start < 0 ? [] : recent.slice(start).filter((beat) => isSeen(beat, stage.eyes()));
}

/** The men that the latest deed or story is about. */
export function inTheNews(stage: Stage<Gunfight>): Point[] {
  const fact = latestPhase(stage).findLast((beat) => "who" in beat.fact)?.fact;
  if (!fact || !("who" in fact)) return [];
  const ids = "target" in fact && fact.target !== null ? [fact.who, fact.target] : [fact.who];
  return ids.map((id) => figureOf(stage.open(), id).at);
}

/** The last things that happened to anyone, in words. */
export function latestNews(stage: Stage<Gunfight>): string {
  const lines = latestPhase(stage).flatMap(({ fact, before: { scenario, open } }) =>
    "who" in fact ? (narrate(fact, { scenario, open, names: stage.names() })?.text ?? []) : [],
  );
  return lines.slice(-2).join(" ");
}

interface Tag {
  who: number;
  text: string;
  tone: Tone;
}

/** The pixels between two men who can both have a label. */
const ELBOW_ROOM = 48;

const SHOTS = { miss: "Miss", near: "Near miss", stopped: "Cover" };

function tagFor({ fact }: Beat<Gunfight>): Tag | undefined {
  switch (fact.type) {
    case "disobeyed":
      return { who: fact.who, text: tagOf(fact), tone: "threat" };
    case "shot":
      if (fact.outcome === "wide") return undefined;
      return fact.outcome === "hit"
        ? { who: fact.target, text: `${capitalised(fact.location)} hit`, tone: "threat" }
        : { who: fact.target, text: SHOTS[fact.outcome], tone: "plain" };
    case "brawled":
      return {
        who: fact.loser ?? fact.who,
        text: fact.loser === null ? "Stand-off" : "Floored",
        tone: "plain",
      };
    case "fell":
      return { who: fact.who, text: "Down", tone: "threat" };
    case "died":
      return { who: fact.who, text: "Dead", tone: "plain" };
    case "reloaded":
      return { who: fact.who, text: "Reloads", tone: "plain" };
    default:
      return undefined;
  }
}

/** The last word on each man in the latest phase. Where labels would pile up, `first` or the latest has his. */
export function Tags(props: Props & { lapsesOnly: boolean; first: number | undefined }): JSX.Element {
  const board = useBoard();
  const placeOf = ({ who }: Tag): Point => figureOf(props.stage.open(), who).at;
  const tags = createMemo(() => {
    const beats = latestPhase(props.stage).filter(
      ({ fact }) => !props.lapsesOnly || fact.type === "disobeyed",
    );
    const wanted = beats
      .flatMap((beat) => tagFor(beat) ?? [])
      .reverse()
      .sort((a, b) => Number(b.who === props.first) - Number(a.who === props.first));
    const shown: Tag[] = [];
    for (const tag of wanted) {
      if (!shown.some((other) => within(placeOf(other), placeOf(tag), ELBOW_ROOM / board.scale())))
        shown.push(tag);
    }
    return shown;
  });
  return (
    <Index each={tags()}>
      {(tag) => (
        <Pill at={placeOf(tag())} tone={tag().tone} side="above">
          {tag().text}
        </Pill>
      )}
    </Index>
  );
}

export function Shots(props: Props): JSX.Element {
  const beats = createMemo(() => latestPhase(props.stage));
  return (
    <For each={beats()}>
      {({ fact, before: { open } }) =>
        fact.type === "shot" &&
        fact.target !== null && (
          <Shot
            from={figureOf(open, fact.who).at}
            to={figureOf(open, fact.target).at}
            hit={fact.outcome === "hit"}
          />
        )
      }
    </For>
  );
}
