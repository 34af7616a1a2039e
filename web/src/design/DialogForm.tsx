import type { ComponentChildren, TargetedSubmitEvent } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface Props {
  onSubmit?: (form: FormData) => void;
  children: ComponentChildren;
}

/** One of the forms that a dialog goes through. It takes the focus from the one before. */
export function DialogForm({ onSubmit, children }: Props) {
  const form = useRef<HTMLFormElement>(null);
  useEffect(
    () => form.current?.querySelector<HTMLElement>("input:not([type=radio]), textarea")?.focus(),
    [],
  );
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    onSubmit?.(new FormData(event.currentTarget));
  };
  return (
    <form ref={form} class="stack" onSubmit={submit}>
      {children}
    </form>
  );
}
