import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { CardSummary } from "../../api/schema";
import { Icon } from "../../panel/Icon";
import { Problems } from "../controls/Problems";
import { reveal } from "../reveal";
import { Step, type StepProps } from "../Step";
import { keysOf } from "../values";
import { Card } from "./Card";
import { search } from "./search";

/** The cards in play, and the rest of the palette to add from. A search looks through both. */
export function RulesStep({ draft, sought }: StepProps) {
  const used = keysOf(draft.valueAt(["rules"]));
  const [query, setQuery] = useState("");
  const [isBrowsing, setBrowsing] = useState(false);
  const [added, setAdded] = useState<string>();
  const showUsed = () => {
    setQuery("");
    setBrowsing(false);
  };
  useLayoutEffect(showUsed, [sought]);
  useEffect(() => {
    if (added === undefined || !used.includes(added)) return;
    reveal(["rules", added]);
    setAdded(undefined);
  }, [added, used.join()]);

  const isAdding = isBrowsing || query.trim() !== "" || used.length === 0;
  const inPlay = search(draft.controls, query, (key) => used.includes(key));
  const spare = search(draft.controls, query, (key) => !used.includes(key));
  const add = async ({ key }: CardSummary) => {
    if (!(await draft.edit({ op: "add", path: ["rules", key] }))) return;
    showUsed();
    setAdded(key);
  };

  return (
    <Step>
      <div class="rule-finder">
        <input
          type="search"
          aria-label="Search the rules"
          placeholder="Search the rules"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        {used.length > 0 && (
          <button type="button" onClick={isAdding ? showUsed : () => setBrowsing(true)}>
            <Icon name={isAdding ? "back" : "plus"} /> {isAdding ? "Back" : "Add a rule"}
          </button>
        )}
      </div>
      <Problems draft={draft} path={["rules"]} except={used} />
      {isAdding &&
        spare.map(({ title, cards }) => (
          <div key={title} class="rule-cards">
            <h3>{title}</h3>
            {cards.map((card) => (
              <button key={card.key} type="button" class="rule-offer" onClick={() => add(card)}>
                <b>
                  <span class="visually-hidden">Add</span> {card.title}
                </b>
                <span class="hint">{card.summary}</span>
                <Icon name="plus" />
              </button>
            ))}
          </div>
        ))}
      {inPlay.length > 0 && (
        <div key="in play" class="rule-cards">
          <h3>{isAdding ? "Already in this game" : "In this game"}</h3>
          {inPlay.flatMap(({ cards }) =>
            cards.map((card) => <Card key={card.key} draft={draft} card={card} />),
          )}
        </div>
      )}
      {inPlay.length + spare.length === 0 && (
        <p class="hint">No rule matches. How a piece moves is set under Pieces.</p>
      )}
    </Step>
  );
}
