import { outlines } from "../../../board/Marks";
import type { Sheet } from "../sheet";

const COLOURS = ["#1668e3", "#d6249f", "#0a9a5c", "#f06a00", "#7a3fe0", "#d92626"];

/** The colour of the zone at a position in the list. */
export const tintOf = (index: number) => COLOURS[index % COLOURS.length];

interface Props {
  sheet: Sheet;
  /** The zone in hand, with the spots that are being painted and the other side's. */
  chosen?: string;
  own?: number[];
  others?: number[];
}

/** The zone in hand in its colour, or if there is none, every zone faintly. */
export function Tints({ sheet, chosen, own = [], others = [] }: Props) {
  return (
    <>
      {sheet.canvas.zones.map(({ name, places }, index) => (
        <g key={name} fill={tintOf(index)} stroke={tintOf(index)}>
          {!chosen && outlines(sheet.layout, sheet.spotsOf(places.flat()), "studio-zone-idle", {})}
          {name === chosen && outlines(sheet.layout, others, "studio-zone-other", {})}
          {name === chosen && outlines(sheet.layout, own, "studio-zone", {})}
        </g>
      ))}
    </>
  );
}
