import { useRef, useState } from "preact/hooks";
import type { Place } from "../../board/entry";
import type { Point } from "../../board/layout";
import { placeOf, placeUnder, SLACK } from "../../board/pointer";

/** A drag that is under way. */
export interface Stroke {
  from: Place;
  /** Every place that it has passed over, once each. */
  passed: Place[];
  over: Place | null;
  /** Where the pointer is in the window. */
  point: Point;
}

interface Actions {
  /** Whether a drag may start here. */
  canDrag: (from: Place) => boolean;
  onDrag: (stroke: Stroke) => void;
  /** A click, a tap, or Enter or Space. */
  onTap: (place: Place) => void;
}

/** A quick drag is looked at every so many pixels, so that it skips no cell. */
const PACE = 8;

function pointsBetween(from: Point, to: Point): Point[] {
  const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / PACE) || 1;
  return Array.from({ length: count }, (_, index) => {
    const share = (index + 1) / count;
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  });
}

/** Tells taps from drags, and follows a drag over the places that it crosses. */
export function useStroke({ canDrag, onDrag, onTap }: Actions) {
  const [hover, setHover] = useState<Place | null>(null);
  const [stroke, setStroke] = useState<Stroke | null>(null);
  const press = useRef<(Stroke & { isDrag: boolean }) | null>(null);
  const isClickSpent = useRef(false);

  const release = () => {
    press.current = null;
    setStroke(null);
  };

  const handlers = {
    onPointerDown(event: PointerEvent) {
      isClickSpent.current = false;
      const from = event.isPrimary && event.button === 0 ? placeOf(event.target) : null;
      if (!from || !canDrag(from)) return;
      const point = { x: event.clientX, y: event.clientY };
      press.current = { from, passed: [from], over: from, point, isDrag: false };
      (event.target as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      const [last, point] = [press.current, { x: event.clientX, y: event.clientY }];
      if (!last) return setHover(event.pointerType === "mouse" ? placeOf(event.target) : null);
      const isNear = Math.hypot(point.x - last.point.x, point.y - last.point.y) <= SLACK;
      if (!event.isPrimary || (isNear && !last.isDrag)) return;
      const crossed = pointsBetween(last.point, point).map((it) =>
        placeUnder({ clientX: it.x, clientY: it.y, currentTarget: event.currentTarget }),
      );
      const passed = [...new Set([...last.passed, ...crossed.filter((it) => it !== null)])];
      press.current = { ...last, passed, over: crossed.at(-1) ?? null, point, isDrag: true };
      setStroke(press.current);
      setHover(null);
    },
    onPointerUp(event: PointerEvent) {
      const last = press.current;
      if (!event.isPrimary) return;
      release();
      if (!last) return;
      // The tap is taken here, since a browser may send no click for one that follows a flick.
      isClickSpent.current = true;
      if (last.passed.length === 1 && last.over === last.from) onTap(last.from);
      else onDrag(last);
    },
    onPointerCancel: release,
    onPointerLeave: () => setHover(null),
    onClick(event: MouseEvent) {
      const place = placeOf(event.target);
      if (place && (event.detail === 0 || !isClickSpent.current)) onTap(place);
      isClickSpent.current = false;
    },
  };
  return { hover, stroke, handlers };
}
