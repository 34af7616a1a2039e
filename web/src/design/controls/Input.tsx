import type { Control, Setting } from "../../api/schema";
import type { Draft } from "../draft";
import type { Path } from "../values";
import { Chips, type Option } from "./Chips";
import { NameInput } from "./NameInput";
import { NumberInput } from "./NumberInput";
import { type InputProps, TextInput } from "./TextInput";

export interface SettingProps {
  draft: Draft;
  path: Path;
  setting: Setting;
}

/** More choices than this go in a menu. */
const MOST_CHIPS = 7;
const NOT_SET = "Not set";

export const isPicked = (control: Control) =>
  control.kind === "choice" || (control.kind === "name" && control.of === "piece");

/** What may be picked, together with anything that the text has and should not. */
function optionsOf(draft: Draft, control: Control, chosen: string[]): Option[] {
  const named = (value: string) => ({ value, label: value });
  const options =
    control.kind === "choice" ? control.options : draft.state.review.names.piece.map(named);
  const strays = chosen.filter((value) => !options.some((it) => it.value === value));
  return [...options, ...strays.map(named)];
}

/** The control for a value that is edited whole. */
export function Input({ draft, path, setting, ...rest }: SettingProps & InputProps) {
  const { control, optional, label } = setting;
  const value = draft.valueAt(path) ?? setting.default ?? undefined;
  const text = value === undefined ? "" : `${value}`;
  const clear = optional ? () => draft.remove(path) : undefined;
  const set = (next: string) => (next === "" && clear ? clear() : draft.set(path, next));

  if (control.kind === "list") {
    const chosen = [value ?? []].flat().map(String);
    const toggle = (it: string) => {
      const next = chosen.includes(it) ? chosen.filter((other) => other !== it) : [...chosen, it];
      return next.length === 0 && clear ? clear() : draft.set(path, next);
    };
    const options = optionsOf(draft, control.item, chosen);
    return <Chips label={label} options={options} chosen={chosen} onPick={toggle} {...rest} />;
  }
  if (isPicked(control)) {
    const options = optionsOf(draft, control, text ? [text] : []);
    if (optional) options.unshift({ value: "", label: NOT_SET });
    return options.length <= MOST_CHIPS + Number(optional) ? (
      <Chips single label={label} options={options} chosen={[text]} onPick={set} {...rest} />
    ) : (
      <select value={text} onChange={(event) => set(event.currentTarget.value)} {...rest}>
        {options.map((it) => (
          <option key={it.value} value={it.value}>
            {it.label}
          </option>
        ))}
      </select>
    );
  }
  switch (control.kind) {
    case "toggle":
      return (
        <input
          type="checkbox"
          checked={value === true}
          onChange={(event) => draft.set(path, event.currentTarget.checked)}
          {...rest}
        />
      );
    case "number":
      return (
        <NumberInput
          value={typeof value === "number" ? value : undefined}
          min={control.min}
          max={control.max}
          step={control.step}
          placeholder={optional ? "–" : undefined}
          onChange={(next) => draft.type(path, next)}
          onClear={clear}
          {...rest}
        />
      );
    case "text":
      return (
        <TextInput
          value={text}
          long={control.prose}
          maxLength={control.longest ?? undefined}
          onChange={(next) => (next === "" && clear ? clear() : draft.type(path, next))}
          {...rest}
        />
      );
    case "colour":
      return (
        <span class="colour" data-set={text !== ""}>
          <input
            type="color"
            value={text || "#808080"}
            onChange={(event) => set(event.currentTarget.value)}
            {...rest}
          />
          <span class="hint">{text || NOT_SET}</span>
        </span>
      );
    case "name":
      return (
        <NameInput
          value={text}
          suggestions={draft.state.review.names[control.of]}
          onChange={set}
          {...rest}
        />
      );
    default:
      return null;
  }
}
