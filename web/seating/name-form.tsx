import type { JSX } from "solid-js";
import * as v from "valibot";
import { LIMITS } from "#shared/room/protocol/limits.ts";
import { createEntered } from "#web/storage/entered.ts";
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
  const [name, setName] = createEntered({
    name: () => props.label,
    schema: v.string(),
    usual: () => props.name,
    occasion: () => props.name,
  });
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const given = name().trim();
    setName(undefined);
    props.onName(given);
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
