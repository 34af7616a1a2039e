import type { ComponentChildren } from "preact";
import { Icon } from "../panel/Icon";

interface Props {
  bad?: boolean;
  onClose?: () => void;
  children: ComponentChildren;
}

/** A message that floats over the page. It goes in a `.design-notices`. */
export function Notice({ bad, onClose, children }: Props) {
  return (
    <div class="design-notice" role="alert" data-bad={bad}>
      <p>{children}</p>
      {onClose && (
        <button type="button" class="quiet remover" aria-label="Dismiss" onClick={onClose}>
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}
