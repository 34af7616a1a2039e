import type { Held } from "../api/types";
import { type Entry, handPlace } from "./entry";
import type { Layout } from "./layout";

interface Props {
  layout: Layout;
  owner: string;
  held: Held[];
  /** Given for the hand of the side to move. */
  entry?: Entry;
}

export function Hand({ layout, owner, held, entry }: Props) {
  return (
    <div class="hand">
      {held
        .toSorted((a, b) => a.kind - b.kind)
        .map(({ side, kind, count }) => {
          const [piece, place] = [{ kind, owner: side }, handPlace(kind)];
          const isSource = entry?.sources.has(place) ?? false;
          return (
            <button
              key={kind}
              type="button"
              aria-label={`${owner} ${layout.nameOf(piece)}, ${count} in hand`}
              aria-pressed={entry?.held === place}
              aria-disabled={!isSource}
              data-place={entry && place}
              data-source={isSource}
            >
              <img src={layout.pictureOf(piece)} alt="" draggable={false} />
              <span>{count}</span>
            </button>
          );
        })}
    </div>
  );
}
