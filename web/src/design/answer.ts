import { useEffect, useRef, useState } from "preact/hooks";
import { type CallOptions, Refusal } from "../api/client";

export interface Asked<Answer> {
  /** The latest answer, which is for an earlier key while `stale`. */
  answer?: Answer;
  stale: boolean;
  /** What the server said in refusing the present key. */
  refusal?: string;
}

/** Asks whenever the key changes, and cancels the question before. A null key asks nothing. */
export function useAnswer<Answer>(
  key: string | null,
  ask: (options: CallOptions) => Promise<Answer>,
): Asked<Answer> {
  const [got, setGot] = useState<{ key?: string; answer?: Answer; refusal?: string }>({});
  useEffect(() => {
    if (key === null) return;
    const request = new AbortController();
    ask({ signal: request.signal }).then(
      (answer) => request.signal.aborted || setGot({ key, answer }),
      (error) => {
        if (request.signal.aborted) return;
        if (!(error instanceof Refusal)) throw error;
        setGot(({ answer }) => ({ key, answer, refusal: error.message }));
      },
    );
    return () => request.abort();
  }, [key]);
  const refusal = got.key === key ? got.refusal : undefined;
  return { answer: got.answer, stale: got.key !== key || refusal !== undefined, refusal };
}

export interface Task {
  busy: boolean;
  /** Why the server turned the last run down. */
  refusal: string | null;
  /** Does nothing while an earlier run is under way. */
  run: (work: () => Promise<unknown>) => Promise<void>;
}

/** Work that a button starts. */
export function useTask(): Task {
  const [state, setState] = useState<Omit<Task, "run">>({ busy: false, refusal: null });
  const isRunning = useRef(false);
  const run = async (work: () => Promise<unknown>) => {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ busy: true, refusal: null });
    let refusal = null;
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = error.message;
    } finally {
      isRunning.current = false;
      setState({ busy: false, refusal });
    }
  };
  return { ...state, run };
}
