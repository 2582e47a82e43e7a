import type { JSX } from "solid-js";
import { Errand } from "../errand.tsx";
import { CodeForm } from "./code-form.tsx";

export default function Join(): JSX.Element {
  return (
    <Errand title="Join a game">
      <CodeForm
        label="Type the code, or paste a link or the message that it came in"
        example="KTB 742"
        action="Join"
      />
    </Errand>
  );
}
