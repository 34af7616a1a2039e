import type { ComponentChildren } from "preact";
import { Trouble } from "../Trouble";

interface Props {
  label: string;
  refusal?: string;
  /** The game, once it is open. */
  children: ComponentChildren;
}

/** The place of a game within the designer. */
export function Frame({ label, refusal, children }: Props) {
  return (
    <section class="design-trial" aria-label={label}>
      {refusal ? <Trouble>{refusal}</Trouble> : children}
    </section>
  );
}
