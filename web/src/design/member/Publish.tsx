import { useState } from "preact/hooks";
import { type CallOptions, Refusal } from "../../api/client";
import type { Publication } from "../../api/schema";
import { Dialog } from "../../panel/Dialog";
import { LinkField } from "../../panel/LinkField";
import { Options } from "../../play/Options";
import { useAnswer, useTask } from "../answer";
import { Setting } from "../controls/Setting";
import { DialogForm } from "../DialogForm";
import type { Draft } from "../draft";
import { Trouble } from "../Trouble";
import { members } from "./api";
import { Joining } from "./Joining";

interface Props {
  draft: Draft;
  onClose: () => void;
}

/** Who is signed in, and the game that the draft came from, unless that is gone. */
async function standing(from: string | undefined, options: CallOptions) {
  const absent = (error: unknown) => (error instanceof Refusal ? null : Promise.reject(error));
  const [{ member }, parent] = await Promise.all([
    members.session(options),
    from === undefined ? null : members.source(from, options).catch(absent),
  ]);
  return { member, parent };
}

type Standing = Awaited<ReturnType<typeof standing>>;

export function Publish({ draft, onClose }: Props) {
  const [signings, setSignings] = useState(0);
  const [published, setPublished] = useState<Publication>();
  const [wasPlayable] = useState(draft.state.review.playable);
  const { answer, stale, refusal } = useAnswer(`${signings}`, (options) =>
    standing(draft.state.ties.from, options),
  );
  const content = () => {
    if (published) return <Published {...published} />;
    if (!wasPlayable) return <p>Only a game that can be played is published. Mend it first.</p>;
    if (!answer || stale) return <Trouble>{refusal}</Trouble>;
    return answer.member ? (
      <Form draft={draft} {...answer} onPublished={setPublished} />
    ) : (
      <Joining draft={draft} onJoined={() => setSignings(signings + 1)}>
        Publishing needs an account, so that only you can change your game. Your draft stays as it
        is.
      </Joining>
    );
  };
  return (
    <Dialog title={published ? "Your game is published" : "Publish your game"} onClose={onClose}>
      {content()}
    </Dialog>
  );
}

interface FormProps extends Standing {
  draft: Draft;
  onPublished: (publication: Publication) => void;
}

function Form({ draft, member, parent, onPublished }: FormProps) {
  const [isVersion, setVersion] = useState(parent?.is_mine ?? false);
  const [note, setNote] = useState("");
  const { busy, refusal, run } = useTask();
  const { twin } = draft.state.review;
  const submit = () =>
    run(async () => {
      const text = await draft.finalText();
      const version = isVersion && { replaces: parent?.id, note };
      const publication = await members.publish({ text, from: parent?.id, ...version });
      draft.tie({ from: publication.id });
      onPublished(publication);
    });
  return (
    <DialogForm onSubmit={submit}>
      <p>
        It gets a page of its own under <b>{member?.handle}</b>, a score, and a place on the shelf.
        {parent && !isVersion && ` Its page credits ${parent.name} as its parent.`}
      </p>
      {parent?.is_mine && (
        <Options
          legend="Publish it as"
          options={[
            [true, "A new version"],
            [false, "A separate game"],
          ]}
          note={isVersion ? `of ${parent.name}` : undefined}
          value={isVersion}
          onChange={setVersion}
        />
      )}
      <Setting draft={draft} path={["name"]} />
      {!isVersion && draft.name === parent?.name && parent.kind !== "shared" && (
        <p class="status-notice">That is its parent’s name. Give it one of its own.</p>
      )}
      <Setting draft={draft} path={["description"]} />
      {isVersion && (
        <label class="setting">
          <span class="setting-label">What changed</span>
          <input value={note} onInput={(event) => setNote(event.currentTarget.value)} />
        </label>
      )}
      {twin && <p class="status-notice">It has the same rules as {twin.name} in the library.</p>}
      <Trouble>{refusal}</Trouble>
      <button type="submit" class="button primary" aria-disabled={busy}>
        Publish
      </button>
      <p class="hint">A published version never changes. You can add another, or withdraw it.</p>
    </DialogForm>
  );
}

function Published({ name, version, address }: Publication) {
  return (
    <DialogForm>
      <p role="status">
        {version > 1 && `Version ${version} of `}
        <b>{name}</b> is on the shelf, where anyone can play it.
      </p>
      <LinkField label="Its address" address={location.origin + address} />
      <div class="actions">
        <a class="button primary" href={address}>
          Open its page
        </a>
        <a class="button" href="/shelf">
          See the shelf
        </a>
      </div>
    </DialogForm>
  );
}
