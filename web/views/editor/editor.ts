// The code. CodeMirror is large, so it is plain text until the first result has come, or the user
// reaches for it.
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { SessionState } from "../../session/session.js";
import { View } from "../view.js";
import { remarksOf } from "./annotations.js";
import type { CodeEditor } from "./code-editor.js";

@customElement("tracelab-editor")
export class Editor extends View {
  static override styles = [
    View.styles,
    css`
      :host { --code-size: 13px; }
      @media (max-width: 799px) { :host { --code-size: var(--small); } }
      pre, .mount { flex: 1; min-height: 0; }
      pre { padding: 8px 12px 8px 68px; overflow: hidden; font-size: var(--code-size); }
      pre + .mount { display: none; }
    `,
  ];

  /** On another's page it is highlighted from the start, and leaves Tab to that page. */
  @property({ type: Boolean }) guest = false;
  @property({ type: Boolean }) readOnly = false;

  @state() private editor?: CodeEditor;
  /** What the editor was last brought in line with. */
  #shown?: SessionState;
  #typed?: string;
  #isLoading = false;

  override render(): TemplateResult {
    const plain = this.editor
      ? nothing
      : html`<pre tabindex="0" @focus=${this.#load} @pointerenter=${this.#load}>${this.session.state.setup.code}</pre>`;
    return html`${plain}<div class="mount"></div>`;
  }

  async #load(): Promise<void> {
    if (this.#isLoading) return;
    this.#isLoading = true;
    const { CodeEditor } = await import("./code-editor.js");
    const hadFocus = this.renderRoot.querySelector("pre:focus") !== null;
    const mount = this.renderRoot.querySelector<HTMLElement>(".mount");
    if (!mount) return;
    this.editor = new CodeEditor(mount, this, {
      edited: (code) => {
        this.#typed = code;
        this.session.configure({ code });
      },
      movedTo: (line) => this.session.selectLine(line),
      run: () => void this.session.run(),
    });
    await this.updateComplete;
    if (hadFocus) this.editor.focus();
  }

  protected override updated(): void {
    const { editor } = this;
    const now = this.session.state;
    if (this.guest || now.result || now.breakdown) void this.#load();
    if (!editor) return;
    const { setup, result, selection } = now;
    const isOther = now.opened !== this.#shown?.opened || setup.code !== this.#typed;
    const before = isOther ? undefined : this.#shown;
    this.#shown = now;
    if (isOther) editor.open(setup.code);
    this.#typed = setup.code;
    if (now.running && !before?.running) editor.noteRunStart();
    const isNewResult = result !== before?.result;
    if (result && isNewResult) {
      editor.rebase(result.code);
      editor.showRemarks(remarksOf(result));
    }
    if (isNewResult || selection.trace !== before?.selection.trace) {
      editor.showTracedLines(this.session.trace?.lines.filter(({ source }) => source === 0) ?? []);
    }
    if (isNewResult || selection.line !== before?.selection.line) editor.light(selection.line);
  }
}
