import { useRef, useState } from "preact/hooks";
import { Button } from "./Button";

export function LinkField({ label, address }: { label: string; address: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [note, setNote] = useState("");
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(address);
      setNote("Copied.");
    } catch {
      // Browsers offer no clipboard to a site on plain HTTP.
      setNote("It is selected, ready to copy.");
    }
  };
  return (
    <div class="link-field">
      <label>
        {label}
        <input ref={field} readOnly value={address} onFocus={() => field.current?.select()} />
      </label>
      <Button onClick={copy} primary>
        Copy
      </Button>
      <p class="muted" aria-live="polite">
        {note}
      </p>
    </div>
  );
}
