import type { JSX } from "solid-js";
import { Select, type SelectProps } from "#web/ui/fields/select.tsx";

export function SelectField<Value>(
  props: SelectProps<Value> & { title: string; help?: string },
): JSX.Element {
  return (
    <label class="setting form-select">
      <span class="setting-words">
        {props.title} <span class="hint">{props.help}</span>
      </span>
      <Select {...props} />
    </label>
  );
}
