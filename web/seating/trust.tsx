import type { JSX } from "solid-js";
import type { Session } from "#web/session/session.ts";
import { Question } from "#web/ui/question.tsx";

export const TRUST_WORDS =
  "Each phone rolls its own dice with no signal, but a determined player could foresee theirs.";

/** Asks someone who is already seated whether they agree to dice on trust. */
export function TrustQuestion(props: {
  session: Session;
  asker: string;
  onAnswer?(agrees: boolean): void;
}): JSX.Element {
  const answer = (agrees: boolean): void => {
    props.session.post({ type: "trust", agrees });
    props.onAnswer?.(agrees);
  };
  return (
    <Question no="Keep fair dice" yes="Agree" onAnswer={answer}>
      <b>{props.asker} would like dice on trust.</b> {TRUST_WORDS}
    </Question>
  );
}
