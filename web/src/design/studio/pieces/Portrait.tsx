import { useState } from "preact/hooks";
import type { PictureName } from "../../../api/schema";
import { Button } from "../../../panel/Button";
import { Dialog } from "../../../panel/Dialog";
import { Icon } from "../../../panel/Icon";
import { spoken } from "../sheet";
import type { Easel } from "../studio";
import { Icons, Searchable } from "./Icons";

/** A piece's picture, which is a button to change it. */
export function Portrait({ easel: { sheet, make }, piece }: { easel: Easel; piece: string }) {
  const [search, setSearch] = useState<string | null>(null);
  const dress = (picture: PictureName | null) => {
    setSearch(null);
    make({ do: "dress", piece, picture });
  };
  return (
    <>
      <button
        type="button"
        class="studio-portrait"
        aria-label="Change its picture"
        title="Change its picture"
        onClick={() => setSearch("")}
      >
        <img src={sheet?.pictureOf(sheet.specimen(piece))} alt="" />
        <Icon name="edit" />
      </button>
      {search !== null && (
        <Dialog title={`A picture for the ${spoken(piece)}`} onClose={() => setSearch(null)}>
          <Searchable onSearch={setSearch}>
            <Icons search={search} onPick={dress} />
            <Button onClick={() => dress(null)}>Use its usual picture</Button>
          </Searchable>
        </Dialog>
      )}
    </>
  );
}
