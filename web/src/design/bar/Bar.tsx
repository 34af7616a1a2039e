import { useId, useRef, useState } from "preact/hooks";
import { Button } from "../../panel/Button";
import { Icon } from "../../panel/Icon";
import { address } from "../address";
import type { Draft } from "../draft";
import type { Keeper } from "../keeping/keeper";
import { useListener } from "../listen";
import { Publish } from "../member/Publish";
import { useSaving } from "../member/Save";
import { Share } from "../member/Share";
import { download } from "./download";

interface Props {
  draft: Draft;
  keeper: Keeper;
  onRename: () => void;
}

/** Where the browser's own undo, of what was typed, is the one expected. */
const TYPED_IN = "textarea, input:not([type=checkbox], [type=radio], [type=color])";

/** The draft's name, and what can be done with it as a whole. */
export function Bar({ draft, keeper, onRename }: Props) {
  const { text, history, ties } = draft.state;
  const { id, isStored } = keeper.state;
  const [dialog, setDialog] = useState<"share" | "publish">();
  const saving = useSaving(draft);
  const menu = useRef<HTMLDivElement>(null);
  const menuId = useId();
  const isSaved = ties.saved?.text === text;
  const close = () => setDialog(undefined);
  const choose = (action: () => void) => () => {
    menu.current?.hidePopover();
    action();
  };

  useListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    if (document.querySelector("dialog[open]")) return;
    const key = event.key.toLowerCase();
    if (key === "s") saving.save();
    else if ((event.target as Element).closest(TYPED_IN)) return;
    else if (key === "y" || (key === "z" && event.shiftKey)) draft.redo();
    else if (key === "z") draft.undo();
    else return;
    event.preventDefault();
  });

  return (
    <div class="design-bar">
      <a class="button design-back" title="All drafts" {...address.link({})}>
        <Icon name="back" />
        <span class="visually-hidden">All drafts</span>
      </a>
      <h1>
        <button type="button" title="Rename" onClick={onRename}>
          <span>{draft.name}</span>
          <Icon name="edit" />
        </button>
      </h1>
      <p class="hint design-standing" aria-live="polite">
        {isSaved ? "Saved to your account" : id && isStored && "Kept in this browser"}
      </p>
      <Button
        icon="undo"
        label="Undo"
        disabled={!history.past.length}
        onClick={() => draft.undo()}
      />
      <Button
        icon="redo"
        label="Redo"
        disabled={!history.future.length}
        onClick={() => draft.redo()}
      />
      <button type="button" class="button design-more" popovertarget={menuId}>
        <Icon name="more" />
        <span class="visually-hidden">Download, share, save or publish</span>
      </button>
      <div ref={menu} id={menuId} class="design-menu" popover="auto">
        <Button icon="download" onClick={choose(() => download(draft))}>
          Download
        </Button>
        <Button icon="share" onClick={choose(() => setDialog("share"))}>
          Share
        </Button>
        <Button icon="save" disabled={saving.busy} onClick={choose(saving.save)}>
          Save
        </Button>
        <Button icon="flag" onClick={choose(() => setDialog("publish"))}>
          Publish
        </Button>
      </div>
      {!isStored && !isSaved && (
        <p class="trouble" role="alert">
          This browser’s storage is full or switched off, so your latest changes will be lost when
          the page closes. Download the draft, or save it to an account.
        </p>
      )}
      {dialog === "share" && <Share draft={draft} onClose={close} />}
      {dialog === "publish" && <Publish draft={draft} onClose={close} />}
      {saving.dialog}
    </div>
  );
}
