import { useState } from "preact/hooks";
import { Button } from "../../panel/Button";
import { Dialog } from "../../panel/Dialog";
import { LinkField } from "../../panel/LinkField";
import { useTask } from "../answer";
import { DialogForm } from "../DialogForm";
import type { Draft } from "../draft";
import { Trouble } from "../Trouble";
import { members } from "./api";

/** A draft is private until its link is asked for, so opening this makes none. */
export function Share({ draft, onClose }: { draft: Draft; onClose: () => void }) {
  const [link, setLink] = useState<string>();
  const { busy, refusal, run } = useTask();
  const create = async () => {
    const text = await draft.finalText();
    const { address } = await members.share({ text, from: draft.state.ties.from });
    setLink(location.origin + address);
  };
  return (
    <Dialog title="Share this draft" onClose={onClose}>
      <div class="stack">
        <p>
          Anyone with the link can play the game as it is now, and open a copy in the designer. It
          is not listed anywhere, and your later changes do not reach it.
        </p>
        <Trouble>{refusal}</Trouble>
        {link ? (
          <DialogForm>
            <LinkField label="Link to this draft" address={link} />
          </DialogForm>
        ) : (
          <Button primary disabled={busy} onClick={() => run(create)}>
            Create the link
          </Button>
        )}
      </div>
    </Dialog>
  );
}
