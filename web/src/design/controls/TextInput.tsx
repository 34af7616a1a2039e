import type { TargetedEvent } from "preact";
import { useState } from "preact/hooks";

export interface InputProps {
  id?: string;
  "aria-label"?: string;
  "aria-describedby"?: string;
  "aria-invalid"?: boolean;
  placeholder?: string;
}

interface Props extends InputProps {
  value: string;
  /** Told of every keystroke. */
  onChange: (value: string) => void;
  maxLength?: number;
  /** Gives it room for a few sentences. */
  long?: boolean;
}

/** Shows what is being typed until the focus leaves, whatever the draft says meanwhile. */
export function useTyping(value: string, onChange: (typed: string) => void) {
  const [typed, setTyped] = useState<string | null>(null);
  return {
    value: typed ?? value,
    onInput({ currentTarget }: TargetedEvent<HTMLInputElement | HTMLTextAreaElement>) {
      setTyped(currentTarget.value);
      onChange(currentTarget.value);
    },
    onBlur: () => setTyped(null),
  };
}

export function TextInput({ value, onChange, long, ...rest }: Props) {
  const typing = useTyping(value, onChange);
  return long ? (
    <textarea rows={3} {...rest} {...typing} />
  ) : (
    <input type="text" autocomplete="off" {...rest} {...typing} />
  );
}
