import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { FoundIcon, PictureName } from "../../../api/schema";
import { Button } from "../../../panel/Button";
import { useAnswer } from "../../answer";
import { Trouble } from "../../Trouble";
import { studioApi } from "../api";

interface Props {
  search: string;
  onPick: (picture: PictureName) => void;
}

interface SearchableProps {
  onSearch: (words: string) => void;
  children: ComponentChildren;
}

/** A dialog's search box, and what it finds. */
export function Searchable({ onSearch, children }: SearchableProps) {
  // A focused box would bring up a keyboard over the pictures.
  const isTouch = matchMedia("(pointer: coarse)").matches;
  return (
    <div class="stack studio-gallery" tabIndex={-1} autofocus={isTouch}>
      <input
        type="search"
        aria-label="Search"
        placeholder="Search: dragon, tower, cat…"
        maxLength={100}
        autocomplete="off"
        onInput={(event) => onSearch(event.currentTarget.value)}
      />
      {children}
    </div>
  );
}

/** The icons that match a search, a page at a time. */
export function Icons({ search, onPick }: Props) {
  const [read, setRead] = useState<{ search: string; icons: FoundIcon[] }>();
  const earlier = read?.search === search ? read.icons : [];
  const { answer, stale, refusal } = useAnswer(`${earlier.length} ${search}`, async (options) => {
    const { icons, total } = await studioApi.icons(search, earlier.length, options);
    return { icons: [...earlier, ...icons], total };
  });
  const { icons = [], total = 0 } = answer ?? {};
  return (
    <>
      <div class="studio-icons" data-stale={stale}>
        {icons.map(({ name, title, picture }) => (
          <button
            key={JSON.stringify(name)}
            type="button"
            aria-label={`${title} icon`}
            title={title}
            onClick={() => onPick(name)}
          >
            <img src={picture} alt="" />
          </button>
        ))}
      </div>
      <Trouble>{refusal}</Trouble>
      {icons.length < total && (
        <Button disabled={stale} onClick={() => setRead({ search, icons })}>
          Show more
        </Button>
      )}
      <p class="hint">
        <span role="status">
          {answer &&
            (total === 0
              ? "No icon has that name."
              : `${icons.length} of ${total.toLocaleString("en")}.`)}
        </span>{" "}
        Icons by Lorc, Delapouite and the other artists of{" "}
        <a href="https://game-icons.net" target="_blank" rel="noreferrer">
          game-icons.net
        </a>
        , under CC BY 3.0.
      </p>
    </>
  );
}
