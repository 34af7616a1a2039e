import { useState } from "preact/hooks";
import type { Gesture, Man, Side } from "../../../api/schema";
import { cellIn, handPlace, type Place } from "../../../board/entry";
import { placeOf } from "../../../board/pointer";
import { Icon } from "../../../panel/Icon";
import { Dragged, Surface } from "../Surface";
import type { Sheet } from "../sheet";
import { type Stroke, useStroke } from "../stroke";
import type { Easel } from "../studio";
import { foresee, isSameMan } from "./arrangement";

interface Props {
  easel: Easel;
  sheet: Sheet;
  mirror: boolean;
}

/** What a click on a cell puts there. Null is the eraser. */
type Brush = Man | null;

const ERASING_KEYS = ["Delete", "Backspace"];

function brushesOf({ canvas }: Sheet): Brush[] {
  const of = (owner: Side | null) =>
    canvas.pieces
      .filter((it) => it.is_neutral === !owner)
      .map(({ name }) => ({ piece: name, owner }));
  return [...of("second"), ...of("first"), ...of(null), null];
}

/** The board between two trays of pieces. */
export function Arranging({ easel, sheet, mirror }: Props) {
  const [chosen, choose] = useState<Place | null>(null);
  const brushes = brushesOf(sheet);
  const brushAt = (place: Place | null) => brushes.find((_, index) => handPlace(index) === place);
  const spotAt = (place: Place | null) => sheet.layout.cells[cellIn(place) ?? -1]?.index;
  const settled = foresee(sheet, easel.pending);
  const manAt = (place: Place | null) => brushAt(place) ?? settled.get(spotAt(place) ?? -1);
  const [brush, held] = [brushAt(chosen), spotAt(chosen)];

  const stand = (places: (Place | null)[], man: Brush): Gesture => {
    const spots = places.flatMap((place) => spotAt(place) ?? []);
    return { do: "stand", places: spots.map((spot) => sheet.at(spot).place), man, mirror };
  };
  /** Takes a piece from a tray or a cell to a cell, or off the board. */
  const carry = (from: Place, to: Place | null): Gesture => {
    const [start, end] = [spotAt(from), spotAt(to)];
    if (start === undefined) return stand([to], brushAt(from) ?? null);
    if (end === undefined) return stand([from], null);
    return { do: "shift", from: sheet.at(start).place, to: sheet.at(end).place, mirror };
  };
  const paints = (from: Place) =>
    spotAt(from) !== undefined && brush !== undefined && (brush === null || !manAt(from));
  const gestureOf = ({ from, passed, over }: Stroke) =>
    paints(from) ? stand(passed, brush ?? null) : carry(from, over);

  const { hover, stroke, handlers } = useStroke({
    canDrag: (from) => paints(from) || Boolean(manAt(from)),
    onDrag(stroke) {
      if (held !== undefined) choose(null);
      easel.make(gestureOf(stroke));
    },
    onTap(place) {
      const isCell = spotAt(place) !== undefined;
      if (place === chosen) return choose(null);
      if (isCell && brush !== undefined) {
        easel.make(stand([place], isSameMan(brush, manAt(place)) ? null : brush));
      } else if (chosen && held !== undefined && (isCell || brushAt(place) === null)) {
        easel.make(carry(chosen, place));
        choose(null);
      } else if (!isCell || manAt(place)) choose(place);
    },
  });
  const erase = (event: Event) => {
    const place = placeOf(event.target);
    if (spotAt(place) === undefined || !manAt(place)) return;
    event.preventDefault();
    if (held !== undefined) choose(null);
    easel.make(stand([place], null));
  };

  const isPainting = stroke !== null && paints(stroke.from);
  const men = isPainting ? foresee(sheet, [...easel.pending, gestureOf(stroke)]) : settled;
  const carried = stroke && !isPainting ? manAt(stroke.from) : undefined;
  const aimed = spotAt(carried ? (stroke?.over ?? null) : hover);
  const longest = brushes.filter((it) => it?.owner !== "second").length;
  const tray = (label: string, isInTray: (brush: Brush) => boolean) => (
    <fieldset class="studio-tray" aria-label={label} style={{ "--count": `${longest}` }}>
      {brushes.map((it, index) => {
        const title = it ? sheet.title(it) : "Take pieces off";
        return (
          isInTray(it) && (
            <button
              key={index}
              type="button"
              aria-label={title}
              title={title}
              aria-pressed={chosen === handPlace(index)}
              data-place={handPlace(index)}
            >
              {it ? <img src={sheet.pictureOf(it)} alt="" /> : <Icon name="bin" />}
            </button>
          )
        );
      })}
    </fieldset>
  );

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it listens for its cells and buttons.
    <div
      class="studio studio-canvas"
      data-dragging={carried !== undefined}
      onKeyDown={(event) =>
        event.key === "Escape" ? choose(null) : ERASING_KEYS.includes(event.key) && erase(event)
      }
      // A finger that rests before it drags raises this too.
      onContextMenu={(event) => (event.button === 2 ? erase(event) : event.preventDefault())}
      {...handlers}
    >
      {tray(`${sheet.sides[1]}’s tray`, (it) => it?.owner === "second")}
      <Surface
        sheet={sheet}
        men={men}
        faint={carried ? [spotAt(stroke?.from ?? null) ?? -1] : []}
        preview={
          brush && !carried && aimed !== undefined && !men.has(aimed)
            ? { spot: aimed, man: brush }
            : undefined
        }
        held={held}
        lit={aimed !== undefined && (carried || chosen) ? sheet.reflected([aimed], mirror) : []}
        grips={[...settled.keys()]}
        busy={easel.pending.length > 0}
        describe={(spot) => {
          const man = men.get(spot);
          return [man && sheet.title(man)];
        }}
      />
      {tray(`${sheet.sides[0]}’s tray`, (it) => it?.owner !== "second")}
      <p class="hint studio-caption" aria-live="polite">
        {caption(sheet, brush, held !== undefined)}
      </p>
      {stroke && carried && <Dragged sheet={sheet} man={carried} point={stroke.point} />}
    </div>
  );
}

function caption(sheet: Sheet, brush: Brush | undefined, isHolding: boolean): string {
  if (isHolding) return "Now click where it goes, or the bin.";
  if (brush === undefined) return "Drag pieces onto the board, round it, or off it.";
  return brush
    ? `Click or drag over cells to set up: ${sheet.title(brush)}.`
    : "Click or drag over pieces to take them off.";
}
