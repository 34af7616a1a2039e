import type { ComponentChildren } from "preact";

interface Props {
  on: boolean;
  onChange: (on: boolean) => void;
  /** Its name, where the words beside it are not enough. */
  label?: string;
  children: ComponentChildren;
}

export function Switch({ on, onChange, label, children }: Props) {
  return (
    <label class="studio-switch">
      <input type="checkbox" aria-label={label} checked={on} onChange={() => onChange(!on)} />
      {children}
    </label>
  );
}
