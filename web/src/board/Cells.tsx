import { useMemo } from "preact/hooks";
import { cellPlace, type Entry } from "./entry";
import type { Cell, Layout } from "./layout";

interface Props {
  layout: Layout;
  entry: Pick<Entry, "held" | "sources"> & { targets: { has: (cell: number) => boolean } };
  busy: boolean;
  focus: number;
  describe: (cell: Cell) => string;
  onFocus: (cell: number) => void;
}

/** The unseen grid that takes pointers and keys, and that a screen reader reads. */
export function Cells({ layout, entry, busy, focus, describe, onFocus }: Props) {
  const styles = useMemo(() => layout.cells.map((cell) => layout.hitStyle(cell)), [layout]);
  const press = (event: KeyboardEvent) => {
    const cell = event.target as HTMLElement;
    const next = layout.neighbour(layout.at(focus), event.key);
    const isActivation = event.key === "Enter" || event.key === " ";
    if (event.altKey || event.metaKey || !(next || isActivation)) return;
    event.preventDefault();
    if (!next) return cell.click();
    const selector = `[data-place="${cellPlace(next.index)}"]`;
    (event.currentTarget as HTMLElement).querySelector<HTMLElement>(selector)?.focus();
  };
  return (
    <div class="cells" role="grid" aria-label="Board" aria-busy={busy} onKeyDown={press}>
      {layout.rows.map((row) => (
        <div key={row[0]?.index} role="row">
          {row.map((cell) => {
            const place = cellPlace(cell.index);
            return (
              <div
                key={cell.index}
                class="cell"
                role="gridcell"
                tabIndex={cell.index === focus ? 0 : -1}
                aria-label={describe(cell)}
                aria-selected={entry.held === place}
                data-place={place}
                data-source={entry.sources.has(place)}
                data-target={entry.targets.has(cell.index)}
                style={styles[cell.index]}
                onFocus={() => onFocus(cell.index)}
              />
            );
          })}
        </div>
      ))}
    </div>
  );
}
