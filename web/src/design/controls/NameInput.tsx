import { useId } from "preact/hooks";
import { type InputProps, useTyping } from "./TextInput";

interface Props extends InputProps {
  value: string;
  suggestions?: string[];
  /** Told once the name is finished, since half a name is always wrong. */
  onChange: (value: string) => void;
}

export function NameInput({ value, suggestions = [], onChange, ...rest }: Props) {
  const list = useId();
  const typing = useTyping(value, () => {});
  return (
    <>
      <input
        type="text"
        list={list}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onChange={(event) => onChange(event.currentTarget.value.trim())}
        {...typing}
        {...rest}
      />
      <datalist id={list}>
        {suggestions.map((it) => (
          <option key={it} value={it} />
        ))}
      </datalist>
    </>
  );
}
