import { useMemo, useRef, useState } from "preact/hooks";
import type { Gesture, Gestured, Studio } from "../../api/schema";
import { useAnswer } from "../answer";
import type { Draft } from "../draft";
import { studioApi } from "./api";
import { Sheet } from "./sheet";

/** The draft as a step sees it, and the way to change it. */
export interface Easel {
  draft: Draft;
  studio?: Studio;
  /** Missing until the first answer, and while the board cannot be laid out. */
  sheet?: Sheet;
  /** Gestures that the sheet may not show yet, oldest first. */
  pending: Gesture[];
  /** What the last gesture cost, until the text changes again. */
  losses: string[];
  /** Resolves to null if the server turns it down. */
  make: (gesture: Gesture) => Promise<Gestured | null>;
  dismissLosses: () => void;
}

/** Trying one size or shape after another must not wear the set-up away. */
const REPLACING: Gesture["do"][] = ["resize", "reshape"];

/** With `room`, the sheet also has the places where there could be a cell. */
export function useEasel(draft: Draft, room = false): Easel {
  const { text } = draft.state;
  const { answer: studio, stale } = useAnswer(text, (options) =>
    studioApi.canvas(text, room, options),
  );
  const sheet = useMemo(() => {
    const sides = draft.valueAt(["sides"]) as string[];
    return studio?.canvas ? new Sheet(studio.canvas, sides) : undefined;
  }, [studio]);
  const pending = useRef<Gesture[]>([]);
  if (!stale && draft.state.pending === 0) pending.current = [];
  const last = useRef<{ kind: Gesture["do"]; before: string; after: string }>(null);
  const [outcome, setOutcome] = useState<Gestured | null>(null);

  const make = async (gesture: Gesture) => {
    pending.current = [...pending.current, gesture];
    let made = null as Gestured | null;
    await draft.change(async (text, options) => {
      const run = last.current;
      const replaces =
        run?.after === text && run.kind === gesture.do && REPLACING.includes(run.kind);
      const before = replaces ? run.before : text;
      made = await studioApi.gesture(before, gesture, options);
      last.current = { kind: gesture.do, before, after: made.text };
      return made.text;
    });
    if (!made) pending.current = pending.current.filter((it) => it !== gesture);
    setOutcome(made);
    return made;
  };
  const losses = outcome?.text === text ? outcome.losses : [];
  const dismissLosses = () => setOutcome(null);
  return { draft, studio, sheet, pending: pending.current, losses, make, dismissLosses };
}
