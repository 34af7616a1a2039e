import type { Draft } from "../draft";

const CHANGES = {
  added: { word: "Added", tone: "good" },
  changed: { word: "Changed", tone: "warn" },
  removed: { word: "Removed", tone: "bad" },
};

/** The draft's rules in words, after what they change in its parent's. */
export function English({ draft }: { draft: Draft }) {
  const { english, parent, differences, playable } = draft.state.review;
  if (english.length === 0) return null;
  return (
    <div class="design-english">
      {parent && differences.length > 0 && (
        <section class="stack" aria-label="Differences">
          <h2>
            What differs from <a href={`/games/${parent.id}`}>{parent.name}</a>
          </h2>
          <ul class="differences">
            {differences.map(({ change, topic, text, was }, at) => (
              <li key={at}>
                <span class={`tag ${CHANGES[change].tone}`}>{CHANGES[change].word}</span>{" "}
                <b>{topic}.</b> {text} {was && <span class="muted">Before: {was}</span>}
              </li>
            ))}
          </ul>
        </section>
      )}
      <section aria-label="The rules in English">
        <h2>The rules in English</h2>
        {!playable && <p class="status-notice">Settings that have a problem are not taken in.</p>}
        {english.map(({ heading, paragraphs }) => (
          <div key={heading}>
            <h3>{heading}</h3>
            {paragraphs.map((paragraph, at) => (
              <p key={at}>{paragraph}</p>
            ))}
          </div>
        ))}
      </section>
    </div>
  );
}
