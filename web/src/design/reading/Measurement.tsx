import { useState } from "preact/hooks";
import type { Measurement as Progress } from "../../api/schema";
import { Button } from "../../panel/Button";
import type { ReadingProps } from "../slots";
import { Trouble } from "../Trouble";
import { isFinal } from "./api";
import { FullReport } from "./FullReport";
import { useMeasuring } from "./measuring";
import { Comparison, Verdict } from "./Verdict";
import { counted } from "./words";

/** The full measurement: asked for, followed as it comes in, and explained. */
export function Measurement({ text, identity }: ReadingProps) {
  const measuring = useMeasuring(text, identity);
  const { measurement, result, earlier, isAsking, delay, refusal, start, stop } = measuring;
  const [isExplaining, setExplaining] = useState(false);
  const shown = result ?? earlier;
  const isCurrent = shown?.identity === identity;
  const known = measuring.identity === identity ? measurement : undefined;
  const isSettled = known !== undefined && isFinal(known);
  return (
    <section class="card stack reading" aria-label="Score">
      <header>
        <h2>Score</h2>
        {shown && !isCurrent && <span class="tag warn">earlier draft</span>}
        {isCurrent && measurement?.sampled && <span class="tag">from a sample</span>}
        {isCurrent && !isSettled && <span class="tag">so far</span>}
      </header>
      {shown ? (
        <div class="stack" data-earlier={!isCurrent}>
          <Verdict report={shown.report} />
          {result && earlier && earlier.identity !== result.identity && (
            <Comparison now={result.report} before={earlier.report} />
          )}
        </div>
      ) : (
        !isSettled && (
          <p class="hint">
            Eight computer players, weak to strong, play over a thousand games to estimate how
            interesting yours is. A game like chess has its first score in about ten seconds.
          </p>
        )
      )}
      <Trouble>{refusal ?? known?.problem}</Trouble>
      {isAsking && <progress aria-label="Measuring" value={measurement?.progress ?? 0} />}
      <p class={isAsking ? "hint" : "visually-hidden"} role="status">
        {isAsking
          ? (delay ?? doing(measurement))
          : known?.state === "done" && "The measurement is done."}
      </p>
      <div class="reading-actions">
        {(isAsking || !isSettled) && (
          <Button
            primary={!isAsking}
            disabled={!isAsking && text === null}
            onClick={isAsking ? stop : start}
          >
            {isAsking ? "Stop" : isCurrent ? "Measure more" : shown ? "Measure again" : "Measure"}
          </Button>
        )}
        {shown && <Button onClick={() => setExplaining(true)}>Full report</Button>}
      </div>
      {isExplaining && shown && (
        <FullReport
          text={(isCurrent && text) || shown.text}
          runs={shown.report.runs}
          title={isCurrent ? "The score in full" : "The score of an earlier draft"}
          onClose={() => setExplaining(false)}
        />
      )}
    </section>
  );
}

function doing(progress: Progress | undefined): string {
  if (progress?.state !== "queued" && progress?.state !== "running") return "Asking the server…";
  const { state, ahead, runs, runs_done } = progress;
  const run = `run ${Math.min(runs_done + 1, runs)} of ${runs}`;
  if (state === "running") return `Playing ${run}. Each run narrows the margin.`;
  if (ahead === 0) return `Waiting for the server to start ${run}.`;
  return `The server is busy: ${counted(ahead, "run")} of other games will go first.`;
}
