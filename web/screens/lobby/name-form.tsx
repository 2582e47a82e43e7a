import { createSignal, type JSX } from "solid-js";
import { LIMITS } from "#shared/room/protocol/limits.ts";
import { Button } from "#web/ui/button.tsx";
import "./seats.css";

interface NameProps {
  label: string;
  name: string;
  action: string;
  primary?: boolean;
  disabled?: boolean;
  onName(name: string): void;
}

export function NameForm(props: NameProps): JSX.Element {
  const [name, setName] = createSignal(props.name);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    props.onName(name().trim());
  };
  return (
    <form class="name-form" onSubmit={submit}>
      <label>
        <span class="hint">{props.label}</span>
        <input
          required
          pattern=".*\S.*"
          maxlength={LIMITS.name}
          autocomplete="given-name"
          value={name()}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <Button type="submit" variant={props.primary ? "primary" : "plain"} disabled={props.disabled}>
        {props.action}
      </Button>
    </form>
  );
}
