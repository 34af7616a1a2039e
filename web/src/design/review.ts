import { type CallOptions, Refusal } from "../api/client";
import type { Review } from "../api/schema";
import { workshop } from "./api";

/** The server's word on a text. One that it will not read, such as a huge paste, has that problem. */
export async function reviewOf(
  text: string,
  parent: string | undefined,
  options: CallOptions,
): Promise<Review> {
  try {
    return await workshop.review(text, parent, options);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return {
      playable: false,
      identity: null,
      picture: null,
      parent: null,
      twin: null,
      problems: [
        { path: [], message: error.message, fix: "Undo the last change.", line: null, span: null },
      ],
      values: null,
      own: null,
      names: { piece: [], region: [], cell: [], file: [] },
      english: [],
      differences: [],
    };
  }
}
