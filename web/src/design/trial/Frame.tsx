import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Trouble } from "../Trouble";

interface Props {
  label: string;
  refusal?: string;
  /** The game, once it is open. */
  children: ComponentChildren;
}

/** The place of a game within the designer. */
export function Frame({ label, refusal, children }: Props) {
  const frame = useRef<HTMLElement>(null);
  const isOpen = Boolean(children);
  // A small phone has room for the board and its status only without the bars above.
  useLayoutEffect(() => {
    if (isOpen) frame.current?.querySelector(".status")?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  return (
    <section ref={frame} class="design-trial" aria-label={label}>
      {refusal ? <Trouble>{refusal}</Trouble> : children}
    </section>
  );
}
