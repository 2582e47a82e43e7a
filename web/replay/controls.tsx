import type { JSX } from "solid-js";
import { Button, IconButton } from "#web/ui/button.tsx";
import type { Scrubber } from "./scrubber.ts";

/** The scrubber, and the buttons under it. */
export function Controls(props: { scrubber: Scrubber; onPlayOn(): void }): JSX.Element {
  const { scrubber } = props;
  return (
    <div class="replay-controls">
      <input
        type="range"
        aria-label="Place in the game"
        aria-valuetext={`Step ${scrubber.step()} of ${scrubber.steps()}`}
        min={0}
        max={scrubber.steps()}
        value={scrubber.step()}
        onInput={(event) => scrubber.toStep(event.currentTarget.valueAsNumber)}
      />
      <IconButton icon="first" label="Previous go" onClick={() => scrubber.toGo(-1)} />
      <IconButton icon="back" label="Step back" onClick={() => scrubber.nudge(-1)} />
      <IconButton
        class="replay-play"
        icon={scrubber.playing() ? "pause" : "play"}
        label={scrubber.playing() ? "Pause" : "Play"}
        onClick={scrubber.toggle}
      />
      <IconButton icon="forward" label="Step forward" onClick={() => scrubber.nudge(1)} />
      <IconButton icon="last" label="Next go" onClick={() => scrubber.toGo(1)} />
      <Button class="replay-on" onClick={() => props.onPlayOn()}>
        Play on from here
      </Button>
    </div>
  );
}
