// A browser may refuse storage. Play then goes on, and is merely not remembered.

const PREFIX = "boardwright.";

/** Storage that every tab shares, or the tab's own. */
type Area = "localStorage" | "sessionStorage";

function attempt<Result>(use: () => Result, refused: Result): Result {
  try {
    return use();
  } catch {
    return refused;
  }
}

export function recall(name: string, area: Area = "localStorage"): unknown {
  return attempt(() => JSON.parse(window[area].getItem(PREFIX + name) ?? "null"), null);
}

/** Returns whether the browser took it. */
export function remember(name: string, value: unknown, area: Area = "localStorage"): boolean {
  return attempt(() => {
    window[area].setItem(PREFIX + name, JSON.stringify(value));
    return true;
  }, false);
}

export function forget(name: string): void {
  attempt(() => localStorage.removeItem(PREFIX + name), undefined);
}

export function rememberedNames(start: string): string[] {
  const keys = attempt(() => Object.keys(localStorage), []);
  return keys
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export function randomName(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
