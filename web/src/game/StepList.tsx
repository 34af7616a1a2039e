import { useRef } from "preact/hooks";
import type { LegalStep } from "../api/types";

interface Props {
  steps: LegalStep[];
  onStep: (step: LegalStep) => void;
}

/** Every legal step by name, for a player who cannot see the board. It shows while focused. */
export function StepList({ steps, onStep }: Props) {
  const list = useRef<HTMLSelectElement>(null);
  const play = (event: Event) => {
    event.preventDefault();
    const step = steps[list.current?.selectedIndex ?? -1];
    list.current?.focus();
    if (step) onStep(step);
  };
  return (
    <form class="step-list card" onSubmit={play}>
      <select ref={list} aria-label="Legal moves">
        {steps.map((step) => (
          <option key={step.id}>{step.label}</option>
        ))}
        {steps.length === 0 && <option>None just now</option>}
      </select>
      <button type="submit">Play it</button>
    </form>
  );
}
