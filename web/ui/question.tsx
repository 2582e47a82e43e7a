import type { JSX } from "solid-js";
import { Button } from "./button.tsx";
import { Notice } from "./notice.tsx";

/** A notice that asks for a yes or a no. */
export function Question(props: {
  yes: string;
  no: string;
  onAnswer(yes: boolean): void;
  children: JSX.Element;
}): JSX.Element {
  return (
    <Notice>
      {props.children}
      <div class="notice-answers">
        <Button onClick={() => props.onAnswer(false)}>{props.no}</Button>
        <Button variant="primary" onClick={() => props.onAnswer(true)}>
          {props.yes}
        </Button>
      </div>
    </Notice>
  );
}
