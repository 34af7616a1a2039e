import { Remover } from "../../controls/Collection";
import { NameInput } from "../../controls/NameInput";
import { Problems, placeOf } from "../../controls/Problems";
import { Setting, Settings } from "../../controls/Setting";
import { Trouble } from "../../Trouble";
import { spoken } from "../sheet";
import type { Easel } from "../studio";
import { Portrait } from "./Portrait";

interface Props {
  easel: Easel;
  piece: string;
  /** Its moves in English. */
  moves?: string[];
  /** The list is about to change, so its positions cannot be trusted. */
  stale: boolean;
  onRename: (name: string) => void;
}

/** One piece's name, picture and moves. */
export function PieceCard({ easel, piece, moves, stale, onRename }: Props) {
  const { draft, sheet, make } = easel;
  const path = ["pieces", piece];
  const drawn = sheet?.canvas.pieces.find(({ name }) => name === piece);
  const rename = async (to: string) => {
    const made = await make({ do: "rename-piece", piece, to });
    if (made?.named) onRename(made.named);
  };
  return (
    <div class="stack studio-open" {...placeOf(path)}>
      <div class="studio-heading">
        <Portrait easel={easel} piece={piece} />
        <NameInput aria-label="The piece’s name" value={spoken(piece)} onChange={rename} />
        <Remover name={spoken(piece)} onClick={() => draft.remove(path)} />
      </div>
      <Trouble>{drawn?.missing_icon && `There is no icon called “${drawn.missing_icon}”.`}</Trouble>
      {moves?.length === 0 && !drawn?.is_neutral && (
        <p class="hint">It has no moves yet. Click a cell of the board to teach it one.</p>
      )}
      {moves && moves.length > 0 && (
        <ul class="studio-moves" aria-label="Its moves" aria-busy={stale}>
          {moves.map((sentence, index) => (
            <li key={index}>
              {sentence}
              <Remover
                name={`move ${index + 1}`}
                onClick={() => stale || make({ do: "forget", piece, index })}
              />
            </li>
          ))}
        </ul>
      )}
      <Problems draft={draft} path={path} except={["royal"]} />
      <Setting draft={draft} path={[...path, "royal"]} />
      <details class="more">
        <summary>More about the {spoken(piece)}</summary>
        <Settings draft={draft} path={path} except={["royal"]} />
      </details>
    </div>
  );
}
