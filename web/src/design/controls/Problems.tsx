import type { Draft } from "../draft";
import { type Path, startsWith } from "../values";

interface Props {
  draft: Draft;
  path: Path;
  /** Keys under the path whose own controls show their problems. */
  except?: string[];
  id?: string;
}

export function problemsAt({ draft, path, except = [] }: Props) {
  return draft.state.review.problems.filter(
    (it) => startsWith(it.path, path) && !except.some((key) => key === it.path[path.length]),
  );
}

/** Marks an element as the place to which the summary of problems leads. */
export const placeOf = (path: Path) => ({ "data-path": JSON.stringify(path) });

export function Problems(props: Props) {
  const problems = problemsAt(props);
  if (problems.length === 0) return null;
  return (
    <div id={props.id} class="problems" {...placeOf(props.path)}>
      {problems.map(({ message, fix }, at) => (
        <p key={at} class="trouble">
          <b>{message}</b>
          <span class="sentence">{fix}</span>
        </p>
      ))}
    </div>
  );
}
