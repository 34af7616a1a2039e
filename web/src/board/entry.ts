// Turns what a player points at into one of the steps that the view lists.

import type { BarredStep, LegalStep, View } from "../api/types";

/** Somewhere to point: a cell, or a kind of piece in the mover's hand. */
export type Place = `cell:${number}` | `hand:${number}`;

type Gesture = LegalStep | BarredStep;

export const cellPlace = (cell: number): Place => `cell:${cell}`;
export const handPlace = (kind: number): Place => `hand:${kind}`;

export function cellIn(place: Place | null): number | undefined {
  return place?.startsWith("cell:") ? Number(place.slice("cell:".length)) : undefined;
}

function sourceOf({ from, hand }: Gesture): Place | null {
  if (from != null) return cellPlace(from);
  return hand != null ? handPlace(hand) : null;
}

type Response =
  { type: "steps"; steps: LegalStep[] } | { type: "select"; place: Place | null; reason?: string };

export class Entry {
  /** The places from which something can move. */
  readonly sources: Set<Place>;
  /** What is picked up, by the player or because there is nothing else to pick up. */
  readonly held: Place | null;
  /** The steps that pointing at a cell would take. */
  readonly targets = new Map<number, LegalStep[]>();

  constructor(
    private view: Pick<View, "steps" | "barred" | "entered">,
    private selected: Place | null,
  ) {
    const steps = view.steps.filter((step) => step.to != null);
    const sources = new Set(steps.map(sourceOf));
    this.sources = new Set([...sources].filter((source) => source !== null));
    const isImplied = sources.size === 1 && (view.entered.length > 0 || steps[0]?.hand != null);
    this.held = selected ?? (isImplied ? ([...sources][0] ?? null) : null);
    for (const step of steps) {
      if (step.to == null || !this.isOpen(step)) continue;
      this.targets.set(step.to, [...(this.targets.get(step.to) ?? []), step]);
    }
  }

  /** Whether a place is a source or a target. */
  knows(place: Place): boolean {
    return this.sources.has(place) || this.targets.has(cellIn(place) ?? -1);
  }

  respond(place: Place): Response {
    const isAt = ({ to }: Gesture) => to != null && cellPlace(to) === place;
    const steps = this.view.steps.filter((step) => isAt(step) && this.isOpen(step));
    if (steps.length > 0) return { type: "steps", steps };
    if (this.sources.has(place)) {
      return { type: "select", place: place === this.selected ? null : place };
    }
    const barred = this.view.barred.find(
      (step) => sourceOf(step) === place || (isAt(step) && this.isOpen(step)),
    );
    return { type: "select", place: null, reason: barred?.reason };
  }

  /** A cell that is both a source and a plain target is picked up first, and taken second. */
  private isOpen(gesture: Gesture): boolean {
    const source = sourceOf(gesture);
    if (source !== null || gesture.to == null) return source === this.held;
    const target = cellPlace(gesture.to);
    return this.sources.has(target) ? this.held === target : this.held === null;
  }
}
