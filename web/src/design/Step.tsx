import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Draft } from "./draft";
import type { Path } from "./values";

export interface StepProps {
  draft: Draft;
  /** A setting that the designer has asked to be shown. It is a new list at each asking. */
  sought?: Path;
}

interface Staging {
  title?: string;
  /** The start position, for a step with no board of its own. */
  start?: ComponentChildren;
  /** What goes under the board. */
  english?: ComponentChildren;
  /** The way on to the next step. */
  onward?: ComponentChildren;
}

export const Staging = createContext<Staging>({});

interface Props {
  /** A board that this step edits. */
  stage?: ComponentChildren;
  children: ComponentChildren;
}

/** A step's controls, and the board beside them. */
export function Step({ stage, children }: Props) {
  const { title, start, english, onward } = useContext(Staging);
  return (
    <>
      <section class="design-panel card stack" aria-label={title}>
        <h2 class="visually-hidden">{title}</h2>
        {children}
        {onward}
      </section>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it. */}
      <section class="design-middle" aria-label="The game" tabIndex={0}>
        <div class="design-stage">{stage ?? start}</div>
        {english}
      </section>
    </>
  );
}
