import { useState } from "preact/hooks";
import type { CardSummary } from "../../api/schema";
import { Icon } from "../../panel/Icon";
import { childKeys, Remover } from "../controls/Collection";
import { settingAt } from "../controls/description";
import { Problems, placeOf, problemsAt } from "../controls/Problems";
import { Settings } from "../controls/Setting";
import type { Draft } from "../draft";
import { keysOf, type Path } from "../values";
import { digest } from "./digest";

/** A rule in play. It unfolds to its settings. */
export function Card({ draft, card }: { draft: Draft; card: CardSummary }) {
  const path = ["rules", card.key];
  const isFaulty = problemsAt({ draft, path }).length > 0;
  const [isOpen, setOpen] = useState(isFaulty);
  const control = settingAt(draft.controls, path)?.control;
  if (!control) return null;
  const value = draft.valueAt(path);
  const uses = keysOf(value);
  return (
    <div class="rule-card" data-faulty={isFaulty}>
      <details open={isOpen} onToggle={(it) => setOpen(it.currentTarget.open)} {...placeOf(path)}>
        <summary>
          <b>{card.title}</b>
          {isFaulty && <span class="design-fault" role="img" aria-label="has a problem" />}
          <span class="hint">{(!isOpen && digest(control, value)) || card.summary}</span>
        </summary>
        <div class="stack">
          {control.kind === "list" ? (
            <>
              <Problems draft={draft} path={path} except={uses} />
              {uses.map((key, at) => (
                <div key={key} class="stack rule-use">
                  {uses.length > 1 && (
                    <h4>
                      Use {at + 1}
                      <Remover
                        name={`use ${at + 1} of ${card.title}`}
                        onClick={() => draft.remove([...path, key])}
                      />
                    </h4>
                  )}
                  <Use draft={draft} path={[...path, key]} />
                </div>
              ))}
              <button
                type="button"
                class="quiet adder"
                onClick={() => draft.edit({ op: "add", path })}
              >
                <Icon name="plus" /> Use it again with other settings
              </button>
            </>
          ) : (
            <Use draft={draft} path={path} />
          )}
        </div>
      </details>
      <Remover name={card.title} onClick={() => draft.remove(path)} />
    </div>
  );
}

function Use({ draft, path }: { draft: Draft; path: Path }) {
  const control = settingAt(draft.controls, path)?.control;
  const keys = (control && childKeys(control, draft.valueAt(path))) ?? [];
  return (
    <>
      <Problems draft={draft} path={path} except={keys} />
      {keys.length > 0 ? (
        <Settings draft={draft} path={path} />
      ) : (
        <p class="hint">This rule has no settings.</p>
      )}
    </>
  );
}
