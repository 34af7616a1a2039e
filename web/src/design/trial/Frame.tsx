import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../panel/Icon";
import { Trouble } from "../Trouble";

interface Props {
  label: string;
  refusal?: string;
  /** The game, once it is open. */
  children: ComponentChildren;
}

/** The place of a game within the designer. It takes the focus from the button that opened it. */
export function Frame({ label, refusal, children }: Props) {
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => frame.current?.focus({ preventScroll: true }), []);
  return (
    <section ref={frame} class="design-trial" aria-label={label} tabIndex={-1}>
      {refusal ? <Trouble>{refusal}</Trouble> : children}
    </section>
  );
}

interface HeadingProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Heading({ title, onClose, children }: HeadingProps) {
  return (
    <div class="play-heading">
      <h2>{title}</h2>
      <button type="button" class="quiet" onClick={onClose}>
        <Icon name="edit" /> Back to designing
      </button>
      <p class="muted">{children}</p>
    </div>
  );
}
