import { useId } from "preact/hooks";
import type { InputProps } from "./TextInput";

export interface Option {
  value: string;
  label: string;
  help?: string;
}

interface Props extends InputProps {
  label: string;
  options: Option[];
  chosen: string[];
  /** Just one may be chosen. */
  single?: boolean;
  onPick: (value: string) => void;
}

/** Radio buttons or checkboxes, as a row of words. */
export function Chips({ label, options, chosen, single, onPick, ...rest }: Props) {
  const name = useId();
  const help = single && options.find((it) => chosen.includes(it.value))?.help;
  return (
    <fieldset class="chips" aria-label={label} aria-describedby={rest["aria-describedby"]}>
      {options.map((option) => (
        <label key={option.value} class="chip" title={option.help}>
          <input
            type={single ? "radio" : "checkbox"}
            name={name}
            checked={chosen.includes(option.value)}
            onChange={() => onPick(option.value)}
          />
          {option.label}
        </label>
      ))}
      {options.length === 0 && <p class="hint">There is nothing to choose from yet.</p>}
      {help && <p class="hint">{help}</p>}
    </fieldset>
  );
}
