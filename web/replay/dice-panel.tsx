import { For, type JSX, Show } from "solid-js";
import { checkAgainst, checkDice } from "#shared/room/files/dice-check.ts";
import type { GameFile } from "#shared/room/files/game-file.ts";
import { Notice } from "#web/ui/notice.tsx";
import "./panels.css";

/** What this phone knows of a game at first hand. */
export interface Witness {
  /** The seal that it was given before the game ended, if it was there. */
  seal: string | undefined;
  /** Its own record. */
  record: GameFile;
}

const TONES = { fair: "done", tampered: "problem", sealed: "info" } as const;
const LISTED = 20;

export function DicePanel(props: { file: GameFile; witness?: Witness }): JSX.Element {
  const { file, witness } = props;
  const check = witness ? checkAgainst(file, witness.record, witness.seal) : checkDice(file);
  return (
    <>
      <Notice tone={TONES[check.verdict]}>{check.text}</Notice>
      <For each={check.problems.slice(0, LISTED)}>
        {({ entry, text }) => (
          <p>
            Entry {entry + 1}: {text}
          </p>
        )}
      </For>
      <p class="hint">
        Every roll comes from one secret. Its SHA-256, the seal, is given out at the start, and the secret
        itself at the end.{" "}
        {witness?.seal
          ? "This phone kept the seal from before the game ended."
          : "This phone did not see the game being played, so the seal is the record's own. Compare it with a player's."}
      </p>
      <p>
        Seal <code class="hex">{witness?.seal ?? file.seal}</code>
      </p>
      <Show when={file.secret}>
        <p>
          Secret <code class="hex">{file.secret}</code>
        </p>
      </Show>
    </>
  );
}
