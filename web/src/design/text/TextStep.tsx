import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DraftProblem } from "../../api/schema";
import { ProblemList } from "../feedback/ProblemList";
import { Step, type StepProps } from "../Step";
import { Trouble } from "../Trouble";
import { isSame } from "../values";
import type { Editor, Mark } from "./editor";

const markOf = ({ span, message, fix }: DraftProblem): Mark => ({
  from: span?.[0] ?? 0,
  to: span?.[1] ?? 0,
  message: `${message} ${fix}`,
});

/** The rule file itself. The editor is most of the designer's weight, so it is fetched late. */
export function TextStep({ draft, sought }: StepProps) {
  const { text, reviewed, review } = draft.state;
  const host = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<Editor>();
  const [isMissing, setMissing] = useState(false);

  useEffect(() => {
    const write = (next: string, typed: boolean) => draft.write(next, typed ? "text" : undefined);
    import("./editor").then(
      ({ Editor }) => host.current && setEditor(new Editor(host.current, draft.state.text, write)),
      () => setMissing(true),
    );
  }, [draft]);
  useEffect(() => () => editor?.destroy(), [editor]);
  useLayoutEffect(() => editor?.show(draft.state.text), [editor, text]);
  useLayoutEffect(() => {
    if (reviewed === text) editor?.mark(review.problems.filter((it) => it.span).map(markOf));
  }, [editor, review]);
  useEffect(() => {
    const problem = sought && review.problems.find(({ path }) => isSame(path, sought));
    if (problem) editor?.select(markOf(problem));
  }, [editor, sought]);

  return (
    <Step>
      <div ref={host} class="design-text" />
      <Trouble>{isMissing ? "The editor did not load. Reload the page to try again." : ""}</Trouble>
      {review.problems.length > 0 && (
        <ProblemList
          problems={review.problems}
          place={({ line }) => (line ? `Line ${line}` : "Whole file")}
          onPick={(problem) => editor?.select(markOf(problem))}
        />
      )}
      <p class="hint">
        The controls write this file, and follow what you type in it. See{" "}
        <a href="/rules" target="_blank" rel="noopener">
          the rule language
        </a>
        .
      </p>
    </Step>
  );
}
