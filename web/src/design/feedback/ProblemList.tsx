import type { DraftProblem } from "../../api/schema";

interface Props {
  problems: DraftProblem[];
  /** Where a problem is, in a word or two. */
  place: (problem: DraftProblem) => string;
  onPick: (problem: DraftProblem) => void;
}

/** Problems, each a button that leads to its place. */
export function ProblemList({ problems, place, onPick }: Props) {
  return (
    <ul class="problem-list">
      {problems.map((problem, at) => (
        <li key={at}>
          <button type="button" onClick={() => onPick(problem)}>
            <b>
              <span class="tag bad">{place(problem)}</span> {problem.message}
            </b>
            <span class="sentence">{problem.fix}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
