import { recall, remember } from "../game/storage";

let key: string | undefined;

/** The secret by which the server knows this browser's seats. */
export function seatKey(): string {
  const stored = recall("key");
  if (typeof stored === "string") return stored;
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  key ??= Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  remember("key", key);
  return key;
}
