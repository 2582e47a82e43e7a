import type { JSX } from "solid-js";
import { EXAMPLE_CODE } from "#shared/room/protocol/access/codes.ts";
import { TaskPage } from "../task-page.tsx";
import { CodeForm } from "./code-form.tsx";

export default function Join(): JSX.Element {
  return (
    <TaskPage title="Join a game">
      <CodeForm
        label="Type the code, or paste a link or the message that it came in"
        example={EXAMPLE_CODE}
        action="Join"
      />
    </TaskPage>
  );
}
