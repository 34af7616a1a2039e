import { forget, recall, remember, rememberedNames } from "../../game/storage";
import { Store } from "../../game/store";
import type { Ties } from "../draft";
import type { History } from "../history";

/** A draft as this browser keeps it. */
export interface Kept {
  id: string;
  name: string;
  text: string;
  ties: Ties;
  /** In milliseconds since 1970. */
  changedAt: number;
}

/** What only the tab remembers, and only of its latest draft. */
export interface Trail {
  id: string;
  history: History;
  lastPlayable: string | null;
}

const DRAFT = "draft.";
const TRAIL = "trail";

/** Drafts that the browser would not store. They last as long as the page. */
const unstored = new Map<string, Kept>();

addEventListener("beforeunload", (event) => {
  if ([...unstored.values()].some((it) => it.text !== it.ties.saved?.text)) event.preventDefault();
});

/** Counts changes to the drafts, by this page or another. */
class Changes extends Store<{ count: number }> {
  note(): void {
    this.update({ count: this.state.count + 1 });
  }
}

export const changes = new Changes({ count: 0 });
addEventListener("storage", () => changes.note());

export const isStored = (id: string) => !unstored.has(id);

export function keptDraft(id: string): Kept | undefined {
  const kept = unstored.get(id) ?? (recall(DRAFT + id) as Kept | null);
  return typeof kept?.text === "string" && kept.ties ? kept : undefined;
}

/** The latest first. */
export function keptDrafts(): Kept[] {
  const stored = rememberedNames(DRAFT).map((name) => name.slice(DRAFT.length));
  const ids = [...new Set([...stored, ...unstored.keys()])];
  return ids.flatMap((id) => keptDraft(id) ?? []).sort((a, b) => b.changedAt - a.changedAt);
}

export function keep(draft: Omit<Kept, "changedAt">): void {
  const kept = { ...draft, changedAt: Date.now() };
  if (remember(DRAFT + kept.id, kept)) unstored.delete(kept.id);
  else unstored.set(kept.id, kept);
  changes.note();
}

export function discard(id: string): void {
  unstored.delete(id);
  forget(DRAFT + id);
}

export function keepTrail(trail: Trail): void {
  remember(TRAIL, trail, "sessionStorage");
}

export function trailOf({ id, text }: Kept): Trail | undefined {
  const trail = recall(TRAIL, "sessionStorage") as Trail | null;
  return trail?.id === id && trail.history.text === text ? trail : undefined;
}
