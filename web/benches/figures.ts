import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The benchmark leaves its questions here, and collects the figures. */
const FOLDER = process.env.BOARDWRIGHT_BENCH ?? "";

export interface Questions {
  samples: number;
  /** The moves of a long game, by game id. */
  long_games: Record<string, string[]>;
}

export const questions: Questions = JSON.parse(
  readFileSync(join(FOLDER, "questions.json"), "utf8"),
);

/** Hands over a row of the table: milliseconds, and the most that the target allows. */
export function report(name: string, times: number[], most: number): void {
  appendFileSync(join(FOLDER, "figures.jsonl"), `${JSON.stringify({ name, times, most })}\n`);
}
