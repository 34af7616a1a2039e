import { Icon } from "../../panel/Icon";
import { type InputProps, useTyping } from "./TextInput";

interface Props extends InputProps {
  value: number | undefined;
  min: number;
  max: number;
  step?: number;
  onChange: (value: number) => void;
  /** Given if the box may be left empty. */
  onClear?: () => void;
}

/** The buttons are for fingers: a keyboard has the arrow keys. */
export function NumberInput({ value, min, max, step = 1, onChange, onClear, ...rest }: Props) {
  const typing = useTyping(`${value ?? ""}`, (typed) => {
    if (typed === "") onClear?.();
    else if (Number.isInteger(Number(typed) / step)) onChange(Number(typed));
  });
  const nudge = (by: 1 | -1) => {
    const next = Math.min(max, Math.max(min, (value ?? 0) + by * step));
    return (
      <button
        type="button"
        tabIndex={-1}
        aria-label={by > 0 ? "More" : "Fewer"}
        disabled={next === value}
        onClick={() => {
          typing.onBlur();
          onChange(next);
        }}
      >
        <Icon name={by > 0 ? "plus" : "minus"} />
      </button>
    );
  };
  return (
    <span class="number">
      {nudge(-1)}
      <input type="number" min={min} max={max} step={step} {...rest} {...typing} />
      {nudge(1)}
    </span>
  );
}
