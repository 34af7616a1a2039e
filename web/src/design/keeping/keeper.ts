import { randomName } from "../../game/storage";
import { Store } from "../../game/store";
import { address } from "../address";
import type { Draft, Ties } from "../draft";
import { isStored, keep, keepTrail, keptDraft } from "./kept";

interface Contents {
  text: string;
  ties: Ties;
}

interface KeeperState {
  /** Null until the draft differs from what its address opens. */
  id: string | null;
  isStored: boolean;
  /** Another tab changed the draft too, so this one goes on as a copy. */
  hasParted: boolean;
}

const differ = (a: Contents, b: Contents) =>
  a.text !== b.text || JSON.stringify(a.ties) !== JSON.stringify(b.ties);

/** Keeps a draft in the browser, and in step with any other tab that has it open. */
export class Keeper extends Store<KeeperState> {
  /** What this tab last read or wrote. */
  private base: Contents;
  /** Only the tab that wrote the text adds the name, which the server finds a moment later. */
  private isWriter = false;
  private isShown = true;

  constructor(
    private draft: Draft,
    id: string | null,
  ) {
    super({ id, isStored: id === null || isStored(id), hasParted: false });
    this.base = draft.state;
  }

  /** Returns the way to stop. */
  start(): () => void {
    const reconcile = () => this.reconcile();
    const unsubscribe = this.draft.subscribe(reconcile);
    const listening = new AbortController();
    // A page that was put away hears nothing, and catches up when it is shown again.
    for (const name of ["storage", "pageshow"]) addEventListener(name, reconcile, listening);
    return () => {
      listening.abort();
      this.isShown = false;
      // An edit may still be on its way.
      this.draft.finalText().then(unsubscribe);
    };
  }

  dismiss(): void {
    this.update({ hasParted: false });
  }

  private reconcile(): void {
    const { id } = this.state;
    const ours = this.draft.state;
    const theirs = id === null ? undefined : keptDraft(id);
    const isChangedHere = differ(ours, this.base);
    if (theirs && differ(theirs, this.base)) {
      if (isChangedHere && theirs.text !== ours.text) {
        this.update({ hasParted: true });
        this.write(randomName());
      } else {
        this.base = theirs;
        this.isWriter = false;
        this.draft.adopt(theirs.text, theirs.ties);
      }
      return;
    }
    const isRenamed = this.isWriter && theirs && theirs.name !== this.draft.name;
    if (isChangedHere || isRenamed) this.write(id ?? randomName());
  }

  private write(id: string): void {
    const { text, ties, history, lastPlayable } = this.draft.state;
    this.base = { text, ties };
    this.isWriter = true;
    keep({ id, name: this.draft.name, text, ties });
    if (this.isShown) {
      keepTrail({ id, history, lastPlayable });
      if (id !== this.state.id) address.amend({ local: id, step: address.parameters.step });
    }
    this.update({ id, isStored: isStored(id) });
  }
}
