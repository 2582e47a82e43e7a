import type { JSX } from "solid-js";
import { Button, IconButton } from "#web/ui/button.tsx";
import type { Reel } from "./reel.ts";

/** The scrubber, and the buttons under it. */
export function Controls(props: { reel: Reel; onPlayOn(): void }): JSX.Element {
  const { reel } = props;
  return (
    <div class="replay-controls">
      <input
        type="range"
        aria-label="Place in the game"
        aria-valuetext={`Step ${reel.step()} of ${reel.steps()}`}
        min={0}
        max={reel.steps()}
        value={reel.step()}
        onInput={(event) => reel.toStep(event.currentTarget.valueAsNumber)}
      />
      <IconButton icon="first" label="Previous go" onClick={() => reel.toGo(-1)} />
      <IconButton icon="back" label="Step back" onClick={() => reel.nudge(-1)} />
      <IconButton
        class="replay-play"
        icon={reel.playing() ? "pause" : "play"}
        label={reel.playing() ? "Pause" : "Play"}
        onClick={reel.toggle}
      />
      <IconButton icon="forward" label="Step forward" onClick={() => reel.nudge(1)} />
      <IconButton icon="last" label="Next go" onClick={() => reel.toGo(1)} />
      <Button class="replay-on" onClick={() => props.onPlayOn()}>
        Play on from here
      </Button>
    </div>
  );
}
