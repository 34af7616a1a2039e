import { useState } from "preact/hooks";
import { cellIn } from "../../../board/entry";
import { Icon } from "../../../panel/Icon";
import { Surface } from "../Surface";
import type { Sheet, Where } from "../sheet";
import { useStroke } from "../stroke";
import type { Easel } from "../studio";
import { Tints } from "./Tints";

export type Pen = "draw" | "move" | "erase";

const GESTURES = { draw: "draw-line", move: "move-point", erase: "erase-line" } as const;

/** What to do next: with no point picked, and with one. */
const CAPTIONS: Record<Pen, [string, string]> = {
  draw: [
    "Click to add a point. Drag from a point to draw a line.",
    "Now click where the line ends.",
  ],
  move: ["Drag a point, or click it and then a free place.", "Now click where it goes."],
  erase: ["Click a point, or the cross on a line.", ""],
};

/** A board of points and lines, with places all round it for more. */
export function Drawing({ easel, sheet, pen }: { easel: Easel; sheet: Sheet; pen: Pen }) {
  const { layout, canvas } = sheet;
  const [picked, setPicked] = useState<Where>();
  const held = sheet.spotOf(picked);
  const spots = canvas.spots.map((_, spot) => spot);
  const points = spots.filter((spot) => sheet.at(spot).is_cell);
  const isPoint = (spot?: number): spot is number => points.includes(spot ?? -1);

  const draw = (from: number, to: number) => {
    setPicked(undefined);
    easel.make({ do: GESTURES[pen], from: sheet.at(from).place, to: sheet.at(to).place });
  };
  const { hover, stroke, handlers } = useStroke({
    canDrag: (from) => pen === "draw" || (pen === "move" && isPoint(cellIn(from))),
    onDrag({ from, over }) {
      const [start, end] = [cellIn(from), cellIn(over)];
      if (start !== undefined && end !== undefined && start !== end) draw(start, end);
    },
    onTap(place) {
      const spot = cellIn(place) ?? 0;
      if (spot === held) setPicked(undefined);
      else if (held !== undefined && (pen === "draw" || !isPoint(spot))) draw(held, spot);
      else if (pen === (isPoint(spot) ? "erase" : "draw")) draw(spot, spot);
      else if (isPoint(spot)) setPicked(sheet.at(spot).place);
    },
  });

  const segment = (ends: (number | undefined)[], look: string) => {
    const [from, to] = ends.map((spot) => layout.cells[spot ?? -1]);
    return from && to && <path class={look} d={`M${from.x} ${from.y}L${to.x} ${to.y}`} />;
  };
  const [start, end] = [cellIn(stroke?.from ?? null) ?? held, cellIn(stroke?.over ?? hover)];
  const men = sheet.men();
  const joinedTo = (spot: number) =>
    canvas.links
      .map((link) => sheet.spotsOf(link))
      .filter((link) => link.includes(spot))
      .flat()
      .filter((it) => it !== spot);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it listens for its cells.
    <div
      class="studio-canvas"
      onKeyDown={(event) => event.key === "Escape" && setPicked(undefined)}
      {...handlers}
    >
      <Surface
        sheet={sheet}
        men={men}
        faint={[...men.keys()]}
        held={start}
        lit={[end]}
        grips={pen === "erase" ? [] : points}
        busy={easel.pending.length > 0}
        describe={(spot) => {
          if (!isPoint(spot)) return ["free"];
          const names = joinedTo(spot).map((it) => layout.at(it).name);
          return ["point", names.length > 0 && `joined to ${names.join(" ")}`];
        }}
        under={
          <>
            <Tints sheet={sheet} />
            {layout.cells.map(
              ({ index, x, y }) =>
                !sheet.at(index).is_cell && (
                  <circle key={index} class="studio-free" cx={x} cy={y} r={6} />
                ),
            )}
          </>
        }
        over={
          <>
            {segment([start, end], pen === "draw" ? "studio-line" : "studio-line studio-leading")}
            {easel.pending.map(
              (it) =>
                it.do === "draw-line" && segment(sheet.spotsOf([it.from, it.to]), "studio-line"),
            )}
          </>
        }
      >
        {pen === "erase" && (
          <div class="studio-erasers">
            {canvas.links.map((link) => {
              const [from, to] = sheet.spotsOf(link).map((spot) => layout.at(spot));
              if (!from || !to) return null;
              // Off the middle, so that the crosses of two lines that cross are apart.
              const share = layout.isNear(from.x, to.x) || layout.isNear(from.y, to.y) ? 0.5 : 0.38;
              const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
              const { width, height } = layout.scene;
              return (
                <button
                  key={`${link}`}
                  type="button"
                  aria-label={`Erase the line from ${from.name} to ${to.name}`}
                  style={{ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` }}
                  onClick={() => draw(from.index, to.index)}
                >
                  <Icon name="close" />
                </button>
              );
            })}
          </div>
        )}
      </Surface>
      <p class="hint studio-caption" aria-live="polite">
        {CAPTIONS[pen][held === undefined ? 0 : 1]}
      </p>
    </div>
  );
}
