import { useId } from "preact/hooks";

interface Props<Value> {
  legend: string;
  options: [Value, string][];
  value: Value;
  onChange: (value: Value) => void;
  /** Said beside the legend, about the chosen option. */
  note?: string;
}

/** A row of radio buttons. */
export function Options<Value>({ legend, options, value, onChange, note }: Props<Value>) {
  const name = useId();
  return (
    <fieldset class="options">
      <legend>
        {legend} {note && <span class="muted">{note}</span>}
      </legend>
      <div>
        {options.map(([option, label], index) => (
          <label key={index}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
