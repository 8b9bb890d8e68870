// CodeMirror, behind the few things that the editor view needs. Lines are those of the code that
// last ran, wherever edits have moved them since.
import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python, pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { type ChangeDesc, EditorState, type Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import type { TracedLine } from "tracelab";
import type { Remark } from "./annotations.js";
import { completeNames } from "./completion.js";
import { chosenLine, chosenLines, marks, TracedMarker, tracedLines } from "./marks.js";
import { theme } from "./theme.js";

export interface Listeners {
  edited(code: string): void;
  movedTo(line: number): void;
  run(): void;
}

export interface Manner {
  readonly guest: boolean;
  readonly readOnly: boolean;
}

export class CodeEditor {
  readonly #manner: Manner;
  readonly #view: EditorView;
  readonly #listeners: Listeners;
  /** The text that last ran, and the edits since. */
  #base?: { text: Text; edits?: ChangeDesc };
  /** The text when a run began, until its result comes. */
  #running?: { text: Text; edits?: ChangeDesc };

  constructor(parent: HTMLElement, manner: Manner, listeners: Listeners) {
    this.#manner = manner;
    this.#listeners = listeners;
    const root = parent.getRootNode() as ShadowRoot;
    this.#view = new EditorView({ parent, root, state: this.#stateFor("") });
  }

  /** Starts afresh, with no history: undo must not bring another program back. */
  open(code: string): void {
    this.#base = this.#running = undefined;
    this.#view.setState(this.#stateFor(code));
  }

  focus(): void {
    this.#view.focus();
  }

  noteRunStart(): void {
    this.#running = { text: this.#view.state.doc };
  }

  /** Takes `code`, which has run, as what lines refer to. */
  rebase(code: string): void {
    const text = this.#view.state.toText(code);
    const candidates = [{ text: this.#view.state.doc }, this.#running, this.#base];
    this.#base = candidates.find((candidate) => candidate?.text.eq(text));
    this.#running = undefined;
  }

  showRemarks(remarks: readonly Remark[]): void {
    const diagnostics = remarks.flatMap(({ span, severity, message }) => {
      const from = this.#position(span.line, span.column);
      // Only the first line of a long statement is underlined.
      const to = this.#position(span.line, span.endLine > span.line ? Infinity : span.endColumn);
      if (from === undefined || to === undefined) return [];
      return { from, to: Math.max(from, to), severity, message };
    });
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  showTracedLines(lines: readonly TracedLine[]): void {
    const markers = lines.flatMap(({ line, opCount }) => {
      const start = this.#lineStart(line);
      return start === undefined ? [] : new TracedMarker(opCount).range(start);
    });
    this.#view.dispatch({ effects: tracedLines.replace.of(markers) });
  }

  light(line: number | undefined): void {
    const start = line === undefined ? undefined : this.#lineStart(line);
    const lit = start === undefined ? [] : [chosenLine.range(start)];
    this.#view.dispatch({ effects: chosenLines.replace.of(lit) });
    if (start === undefined || this.#view.hasFocus) return;
    // Scrolls the editor alone, never the page around it.
    const { top, bottom } = this.#view.lineBlockAt(start);
    const scroller = this.#view.scrollDOM;
    if (top < scroller.scrollTop || bottom + 8 > scroller.scrollTop + scroller.clientHeight) {
      scroller.scrollTop = top - scroller.clientHeight / 3;
    }
  }

  /** Columns count code points. */
  #position(line: number, column: number): number | undefined {
    if (!this.#base || line > this.#base.text.lines) return undefined;
    const { from, text } = this.#base.text.line(line);
    const position = from + [...text].slice(0, column).join("").length;
    return this.#base.edits?.mapPos(position, 1) ?? position;
  }

  #lineStart(line: number): number | undefined {
    const position = this.#position(line, 0);
    return position === undefined ? undefined : this.#view.state.doc.lineAt(position).from;
  }

  #onUpdate({ docChanged, selectionSet, changes, state }: ViewUpdate): void {
    if (docChanged) {
      for (const known of [this.#base, this.#running]) {
        if (known) known.edits = known.edits?.composeDesc(changes.desc) ?? changes.desc;
      }
      this.#listeners.edited(state.doc.toString());
    } else if (selectionSet && this.#base) {
      const { head } = state.selection.main;
      const before = this.#base.edits?.invertedDesc.mapPos(head) ?? head;
      this.#listeners.movedTo(this.#base.text.lineAt(before).number);
    }
  }

  #stateFor(code: string): EditorState {
    const run = () => {
      this.#listeners.run();
      return true;
    };
    const { guest, readOnly } = this.#manner;
    return EditorState.create({
      doc: code,
      extensions: [
        lineNumbers(),
        marks,
        history(),
        python(),
        pythonLanguage.data.of({ autocomplete: completeNames }),
        indentUnit.of("    "),
        indentOnInput(),
        bracketMatching(),
        closeBrackets(),
        autocompletion({ icons: false }),
        keymap.of([
          { key: "Mod-Enter", run },
          { key: "Ctrl-Enter", run },
          ...closeBracketsKeymap,
          ...defaultKeymap,
          ...historyKeymap,
          ...(guest ? [] : [indentWithTab]),
        ]),
        theme,
        EditorState.readOnly.of(readOnly),
        guest ? [] : EditorView.lineWrapping,
        EditorView.contentAttributes.of({
          "aria-label": guest
            ? "Python code"
            : "Python code. To leave it by keyboard, press Escape and then Tab.",
          tabindex: "0",
        }),
        EditorView.updateListener.of((update) => this.#onUpdate(update)),
      ],
    });
  }
}
