import { useState } from "preact/hooks";
import type { Line } from "../game/line";
import { linkTo } from "../play/address";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { LinkField } from "./LinkField";

/** One line of JSON, which `boardwright replay` reads. */
function recordOf(game: string, { position, moves }: Line, result: string): string {
  const record = JSON.stringify({ game, position: position ?? undefined, moves, result });
  return `data:application/json,${encodeURIComponent(`${record}\n`)}`;
}

export function Share({ game, line, result }: { game: string; line: Line; result: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="share" onClick={() => setOpen(true)}>
        Share
      </Button>
      {open && (
        <Dialog title="Share this game" onClose={() => setOpen(false)}>
          <LinkField label="Link to the moves so far" address={linkTo(game, line)} />
          <a class="button" href={recordOf(game, line, result)} download={`${game}.json`}>
            Download the moves
          </a>
        </Dialog>
      )}
    </>
  );
}
