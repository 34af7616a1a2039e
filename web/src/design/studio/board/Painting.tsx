import type { Gesture, Side } from "../../../api/schema";
import { cellIn, type Place } from "../../../board/entry";
import { outlines } from "../../../board/Marks";
import { seatOf } from "../../../game/sides";
import { Surface } from "../Surface";
import { type Sheet, spoken } from "../sheet";
import { useStroke } from "../stroke";
import type { Easel } from "../studio";
import { Tints } from "./Tints";

interface Props {
  easel: Easel;
  sheet: Sheet;
  /** The zone to paint. Without one, it paints holes. */
  zone?: string;
  side: Side;
  mirror: boolean;
}

/** The spots that have the paint after some gestures. */
function foresee(sheet: Sheet, painted: number[], gestures: Gesture[], zone?: string): Set<number> {
  const spots = new Set(painted);
  for (const it of gestures) {
    if (!(it.do === "paint-zone" ? it.zone === zone : it.do === "paint-holes" && !zone)) continue;
    if (!("on" in it)) continue;
    for (const spot of sheet.reflected(sheet.spotsOf(it.places), "mirror" in it && it.mirror)) {
      if (it.on) spots.add(spot);
      else spots.delete(spot);
    }
  }
  return spots;
}

/** The board, on which holes or a zone are painted. A stroke that starts on paint rubs it out. */
export function Painting({ easel, sheet, zone, side, mirror }: Props) {
  const { layout, canvas } = sheet;
  const chosen = canvas.zones.find(({ name }) => name === zone);
  const seat = chosen?.sharing === "separate" ? seatOf(side) : 0;
  const holes = canvas.spots.flatMap(({ is_cell }, spot) => (is_cell ? [] : [spot]));
  const shown = zone ? sheet.spotsOf(chosen?.places[seat] ?? []) : holes;
  const others = chosen?.sharing === "shared" ? [] : sheet.spotsOf(chosen?.places[1 - seat] ?? []);
  const painted = foresee(sheet, shown, easel.pending, zone);

  const gestureOf = (passed: Place[]): Gesture => {
    let spots = passed.flatMap((place) => cellIn(place) ?? []).filter((it) => it in canvas.spots);
    const [first = -1] = spots;
    // A mirrored zone is written for the first side, whichever end is clicked.
    if (chosen?.sharing === "mirrored" && others.includes(first) && !painted.has(first)) {
      spots = sheet.spotsOf(spots.map((spot) => sheet.at(spot).twin));
    }
    const stroke = {
      places: spots.map((it) => sheet.at(it).place),
      on: !painted.has(spots[0] ?? -1),
    };
    return zone
      ? { do: "paint-zone", zone, side, ...stroke }
      : { do: "paint-holes", mirror, ...stroke };
  };
  const { hover, stroke, handlers } = useStroke({
    canDrag: () => true,
    onDrag: ({ passed }) => easel.make(gestureOf(passed)),
    onTap: (place) => easel.make(gestureOf([place])),
  });
  const now = foresee(sheet, [...painted], stroke ? [gestureOf(stroke.passed)] : [], zone);
  const men = sheet.men();
  const cut = zone ? [] : [...now].filter((spot) => sheet.at(spot).is_cell);
  const aimed = [cellIn(hover) ?? []].flat().filter((it) => it in canvas.spots);
  const hasHoles = easel.studio?.form !== "graph";

  return (
    <div class="studio-canvas" {...handlers}>
      <Surface
        sheet={sheet}
        men={men}
        faint={cut}
        lit={sheet.reflected(aimed, mirror && !zone)}
        grips={[]}
        busy={easel.pending.length > 0}
        describe={(spot) => {
          const man = men.get(spot);
          const isIn = zone !== undefined && now.has(spot);
          return [
            !sheet.at(spot).is_cell && "hole",
            isIn && `in ${spoken(zone)}`,
            man && sheet.title(man),
          ];
        }}
        under={
          <>
            {hasHoles && outlines(layout, holes, "studio-hole", {})}
            {outlines(layout, cut, "studio-cutting", {})}
            {!zone &&
              outlines(
                layout,
                holes.filter((it) => !now.has(it)),
                "studio-mending",
                {},
              )}
            <Tints
              sheet={sheet}
              chosen={zone}
              own={[...now].filter((it) => sheet.at(it).is_cell)}
              others={others}
            />
          </>
        }
      />
      <p class="hint studio-caption">
        {zone
          ? `Click or drag to paint ${spoken(zone)}. Start on a painted cell to rub it out.`
          : "Click or drag to cut holes. Start on a hole to fill it in."}
      </p>
    </div>
  );
}
