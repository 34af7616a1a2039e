import { useState } from "preact/hooks";
import type { CallOptions } from "../../api/client";
import type { DraftSummary } from "../../api/schema";
import { useStore } from "../../game/store";
import { Button } from "../../panel/Button";
import { Dialog } from "../../panel/Dialog";
import { address } from "../address";
import { useAnswer, useTask } from "../answer";
import { workshop } from "../api";
import { Remover } from "../controls/Collection";
import { changes, discard, isStored, type Kept, keptDrafts } from "../keeping/kept";
import { members } from "../member/api";
import { Trouble } from "../Trouble";

/** A draft in this browser, in the account, or in both. */
interface Entry {
  name: string;
  changedAt: number;
  kept?: Kept;
  saved?: DraftSummary;
}

const SHOWN_AT_FIRST = 6;
const DATES = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

async function savedDrafts(options: CallOptions): Promise<DraftSummary[]> {
  const { member } = await members.session(options);
  return member ? members.drafts(options) : [];
}

function entriesOf(inAccount: DraftSummary[]): Entry[] {
  const here = keptDrafts().map((kept): Entry => {
    const { name, changedAt, ties } = kept;
    const { id, revision } = ties.saved ?? {};
    const saved = inAccount.find((it) => it.id === id && it.revision === revision);
    return { name, changedAt, kept, saved };
  });
  const elsewhere = inAccount
    .filter((saved) => !here.some((it) => it.saved === saved))
    .map((saved) => ({ name: saved.name, changedAt: saved.saved_at, saved }));
  return [...here, ...elsewhere].sort((a, b) => b.changedAt - a.changedAt);
}

function placeOf({ kept, saved }: Entry): string {
  if (saved && (!kept || kept.text === kept.ties.saved?.text)) return "In your account";
  if (kept && !isStored(kept.id)) return "Lost when this page closes";
  return saved ? "Changed since it was saved" : "In this browser";
}

/** The drafts to go on with, latest first. */
export function Drafts() {
  const { count } = useStore(changes);
  const [showsAll, setShowsAll] = useState(false);
  const [doomed, setDoomed] = useState<Entry>();
  const saved = useAnswer(`${count}`, savedDrafts);
  const entries = entriesOf(saved.answer ?? []);
  if (entries.length === 0) return null;
  return (
    <section class="band" aria-label="Your drafts">
      <h2>Go on with a draft</h2>
      <ul class="shelf design-drafts">
        {entries.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((entry, at) => {
          const { name, changedAt, kept, saved } = entry;
          const link = address.link(kept ? { local: kept.id } : { draft: `${saved?.id}` });
          return (
            <li key={link.href} class="tile card row">
              {at < SHOWN_AT_FIRST && <Picture {...entry} />}
              <div class="tile-text">
                <h3>
                  <a class="whole" {...link}>
                    {name}
                  </a>
                </h3>
                <p class="muted">
                  {placeOf(entry)} · {DATES.format(changedAt)}
                </p>
              </div>
              <Remover name={name} onClick={() => setDoomed(entry)} />
            </li>
          );
        })}
      </ul>
      {!showsAll && entries.length > SHOWN_AT_FIRST && (
        <button type="button" class="quiet" onClick={() => setShowsAll(true)}>
          Show all {entries.length}
        </button>
      )}
      {doomed && (
        <Deletion
          entry={doomed}
          onClose={() => {
            setDoomed(undefined);
            changes.note();
          }}
        />
      )}
    </section>
  );
}

function Picture({ kept, saved }: Entry) {
  const { answer } = useAnswer(kept?.text ?? "", async (options) => {
    const { text } = kept ?? (await members.draft(`${saved?.id}`, options));
    return (await workshop.review(text, undefined, options)).picture;
  });
  return <div class="cover">{answer && <img src={answer} alt="" />}</div>;
}

function Deletion({ entry, onClose }: { entry: Entry; onClose: () => void }) {
  const { name, kept, saved } = entry;
  const { busy, refusal, run } = useTask();
  const remove = async () => {
    if (saved) await members.discard(saved.id);
    if (kept) discard(kept.id);
    onClose();
  };
  const places = [kept && "this browser", saved && "your account"].filter(Boolean).join(" and ");
  return (
    <Dialog title="Delete this draft?" onClose={onClose}>
      <div class="stack">
        <p>
          <b>{name}</b> will be gone from {places} for good. Links and published games stay.
        </p>
        <Trouble>{refusal}</Trouble>
        <div class="actions">
          <Button onClick={onClose}>Keep it</Button>
          <Button primary disabled={busy} onClick={() => run(remove)}>
            Delete
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
