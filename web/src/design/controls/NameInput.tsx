import { Icon } from "../../panel/Icon";
import { type InputProps, useTyping } from "./TextInput";

interface Props extends InputProps {
  value: string;
  suggestions?: string[];
  /** Told once the name is finished, since half a name is always wrong. */
  onChange: (value: string) => void;
}

/** Its suggestions are a menu, because a `datalist` hides those that do not match what is there. */
export function NameInput({ value, suggestions = [], onChange, ...rest }: Props) {
  const typing = useTyping(value, () => {});
  const input = (
    <input
      type="text"
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      onChange={(event) => onChange(event.currentTarget.value.trim())}
      {...typing}
      {...rest}
    />
  );
  if (suggestions.length === 0) return input;
  return (
    <span class="suggested">
      {input}
      <select
        aria-label="Suggestions"
        value={suggestions.includes(value) ? value : ""}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        <option value="" disabled>
          Choose one, or type your own
        </option>
        {suggestions.map((it) => (
          <option key={it}>{it}</option>
        ))}
      </select>
      <Icon name="forward" />
    </span>
  );
}
