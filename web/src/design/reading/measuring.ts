import { useEffect, useRef, useState } from "preact/hooks";
import { type CallOptions, Refusal } from "../../api/client";
import type { Measurement, Report } from "../../api/schema";
import { lab } from "./api";

/** A score, and the draft that earned it. */
export interface Result {
  text: string;
  identity: string;
  report: Report;
}

interface State {
  /** The rules that `measurement` is about. */
  identity?: string;
  measurement?: Measurement;
  /** The latest score of these rules, and the latest of any others. */
  result?: Result;
  earlier?: Result;
  /** Whether this page has asked for a measurement and is waiting for it. */
  isAsking: boolean;
  /** Why the server is not answering just now. */
  delay?: string;
  refusal?: string;
}

export interface Measuring extends State {
  start: () => void;
  stop: () => void;
}

/** What is kept for the draft's rules. A change of rules withdraws any request for the old ones. */
export function useMeasuring(text: string | null, identity: string | null): Measuring {
  const [state, setState] = useState<State>({ isAsking: false });
  const request = useRef<AbortController | null>(null);
  const update = (change: Partial<State>) => setState((old) => ({ ...old, ...change }));
  const stop = () => {
    request.current?.abort();
    update({ isAsking: false, delay: undefined, refusal: undefined });
  };

  const ask = async (isAsking: boolean) => {
    if (text === null || identity === null) return;
    stop();
    request.current = new AbortController();
    const { signal } = request.current;
    const options: CallOptions = { signal, onDelay: (delay) => isAsking && update({ delay }) };
    const hear = (measurement: Measurement) => {
      const { report } = measurement;
      const result = report ? { text, identity, report } : undefined;
      if (!signal.aborted) update({ measurement, result, delay: undefined });
    };
    update({ isAsking });
    try {
      hear(await (isAsking ? lab.measure(text, hear, options) : lab.kept(text, options)));
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      update({ refusal: error.message });
    }
    if (!signal.aborted) update({ isAsking: false, delay: undefined });
  };

  // A draft often has a problem for a moment, which is no reason to stop measuring it.
  useEffect(() => {
    if (identity === null || identity === state.identity) return;
    setState(({ result, earlier }) => ({ identity, earlier: result ?? earlier, isAsking: false }));
    ask(false);
  }, [identity]);
  useEffect(() => () => request.current?.abort(), []);
  return { ...state, start: () => ask(true), stop };
}
