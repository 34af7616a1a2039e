import { useRef, useState } from "preact/hooks";
import type { Place } from "./entry";
import type { Point } from "./layout";

/** How far a press must move, in pixels, to be a drag. */
export const SLACK = 5;

interface Actions {
  /** A press begins. Returns whether a piece is under it to drag, and whether it was just picked up. */
  grab: (place: Place) => "picked" | "held" | null;
  point: (place: Place) => void;
  drop: (place: Place | null) => void;
}

export function placeOf(element: unknown): Place | null {
  const marked = element instanceof Element ? element.closest<HTMLElement>("[data-place]") : null;
  return (marked?.dataset.place as Place | undefined) ?? null;
}

/** A touch stays aimed at the element where it began, so look at what is under it now. */
export function placeUnder({
  clientX,
  clientY,
  currentTarget,
}: Pick<PointerEvent, "clientX" | "clientY" | "currentTarget">): Place | null {
  const element = document.elementFromPoint(clientX, clientY);
  return (currentTarget as Element).contains(element) ? placeOf(element) : null;
}

/** Tells clicks from drags, for a mouse, a pen or a finger. */
export function usePointer({ grab, point, drop }: Actions) {
  const [hover, setHover] = useState<Place | null>(null);
  const [drag, setDrag] = useState<Point | null>(null);
  const press = useRef<(Point & { place: Place; dragging: boolean }) | null>(null);
  const isClickSpent = useRef(false);

  const release = () => {
    press.current = null;
    setDrag(null);
    setHover(null);
  };

  const handlers = {
    onPointerDown(event: PointerEvent) {
      const place = event.isPrimary && event.button === 0 ? placeOf(event.target) : null;
      const grabbed = place && grab(place);
      isClickSpent.current = grabbed === "picked";
      if (!place || !grabbed) return;
      press.current = { place, x: event.clientX, y: event.clientY, dragging: false };
      (event.target as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      if (!event.isPrimary) return;
      const [start, x, y] = [press.current, event.clientX, event.clientY];
      if (start) start.dragging ||= Math.hypot(x - start.x, y - start.y) > SLACK;
      if (start?.dragging) setDrag({ x, y });
      if (start || event.pointerType === "mouse") setHover(placeUnder(event));
    },
    onPointerUp(event: PointerEvent) {
      const start = press.current;
      if (!start || !event.isPrimary) return;
      const place = placeUnder(event);
      if (start.dragging) isClickSpent.current = true;
      if (start.dragging && place !== start.place) drop(place);
      release();
    },
    onPointerCancel: release,
    onPointerLeave: () => setHover(null),
    // Keeps the focus off the board, so that the arrow keys still step through the moves.
    onMouseDown(event: MouseEvent) {
      if (placeOf(event.target)) event.preventDefault();
    },
    onClick(event: MouseEvent) {
      const place = placeOf(event.target);
      const isFromKeys = event.detail === 0;
      if (place && (isFromKeys || !isClickSpent.current)) point(place);
      isClickSpent.current = false;
    },
  };
  return { hover, drag, handlers };
}
