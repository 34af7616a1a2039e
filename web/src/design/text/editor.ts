import { defaultKeymap } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: tags.string, color: "var(--accent)" },
  { tag: tags.number, color: "var(--warn)" },
  { tag: tags.atom, fontWeight: "700" },
]);

const theme = EditorView.theme({
  "&": { height: "100%", fontSize: "0.9rem" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--font-code)", lineHeight: "1.55" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { border: "none", background: "var(--paper)", color: "var(--muted)" },
  ".cm-tooltip": { maxWidth: "22rem", background: "var(--surface)", color: "var(--ink)" },
  ".cm-lintRange-error": { backgroundColor: "var(--bad-soft)" },
});

export interface Mark {
  from: number;
  to: number;
  message: string;
}

/** The one stretch that differs between two texts. */
function difference(old: string, text: string) {
  const shorter = Math.min(old.length, text.length);
  let from = 0;
  while (from < shorter && old[from] === text[from]) from++;
  let kept = 0;
  while (kept < shorter - from && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
}

/** A rule file's text. It keeps no history, because undoing belongs to the draft. */
export class Editor {
  private view: EditorView;

  constructor(host: HTMLElement, text: string, onEdit: (text: string, typed: boolean) => void) {
    const report = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (!docChanged || transactions.some((it) => it.annotation(Transaction.remote))) return;
      const typed = !transactions.some((it) => /paste|drop|cut/.test(eventOf(it)));
      onEdit(state.doc.toString(), typed);
    });
    this.view = new EditorView({
      doc: text,
      // Only in a shadow root does CodeMirror do without the inline styles that the site forbids.
      parent: host.attachShadow({ mode: "open" }),
      extensions: [
        lineNumbers(),
        lintGutter(),
        keymap.of(defaultKeymap),
        StreamLanguage.define(toml),
        syntaxHighlighting(colours),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "Rule file", tabindex: "0" }),
        // A dropped file is the page's to open, as a draft of its own.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        theme,
        report,
      ],
    });
  }

  show(text: string): void {
    const old = this.view.state.doc.toString();
    if (old === text) return;
    const changes = this.view.state.changes(difference(old, text));
    let anchor = 0;
    changes.iterChangedRanges((_from, _to, _start, end) => (anchor = end));
    const annotations = Transaction.remote.of(true);
    this.view.dispatch({ changes, selection: { anchor }, annotations, scrollIntoView: true });
  }

  mark(marks: Mark[]): void {
    const diagnostics = marks.map(
      (mark): Diagnostic => ({ ...this.within(mark), message: mark.message, severity: "error" }),
    );
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  select(mark: Mark): void {
    const { from, to } = this.within(mark);
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }

  private within({ from, to }: Mark) {
    const { length } = this.view.state.doc;
    return { from: Math.min(from, length), to: Math.min(to, length) };
  }
}

const eventOf = (transaction: Transaction) => transaction.annotation(Transaction.userEvent) ?? "";
