// A browser may refuse storage. Play then goes on, and is merely not remembered.

export function recall(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`boardwright.${name}`) ?? "null");
  } catch {
    return null;
  }
}

export function remember(name: string, value: unknown): void {
  try {
    localStorage.setItem(`boardwright.${name}`, JSON.stringify(value));
  } catch {}
}
