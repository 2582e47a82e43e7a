import type { JSX } from "solid-js";
import type { ScenarioFile } from "#shared/room/files/scenario-file.ts";
import { download } from "#web/app/download.ts";
import { telling } from "#web/app/problems.ts";
import { shareLink } from "#web/app/share.ts";
import { saveScenario } from "#web/storage/my-scenarios.ts";
import { Button } from "#web/ui/button.tsx";
import { toast } from "#web/ui/toast.tsx";
import { scenarioPath } from "./scenario-link.ts";

const fileNameOf = ({ name }: ScenarioFile): string =>
  `${
    name
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "")
      .slice(0, 60) || "scenario"
  }.scenario.json`;

/** The buttons that keep a version of a scenario: on this phone, as a link, and as a file. */
export function Keeping(props: { file: ScenarioFile; disabled?: boolean }): JSX.Element {
  const save = async (): Promise<void> => {
    await saveScenario(props.file);
    toast("Saved to my scenarios.");
  };
  const share = async (): Promise<void> =>
    shareLink(location.origin + (await scenarioPath("scenario", props.file)), props.file.name);
  const exportFile = (): void =>
    download(fileNameOf(props.file), "application/json", JSON.stringify(props.file, null, 2));
  return (
    <>
      <Button icon="check" disabled={props.disabled} onClick={() => telling(save)}>
        Save to my scenarios
      </Button>
      <Button icon="share" disabled={props.disabled} onClick={() => telling(share)}>
        Share this version
      </Button>
      <Button icon="download" disabled={props.disabled} onClick={exportFile}>
        Export a file
      </Button>
    </>
  );
}
