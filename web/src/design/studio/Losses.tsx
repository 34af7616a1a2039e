import { Notice } from "../Notice";
import type { Easel } from "./studio";

/** Says what the last gesture cost, with a way back. */
export function Losses({ easel: { draft, losses, dismissLosses } }: { easel: Easel }) {
  if (losses.length === 0) return null;
  return (
    <div class="design-notices studio-losses">
      <Notice onClose={dismissLosses}>
        {losses.join(" ")}{" "}
        <button type="button" class="quiet" onClick={() => draft.undo()}>
          Undo that
        </button>
      </Notice>
    </div>
  );
}
