import { useEffect, useState } from "preact/hooks";

const LOW_MS = 10_000;
const TICK_MS = 100;

interface Props {
  /** The time left at `since`. */
  remainingMs: number;
  since: number;
  running: boolean;
  label: string;
}

function format(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const whole = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  return milliseconds < LOW_MS ? `${whole}.${Math.floor((milliseconds % 1000) / 100)}` : whole;
}

export function Clock({ remainingMs, since, running, label }: Props) {
  const [now, setNow] = useState(since);
  useEffect(() => {
    if (!running) return;
    const ticker = setInterval(() => setNow(performance.now()), TICK_MS);
    return () => clearInterval(ticker);
  }, [running]);
  const left = Math.max(0, remainingMs - (running ? Math.max(0, now - since) : 0));
  return (
    <span
      class="clock"
      role="timer"
      aria-label={label}
      data-running={running}
      data-low={left < LOW_MS}
    >
      {format(left)}
    </span>
  );
}
