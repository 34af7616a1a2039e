import type { CardGroup, CardSummary, Controls } from "../../api/schema";
import { settingAt } from "../controls/description";

/** A plural or an -ing finds the plain word too. */
const stem = (word: string) => word.replace(/(?<=\w{3})(ing|ed|es|e|s)$/, "");

function labelsOn(controls: Controls, key: string): string[] {
  const control = settingAt(controls, ["rules", key])?.control;
  const table = control?.kind === "list" ? control.item : control;
  return table?.kind === "table" ? table.settings.map(({ label }) => label) : [];
}

/**
 * The wanted cards that have every word of a query, in their groups. Those that have the words in
 * their name come first.
 */
export function search(controls: Controls, query: string, wanted: (key: string) => boolean) {
  const words = query
    .toLowerCase()
    .split(/[\s_-]+/)
    .map(stem);
  const matches = (...texts: string[]) =>
    words.every((word) => texts.join(" ").toLowerCase().includes(word));
  const isNamed = (card?: CardSummary) => Number(card && matches(card.key, card.title));
  const within = ({ title: group, cards }: CardGroup): CardGroup => ({
    title: group,
    cards: cards
      .filter(({ key }) => wanted(key))
      .filter(({ key, title, summary }) =>
        matches(key, title, summary, group, ...labelsOn(controls, key)),
      )
      .sort((a, b) => isNamed(b) - isNamed(a)),
  });
  return controls.groups
    .map(within)
    .filter(({ cards }) => cards.length > 0)
    .sort((a, b) => isNamed(b.cards[0]) - isNamed(a.cards[0]));
}
