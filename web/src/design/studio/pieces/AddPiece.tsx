import { useState } from "preact/hooks";
import type { NewPiece } from "../../../api/schema";
import { Button } from "../../../panel/Button";
import { Dialog } from "../../../panel/Dialog";
import { useAnswer } from "../../answer";
import { studioApi } from "../api";
import { showBoard } from "../Surface";
import type { Easel } from "../studio";
import { Icons, Searchable } from "./Icons";

interface Props {
  easel: Easel;
  primary?: boolean;
  /** Told the new piece's name. */
  onAdd?: (name: string) => void;
}

export function AddPiece({ easel, primary, onAdd }: Props) {
  const [isOpen, setOpen] = useState(false);
  const add = async (piece: NewPiece) => {
    setOpen(false);
    const made = await easel.make({ do: "add-piece", piece });
    if (made?.named) onAdd?.(made.named);
    showBoard();
  };
  return (
    <>
      <Button icon="plus" primary={primary} onClick={() => setOpen(true)}>
        Add a piece
      </Button>
      {isOpen && (
        <Dialog title="Add a piece" onClose={() => setOpen(false)}>
          <Gallery onPick={add} />
        </Dialog>
      )}
    </>
  );
}

function Gallery({ onPick }: { onPick: (piece: NewPiece) => void }) {
  const [search, setSearch] = useState("");
  const [summary, setSummary] = useState("");
  const { answer = [] } = useAnswer("models", studioApi.models);
  const models = answer.filter(({ title }) =>
    title.toLowerCase().includes(search.trim().toLowerCase()),
  );
  return (
    <Searchable onSearch={setSearch}>
      {models.length > 0 && (
        <>
          <h3>Ready-made, with its moves</h3>
          <div class="studio-tiles">
            {models.map(({ piece, title, summary, picture }) => (
              <button
                key={title}
                type="button"
                class="studio-tile"
                aria-description={summary}
                onPointerEnter={() => setSummary(`${title}: ${summary}`)}
                onFocus={() => setSummary(`${title}: ${summary}`)}
                onClick={() => onPick(piece)}
              >
                <img src={picture} alt="" />
                {title}
              </button>
            ))}
          </div>
          <p class="hint studio-summary" aria-hidden="true">
            {summary || " "}
          </p>
        </>
      )}
      <h3>Your own, from any icon</h3>
      <Icons search={search} onPick={(pictured) => onPick({ pictured })} />
    </Searchable>
  );
}
