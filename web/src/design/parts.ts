import type { Path } from "./values";

/** The designer's steps, with their titles. */
export const PARTS = {
  board: "Board",
  pieces: "Pieces",
  setup: "Set-up",
  rules: "Rules",
  details: "Details",
  text: "Text",
};

export type Part = keyof typeof PARTS;

export const IN_ORDER = Object.keys(PARTS) as Part[];

const NAMED_AFTER_KEYS: Part[] = ["board", "pieces", "setup", "rules"];
const ONLY_AS_TEXT = ["format", "extends", "remove", "listing", "core"];

/** The step that has the control for a path. */
export function partOf([key]: Path): Part {
  if (key === undefined || ONLY_AS_TEXT.includes(key)) return "text";
  return NAMED_AFTER_KEYS.find((part) => part === key) ?? "details";
}
