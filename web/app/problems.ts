import { messageOf } from "#shared/room/protocol/json.ts";
import { dismissProblems, toast } from "#web/ui/toast.tsx";

/** Runs something that the player asked for, and tells them if it fails. */
export async function telling(action: () => Promise<unknown>): Promise<void> {
  dismissProblems();
  try {
    await action();
  } catch (fault) {
    toast(messageOf(fault), "problem");
  }
}
