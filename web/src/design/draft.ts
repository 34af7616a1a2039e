import { type CallOptions, Refusal } from "../api/client";
import type { Controls, Edit, Review } from "../api/schema";
import { Store } from "../game/store";
import { workshop } from "./api";
import { type History, recorded, redone, undone } from "./history";
import { reviewOf } from "./review";
import { foresee, type Path, valueIn } from "./values";

/** What a draft is tied to on the server. */
export interface Ties {
  /** The game that it was opened from, or was last published as. */
  from?: string;
  /** Its copy in the member's account. */
  saved?: { id: string; revision: number; text: string };
}

export interface DraftState {
  text: string;
  history: History;
  ties: Ties;
  /** The server's latest word. It is about an earlier text until `reviewed` is `text`. */
  review: Review;
  reviewed: string | null;
  /** The latest text that could be played. */
  lastPlayable: string | null;
  /** How many changes have yet to reach the text. */
  pending: number;
  /** Why the server is late. */
  delay: string | null;
  /** Why the last change was turned down. */
  refusal: string | null;
}

/** Has the server make a new text from the given one. */
export type Change = (text: string, options: CallOptions) => Promise<string>;

/** Keystrokes in one place are undone together, unless they are this far apart. */
const RUN_MS = 1500;

export const nameIn = (values: unknown) =>
  `${valueIn(values, ["name"]) ?? ""}`.trim() || "Untitled game";

/**
 * The rule file being designed. Changes are made one at a time, in the order asked, and each new
 * text cancels the review of the one before.
 */
export class Draft extends Store<DraftState> {
  private queue: Promise<unknown> = Promise.resolve();
  private reviewing = new AbortController();
  /** Edits that the review does not show yet. */
  private expected: { edit: Edit; run?: string; isApplied: boolean }[] = [];
  private knownName = nameIn(null);
  private run?: { name: string; until: number };

  constructor(
    readonly controls: Controls,
    history: History,
    ties: Ties,
    review: Review,
    playableBefore: string | null,
  ) {
    const { text } = history;
    const lastPlayable = review.playable ? text : playableBefore;
    const calm = { pending: 0, delay: null, refusal: null };
    super({ text, history, ties, review, reviewed: text, lastPlayable, ...calm });
  }

  /** Whether the review takes in every change so far. */
  get isSettled(): boolean {
    return this.state.pending === 0 && this.state.reviewed === this.state.text;
  }

  /** Whether the text has settings for the controls to show. */
  get isReadable(): boolean {
    return this.state.review.values !== null;
  }

  /** It is the last one known while the text cannot be read. */
  get name(): string {
    if (this.isReadable) this.knownName = nameIn(this.valueAt([]));
    return this.knownName;
  }

  /** The value in effect, counting edits that are still on their way. */
  valueAt(path: Path): unknown {
    const edits = this.expected.map(({ edit }) => edit);
    return valueIn(edits.reduce(foresee, this.state.review.values), path);
  }

  set(path: Path, value: unknown): Promise<boolean> {
    return this.edit({ op: "set", path, value });
  }

  /** Sets a value that is being typed. */
  type(path: Path, value: unknown): Promise<boolean> {
    return this.edit({ op: "set", path, value }, JSON.stringify(path));
  }

  remove(path: Path): Promise<boolean> {
    return this.edit({ op: "remove", path });
  }

  edit(edit: Edit, run?: string): Promise<boolean> {
    const expected = { edit, run, isApplied: false };
    this.expected.push(expected);
    return this.enqueue(async () => {
      // On a slow connection, keystrokes that have been overtaken are never sent.
      const next = this.expected[this.expected.indexOf(expected) + 1];
      if (run && next?.run === run) {
        this.expected = this.expected.filter((it) => it !== expected);
        return true;
      }
      const text = await this.attempt((text, options) => workshop.edit(text, [edit], options));
      expected.isApplied = true;
      if (text === null) this.expected = this.expected.filter((it) => it !== expected);
      else this.write(text, run);
      return text !== null;
    });
  }

  /** Resolves to whether the change was made. It is one step to undo. */
  change(change: Change): Promise<boolean> {
    return this.enqueue(async () => {
      const text = await this.attempt(change);
      if (text !== null) this.write(text);
      return text !== null;
    });
  }

  /** Replaces the text at once. Writes with the same `run` are undone together. */
  write(text: string, run?: string): void {
    if (text === this.state.text) return void this.review();
    const merges = this.run !== undefined && this.run.name === run && Date.now() < this.run.until;
    this.moveTo(recorded(this.state.history, text, merges));
    if (run) this.run = { name: run, until: Date.now() + RUN_MS };
  }

  undo(): void {
    this.enqueue(async () => this.moveTo(undone(this.state.history)));
  }

  redo(): void {
    this.enqueue(async () => this.moveTo(redone(this.state.history)));
  }

  tie(ties: Ties): void {
    this.update({ ties: { ...this.state.ties, ...ties } });
    this.review();
  }

  /** Takes on what the draft has become in another tab. It is one step to undo. */
  adopt(text: string, ties: Ties): void {
    const { history } = this.state;
    const next = text === history.text ? history : recorded(history, text, false);
    this.moveTo(next, ties);
  }

  dismissRefusal(): void {
    this.update({ refusal: null });
  }

  /** The text once every change asked for so far has been made. */
  async finalText(): Promise<string> {
    await this.queue;
    return this.state.text;
  }

  private enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
    this.update({ pending: this.state.pending + 1, refusal: null });
    const done = this.queue
      .then(task)
      .finally(() => this.update({ pending: this.state.pending - 1 }));
    this.queue = done.catch(() => {});
    return done;
  }

  /** The changed text, or null if the server refuses. */
  private async attempt(change: Change): Promise<string | null> {
    try {
      for (;;) {
        const { text } = this.state;
        const changed = await change(text, { onDelay: (delay) => this.update({ delay }) });
        // If the text was typed in meanwhile, the change is made again on top of that.
        if (text === this.state.text) return changed;
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.update({ refusal: error.message, delay: null });
      return null;
    }
  }

  private moveTo(history: History, ties = this.state.ties): void {
    this.run = undefined;
    this.update({ history, text: history.text, ties, refusal: null });
    this.review();
  }

  private async review(): Promise<void> {
    this.reviewing.abort();
    this.reviewing = new AbortController();
    const { signal } = this.reviewing;
    const { text, ties } = this.state;
    try {
      const onDelay = (delay: string) => this.update({ delay });
      const review = await reviewOf(text, ties.from, { signal, onDelay });
      if (signal.aborted) return;
      this.expected = this.expected.filter(({ isApplied }) => !isApplied);
      const lastPlayable = review.playable ? text : this.state.lastPlayable;
      this.update({ review, reviewed: text, lastPlayable, delay: null });
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }
}
