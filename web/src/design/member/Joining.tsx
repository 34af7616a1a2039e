import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { Button } from "../../panel/Button";
import { LinkField } from "../../panel/LinkField";
import { Options } from "../../play/Options";
import { useTask } from "../answer";
import { DialogForm } from "../DialogForm";
import type { Draft } from "../draft";
import { Trouble } from "../Trouble";
import { members } from "./api";
import { save } from "./saving";

interface Props {
  draft: Draft;
  /** Why an account is needed. */
  children: ComponentChildren;
  onJoined: () => void;
}

/** Signs up or in without leaving the draft. A new member's first saved draft is this one. */
export function Joining({ draft, children, onJoined }: Props) {
  const [isNew, setNew] = useState(true);
  const [code, setCode] = useState<string>();
  const { busy, refusal, run } = useTask();
  const id = useId();

  const submit = (form: FormData) => {
    const credentials = { handle: `${form.get("handle")}`, password: `${form.get("password")}` };
    run(async () => {
      if (!isNew) return members.signIn(credentials).then(onJoined);
      setCode((await members.signUp(credentials)).recovery_code);
      await save(draft, true);
    });
  };

  if (code !== undefined) {
    return (
      <DialogForm key="code">
        <p role="status">
          Your account is ready. Keep this code somewhere safe: it is the only way back in if you
          forget your password, and it is not shown again.
        </p>
        <LinkField label="Recovery code" address={code} />
        <Trouble>{refusal && `The draft is not saved yet. ${refusal}`}</Trouble>
        <Button primary disabled={busy} onClick={onJoined}>
          I have kept the code
        </Button>
      </DialogForm>
    );
  }
  return (
    <DialogForm onSubmit={submit}>
      <p>{children}</p>
      <Options
        legend="Account"
        options={[
          [true, "I am new here"],
          [false, "I have an account"],
        ]}
        value={isNew}
        onChange={setNew}
      />
      <div class="setting">
        <label class="setting-label" for={`${id}-handle`}>
          Handle
        </label>
        {isNew && <p class="hint">It is shown with your games. No email address is needed.</p>}
        <input
          id={`${id}-handle`}
          name="handle"
          required
          autocomplete="username"
          autocapitalize="off"
          spellcheck={false}
        />
      </div>
      <div class="setting">
        <label class="setting-label" for={`${id}-password`}>
          Password
        </label>
        {!isNew && (
          <a class="hint" href="/recover" target="_blank" rel="noopener">
            Use a recovery code
          </a>
        )}
        <input
          id={`${id}-password`}
          name="password"
          type="password"
          required
          autocomplete={isNew ? "new-password" : "current-password"}
        />
      </div>
      <Trouble>{refusal}</Trouble>
      <button type="submit" class="button primary" aria-disabled={busy}>
        {isNew ? "Sign up" : "Sign in"}
      </button>
    </DialogForm>
  );
}
