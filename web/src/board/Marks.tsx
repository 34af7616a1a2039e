import type { ComponentChildren } from "preact";
import type { Cell, Layout } from "./layout";

export function Layer({ layout, children }: { layout: Layout; children: ComponentChildren }) {
  const { width, height } = layout.scene;
  return (
    <svg class="marks" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {children}
    </svg>
  );
}

export function outlines(layout: Layout, cells: number[], kind: string, paint: object) {
  return [...new Set(cells)].map((index) => {
    const { x, y, outline } = layout.at(index);
    return (
      <path key={index} class={kind} d={outline} transform={`translate(${x} ${y})`} {...paint} />
    );
  });
}

interface UnderProps {
  layout: Layout;
  trail: number[];
  check: number[];
  selected: number[];
}

/** The highlights that lie under the pieces. */
export function Highlights({ layout, trail, check, selected }: UnderProps) {
  const colours = layout.scene.highlights;
  return (
    <Layer layout={layout}>
      {outlines(layout, trail, "mark-last", { fill: colours.last_move })}
      {outlines(layout, check, "mark-check", { fill: colours.check })}
      {outlines(layout, selected, "mark-selected", { fill: colours.selected })}
    </Layer>
  );
}

/** The two ends of three or more cells that lie in a straight line. */
function endsOf(layout: Layout, cells: Cell[]): [Cell, Cell] | undefined {
  const sorted = cells.toSorted((a, b) => a.x - b.x || a.y - b.y);
  const [a, b] = [sorted[0], sorted.at(-1)];
  if (!a || !b || cells.length < 3) return undefined;
  const offset = ({ x, y }: Cell) =>
    ((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)) / Math.hypot(b.x - a.x, b.y - a.y);
  return cells.every((cell) => layout.isNear(offset(cell), 0)) ? [a, b] : undefined;
}

interface OverProps {
  layout: Layout;
  dots: number[];
  rings: number[];
  win: number[];
  focus: number;
}

/** The marks that lie over the pieces. */
export function Marks({ layout, dots, rings, win, focus }: OverProps) {
  const { highlights: colours, piece_size: size } = layout.scene;
  const circles = (cells: number[], kind: string, radius: number, paint: object) =>
    cells.map((index) => {
      const { x, y } = layout.at(index);
      return <circle key={index} class={kind} cx={x} cy={y} r={radius * size} {...paint} />;
    });
  const stroke = (colour: string, width: number) => ({
    fill: "none",
    stroke: colour,
    "stroke-width": width * size,
  });
  const ends = endsOf(
    layout,
    win.map((index) => layout.at(index)),
  );
  return (
    <Layer layout={layout}>
      {circles(dots, "mark-target", 0.14, { fill: colours.target })}
      {circles(rings, "mark-target", 0.46, stroke(colours.target, 0.08))}
      {circles(win, "mark-win", 0.45, stroke(colours.win, 0.08))}
      {ends && (
        <path
          class="mark-win"
          d={`M${ends[0].x} ${ends[0].y}L${ends[1].x} ${ends[1].y}`}
          {...stroke(colours.win, 0.1)}
        />
      )}
      {outlines(layout, [focus], "mark-focus", stroke("#000", 0.11))}
      {outlines(layout, [focus], "mark-focus", stroke("#fff", 0.05))}
    </Layer>
  );
}
