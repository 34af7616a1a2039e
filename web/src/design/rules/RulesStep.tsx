import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { CardSummary } from "../../api/schema";
import { Icon } from "../../panel/Icon";
import { Problems } from "../controls/Problems";
import { reveal } from "../reveal";
import { Step, type StepProps } from "../Step";
import { keysOf } from "../values";
import { Card } from "./Card";
import { searcher } from "./search";

/** The cards in play, and the rest of the palette to add from. */
export function RulesStep({ draft, sought }: StepProps) {
  const [query, setQuery] = useState("");
  const [added, setAdded] = useState<string>();
  const used = keysOf(draft.valueAt(["rules"]));
  useLayoutEffect(() => setQuery(""), [sought]);
  useEffect(() => {
    if (added === undefined || !used.includes(added)) return;
    reveal(["rules", added]);
    setAdded(undefined);
  }, [added, used.join()]);

  const matches = searcher(draft.controls, query);
  const groups = (isUsed: boolean) =>
    draft.controls.groups
      .map(({ title, cards }) => ({
        title,
        cards: cards.filter((card) => used.includes(card.key) === isUsed && matches(card, title)),
      }))
      .filter(({ cards }) => cards.length > 0);
  const [inPlay, spare] = [groups(true), groups(false)];
  const add = async ({ key }: CardSummary) => {
    if (!(await draft.edit({ op: "add", path: ["rules", key] }))) return;
    setQuery("");
    setAdded(key);
  };

  return (
    <Step>
      <input
        type="search"
        aria-label="Search the rules"
        placeholder="Search for a rule: capture, line, pass…"
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
      />
      <Problems draft={draft} path={["rules"]} except={used} />
      {inPlay.length > 0 && (
        <section class="rule-cards" aria-label="In this game">
          <h3>In this game</h3>
          {inPlay.flatMap(({ cards }) =>
            cards.map((card) => <Card key={card.key} draft={draft} card={card} />),
          )}
        </section>
      )}
      {spare.length > 0 && (
        <section class="rule-cards" aria-label="Add a rule">
          <h3>Add a rule</h3>
          {spare.map(({ title, cards }) => (
            <details key={title} class="more rule-group" open={query.trim() !== ""}>
              <summary>
                {title} <span class="muted">{cards.length}</span>
              </summary>
              {cards.map((card) => (
                <button key={card.key} type="button" class="rule-offer" onClick={() => add(card)}>
                  <b>
                    <span class="visually-hidden">Add</span> {card.title}
                  </b>
                  <span class="hint">{card.summary}</span>
                  <Icon name="plus" />
                </button>
              ))}
            </details>
          ))}
        </section>
      )}
      {inPlay.length + spare.length === 0 && (
        <p class="hint">No rule matches. How a piece moves is set under Pieces.</p>
      )}
    </Step>
  );
}
