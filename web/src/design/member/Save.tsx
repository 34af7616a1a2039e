import { useState } from "preact/hooks";
import { Button } from "../../panel/Button";
import { Dialog } from "../../panel/Dialog";
import { address } from "../address";
import { useTask } from "../answer";
import type { Draft } from "../draft";
import { Trouble } from "../Trouble";
import { Joining } from "./Joining";
import { CLASH, isRefused, SIGNED_OUT, save } from "./saving";

/** Saving to the member's account. It has a dialog only when something stands in the way. */
export function useSaving(draft: Draft) {
  const [obstacle, setObstacle] = useState<number>();
  const { busy, refusal, run } = useTask();
  const { saved } = draft.state.ties;
  const close = () => setObstacle(undefined);
  const attempt = (asNew = false) =>
    run(async () => {
      try {
        await save(draft, asNew);
        close();
      } catch (error) {
        setObstacle([SIGNED_OUT, CLASH].find((status) => isRefused(error, status)) ?? 0);
        throw error;
      }
    });

  const dialog = obstacle !== undefined && (
    <Dialog title="Save to your account" onClose={close}>
      {obstacle === SIGNED_OUT ? (
        <Joining draft={draft} onJoined={attempt}>
          This browser already keeps your draft. With an account you can open it anywhere.
        </Joining>
      ) : (
        <div class="stack">
          <Trouble>{refusal}</Trouble>
          {obstacle === CLASH && saved ? (
            <div class="actions">
              <Button primary onClick={() => attempt(true)}>
                Save this as a copy
              </Button>
              <Button onClick={() => address.go({ draft: saved.id })}>Open the other one</Button>
            </div>
          ) : (
            <Button disabled={busy} onClick={attempt}>
              Try again
            </Button>
          )}
        </div>
      )}
    </Dialog>
  );
  return { save: () => attempt(), busy, dialog };
}
