import type { JSX } from "solid-js";
import type { Game } from "#shared/engine/game.ts";
import type { GameFile } from "#shared/room/files/game-file.ts";
import { battleReport } from "#shared/room/files/report.ts";
import { download } from "#web/app/download.ts";
import { nameOfFile } from "#web/session/files.ts";
import { Button } from "#web/ui/button.tsx";
import "./panels.css";

export function ReportPanel(props: { game: Game; file: GameFile }): JSX.Element {
  const text = battleReport(props.game, props.file);
  const save = (): void => download(`${nameOfFile(props.file)}-report.txt`, "text/plain;charset=utf-8", text);
  return (
    <>
      <Button icon="download" onClick={save}>
        Save as text
      </Button>
      <pre class="report">{text}</pre>
    </>
  );
}
