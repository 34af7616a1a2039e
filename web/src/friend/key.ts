import { randomName, recall, remember } from "../game/storage";

let key: string | undefined;

/** The secret by which the server knows this browser's seats. */
export function seatKey(): string {
  const stored = recall("key");
  if (typeof stored === "string") return stored;
  key ??= randomName();
  remember("key", key);
  return key;
}
