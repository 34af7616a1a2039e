import type { CardSummary, Controls } from "../../api/schema";
import { settingAt } from "../controls/description";

/** A plural or an -ing finds the plain word too. */
const stem = (word: string) => word.replace(/(?<=\w{3})(ing|ed|es|e|s)$/, "");

/** Tells whether every word of a query is somewhere on a card: its name, group or settings. */
export function searcher(controls: Controls, query: string) {
  const words = query
    .toLowerCase()
    .split(/[\s_-]+/)
    .map(stem);
  return ({ key, title, summary }: CardSummary, group: string): boolean => {
    const control = settingAt(controls, ["rules", key])?.control;
    const table = control?.kind === "list" ? control.item : control;
    const labels = table?.kind === "table" ? table.settings.map(({ label }) => label) : [];
    const text = [key, title, summary, group, ...labels].join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  };
}
