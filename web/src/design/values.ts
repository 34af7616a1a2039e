import type { Edit } from "../api/schema";

/** The keys, and positions in lists, that lead to a setting. */
export type Path = string[];

type Table = Record<string, unknown>;

const isTable = (value: unknown): value is Table => typeof value === "object" && value !== null;

export const startsWith = (path: Path, start: Path) => start.every((key, at) => path[at] === key);
export const isSame = (a: Path, b: Path) => a.length === b.length && startsWith(a, b);
export const keysOf = (value: unknown) => (isTable(value) ? Object.keys(value) : []);

export function valueIn(root: unknown, path: Path): unknown {
  const child = (value: unknown, key: string) =>
    isTable(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  return path.reduce(child, root) ?? undefined;
}

/** A copy with another value at the path, or with none. */
function replaced(root: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const child = replaced(valueIn(root, [key]), rest, value);
  if (Array.isArray(root)) {
    return root.toSpliced(Number(key), 1, ...(child === undefined ? [] : [child]));
  }
  const entries = Object.entries({ ...(isTable(root) && root), [key]: child });
  return Object.fromEntries(entries.filter(([, it]) => it !== undefined));
}

/** The values as they will be after an edit, as far as that can be told without the server. */
export function foresee(values: unknown, edit: Edit): unknown {
  if (edit.op === "set") return replaced(values, edit.path, edit.value);
  return edit.op === "remove" ? replaced(values, edit.path, undefined) : values;
}
