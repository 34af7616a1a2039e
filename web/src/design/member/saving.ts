import { Refusal } from "../../api/client";
import type { Draft } from "../draft";
import { members } from "./api";

export const SIGNED_OUT = 401;
const DELETED = 404;
export const CLASH = 409;

export const isRefused = (error: unknown, status: number): error is Refusal =>
  error instanceof Refusal && error.status === status;

/** Saves a draft in the member's account, over its earlier copy unless it is to be a new one. */
export async function save(draft: Draft, asNew = false): Promise<void> {
  const text = await draft.finalText();
  const { from, saved } = draft.state.ties;
  const over = saved && !asNew ? { id: saved.id, revision: saved.revision } : undefined;
  try {
    const { id, revision } = await members.save({ ...over, name: draft.name, text, from });
    draft.tie({ saved: { id, revision, text } });
  } catch (error) {
    if (!over || !isRefused(error, DELETED)) throw error;
    await save(draft, true);
  }
}
