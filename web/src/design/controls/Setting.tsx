import { useId } from "preact/hooks";
import type { Setting as Description } from "../../api/schema";
import type { Draft } from "../draft";
import { type Path, valueIn } from "../values";
import { Collection, childKeys } from "./Collection";
import { settingAt } from "./description";
import { Input } from "./Input";
import { Problems, placeOf, problemsAt } from "./Problems";

interface Props {
  draft: Draft;
  path: Path;
}

/** The control that the server describes for a path, with its label, help and problems. */
export function Setting({ draft, path, label }: Props & { label?: string }) {
  const id = useId();
  const described = settingAt(draft.controls, path);
  if (!described || described.control.kind === "source") return null;
  const setting = { ...described, label: label ?? described.label };
  const { control, help } = setting;
  const except = childKeys(control, draft.valueAt(path));
  const isFaulty = problemsAt({ draft, path, except }).length > 0;
  const notes = `${id}-help ${id}-problems`;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a legend cannot share a row with a button.
    <div
      class="setting"
      role="group"
      aria-labelledby={except && `${id}-label`}
      data-kind={control.kind}
      data-faulty={isFaulty}
      {...placeOf(path)}
    >
      <label id={`${id}-label`} class="setting-label" for={id}>
        {setting.label}
      </label>
      <Reset draft={draft} path={path} setting={setting} />
      <p id={`${id}-help`} class="hint">
        {help}
      </p>
      {except ? (
        <Collection draft={draft} path={path} setting={setting} />
      ) : (
        <Input
          draft={draft}
          path={path}
          setting={setting}
          id={id}
          aria-describedby={notes}
          aria-invalid={isFaulty}
        />
      )}
      <Problems draft={draft} path={path} except={except} id={`${id}-problems`} />
    </div>
  );
}

/** Every setting of a table, less those that are edited some other way. */
export function Settings({ draft, path, except = [] }: Props & { except?: string[] }) {
  const control = settingAt(draft.controls, path)?.control;
  const settings = control?.kind === "table" ? control.settings : [];
  return (
    <div class="stack">
      {settings
        .filter(({ key }) => !except.includes(key))
        .map(({ key }) => (
          <Setting key={key} draft={draft} path={[...path, key]} />
        ))}
    </div>
  );
}

/** Offered when the draft gives a setting a value of its own that it could do without. */
function Reset({ draft, path, setting }: Props & { setting: Description }) {
  const { control, optional, label } = setting;
  const isOwn = valueIn(draft.state.review.own, path) !== undefined;
  const isUsual = JSON.stringify(draft.valueAt(path)) === JSON.stringify(setting.default);
  const isPlain = ["toggle", "text", "table", "pair", "map"].includes(control.kind);
  if (!isOwn || isUsual || isPlain || (!optional && setting.default == null)) return null;
  return (
    <button
      type="button"
      class="quiet setting-reset"
      aria-label={`Reset ${label}`}
      onClick={() => draft.edit({ op: "reset", path })}
    >
      Reset
    </button>
  );
}
