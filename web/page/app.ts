// The playground: one slim bar, the lesson, and the workspace.
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import type { ModelError } from "tracelab";
import type { ModelSession } from "../model/session.js";
import { toFragment } from "../session/link.js";
import { fieldValue, iconButton } from "../ui/controls.js";
import { download } from "../ui/download.js";
import { icon } from "../ui/icons.js";
import { count, messageOf } from "../ui/text.js";
import { View } from "../views/view.js";
import { Documents } from "./documents.js";
import { draftTitle } from "./drafts.js";
import { isModel, readProgram } from "./files.js";
import "./lesson-band.js";
import { LESSONS } from "./lessons.js";
import { restoreTheme, switchTheme } from "./theme.js";
import "./workspace.js";

const NEW_PROGRAM = `import tensorflow as tf

@tf.function
def f(x):
    return x + 1

print(f(tf.constant([1.0, 2.0])))
`;

type ModelOpener = typeof import("../model/open.js");

const RUN_KEYS = /Mac|iP/.test(navigator.platform) ? "⌘ Enter" : "Ctrl+Enter";
const CONFIRMATION_MS = 2500;

@customElement("tracelab-app")
export class App extends View {
  static override styles = [
    View.styles,
    css`
      :host { height: 100dvh; min-height: 560px; }
      header { display: flex; flex: none; gap: 8px; align-items: center; padding: 8px 12px; border-bottom: 1px solid var(--hairline); }
      h1 { display: flex; gap: 8px; align-items: center; margin-right: 8px; font-size: var(--large); }
      nav { display: flex; gap: 2px; min-width: 0; }
      nav select { width: 280px; }
      main { display: flex; flex: 1; flex-direction: column; min-height: 0; }
      .run { width: 80px; }
      .run .icon { fill: currentColor; }
      .notice { display: flex; flex: none; gap: 8px; align-items: center; padding: 4px 12px; background: var(--tint); }
      [popover] {
        inset: calc(var(--control) + 12px) 8px auto auto; min-width: 200px; padding: 4px;
        border: 1px solid var(--outline); border-radius: var(--radius); background: var(--raised);
        color: inherit; box-shadow: 0 4px 16px #0002;
      }
      [popover] button { display: flex; justify-content: start; width: 100%; border: 0; }
      @media (max-width: 799px) {
        /* The lesson scrolls away, and leaves the whole screen to the views. */
        main { overflow: auto; }
        tracelab-workspace { flex: none; height: 100%; }
        header { gap: 4px; padding: 4px 8px; }
        h1 { margin-right: 4px; }
        nav { flex: 1; }
        nav select { width: 100%; }
        nav button, .roomy { display: none; }
        .word { position: absolute; clip-path: inset(50%); }
        .share { padding: 0; }
      }
    `,
  ];

  @state() private notice?: string;
  @state() private copied = false;
  @query("[popover]") private menu!: HTMLElement;
  @query("input[type=file]") private chooser!: HTMLInputElement;
  /** While a model is open it is `session`, and the program waits out of sight. */
  @state() private model?: ModelSession;
  @state() private isOpeningModel = false;

  readonly #program = this.session;
  #opened = 0;
  readonly #documents = new Documents(this, this.#program, (message) => {
    this.notice = message;
  });

  constructor() {
    super();
    restoreTheme();
    this.#program.showModel = (name, source) =>
      this.#openModel((opener) => opener.openModel(name, source));
    this.addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    this.addEventListener("drop", this.#onDrop, { capture: true });
    addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      if (!event.defaultPrevented) void this.session.run();
      event.preventDefault();
    });
  }

  /** Opening a program closes the model, and must do so before `View` picks whom to listen to. */
  protected override shouldUpdate(): boolean {
    const { opened } = this.#program.state;
    if (opened !== this.#opened) this.#show(undefined);
    this.#opened = opened;
    return super.shouldUpdate();
  }

  override render(): TemplateResult {
    const { lesson } = this.#documents;
    const { model } = this;
    return html`
      <header>
        <h1><img src="icon.svg" alt="" width="24" height="24" /><span class="word">Tracelab</span></h1>
        ${this.#navigation()} ${this.#runButton()}
        <span class="roomy grow small muted">${RUN_KEYS}</span>
        ${this.#build()}
        <button class="share" ?hidden=${model} @click=${this.#share}>
          ${icon("link")}<span class="word">${this.copied ? "Link copied" : "Share"}</span>
        </button>
        ${this.#menu()}
      </header>
      <main aria-busy=${this.session.state.running || this.isOpeningModel}>
        ${this.#notice()}
        <p class="notice neutral" role="status" ?hidden=${!this.isOpeningModel}>Opening the model…</p>
        <tracelab-lesson ?hidden=${!lesson || model} .lesson=${lesson}></tracelab-lesson>
        <tracelab-workspace ?hidden=${model} .session=${this.#program}></tracelab-workspace>
        ${model && keyed(model, html`<tracelab-model .session=${model} @close=${() => this.#show(undefined)}></tracelab-model>`)}
      </main>
    `;
  }

  #navigation(): TemplateResult {
    const { lesson, draftId, drafts } = this.#documents;
    const program = draftId ? `draft=${draftId}` : lesson ? `lesson=${lesson.id}` : "";
    const open = this.model ? "" : program;
    const go = (fragment: string) => {
      this.notice = undefined;
      this.#documents.go(fragment);
    };
    const option = (value: string, text: string) =>
      html`<option value=${value} .selected=${live(value === open)}>${text}</option>`;
    const at = lesson ? LESSONS.indexOf(lesson) : Number.NaN;
    const step = (name: "previous" | "next", label: string, to = LESSONS[-1]) =>
      iconButton(name, label, () => go(`lesson=${to?.id}`), !to);
    return html`<nav aria-label="Lessons and drafts">
      <select aria-label="Open a lesson or a draft" @change=${(event: Event) => go(fieldValue(event))}>
        ${open ? nothing : option("", this.model ? `Model: ${this.model.name}` : "Shared program")}
        <optgroup label="Lessons">
          ${LESSONS.map(({ id, title }, index) => option(`lesson=${id}`, `${index + 1}. ${title}`))}
        </optgroup>
        <optgroup label="Your drafts" ?hidden=${drafts.length === 0}>
          ${drafts.map((draft) => option(`draft=${draft.id}`, `Draft: ${draftTitle(draft)}`))}
        </optgroup>
      </select>
      ${step("previous", "Previous lesson", LESSONS[at - 1])}
      ${step("next", "Next lesson", LESSONS[at + 1])}
    </nav>`;
  }

  #runButton(): TemplateResult {
    const { session } = this;
    const { slow } = session.state;
    return html`<button class="run primary" @click=${() => (slow ? session.stop() : session.run())}>
      ${icon(slow ? "stop" : "run")}${slow ? "Stop" : "Run"}
    </button>`;
  }

  #build() {
    const { engine } = this.session.state;
    if (!engine) return nothing;
    const threads = engine.build === "single" ? "single-threaded" : count(engine.threads, "thread");
    return html`<span class="roomy small muted" title="Programs run in this browser, and go nowhere else">
      Wasm SIMD, ${threads}
    </span>`;
  }

  #menu(): TemplateResult {
    const item = (text: string, act: () => void) =>
      html`<button @click=${() => {
        this.menu.hidePopover();
        act();
      }}>${text}</button>`;
    const deleteDraft = () => {
      if (confirm("Delete this draft?")) this.#documents.deleteOpenDraft();
    };
    const choose =
      (accept: string, webkitdirectory = false) =>
      () =>
        Object.assign(this.chooser, { accept, webkitdirectory }).click();
    const chosen = () => {
      void this.#openFiles([...(this.chooser.files ?? [])]);
      this.chooser.value = "";
    };
    return html`<button class="quiet" popovertarget="menu" aria-label="More">${icon("more")}</button>
      <div id="menu" popover>
        ${item("New program", () => this.#documents.create(NEW_PROGRAM))}
        ${item("Open a .py file…", choose(".py,text/x-python,text/plain"))}
        ${item("Open a model (.pb, .pbtxt, .zip)…", choose(".pb,.pbtxt,.zip"))}
        ${item("Open a model's folder…", choose("", true))}
        ${item("Save as .py", () => download("program.py", this.#program.state.setup.code))}
        ${this.#documents.draftId ? item("Delete this draft…", deleteDraft) : nothing}
        ${item("Switch light and dark", switchTheme)}
      </div>
      <input type="file" hidden @change=${chosen} />`;
  }

  #notice() {
    if (!this.notice) return nothing;
    const dismiss = () => {
      this.notice = undefined;
    };
    return html`<div class="notice retrace" role="alert">
      <span class="grow">${this.notice}</span>${iconButton("close", "Dismiss", dismiss)}
    </div>`;
  }

  readonly #share = async (): Promise<void> => {
    history.replaceState(null, "", `#${await toFragment(this.#program.state.setup)}`);
    try {
      await navigator.clipboard.writeText(location.href);
      this.copied = true;
      setTimeout(() => {
        this.copied = false;
      }, CONFIRMATION_MS);
    } catch {
      this.notice = "The link is in the address bar, ready to copy.";
    }
  };

  readonly #onDrop = (event: DragEvent): void => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    // They can be had only during the event.
    const entries = [...(event.dataTransfer?.items ?? [])].flatMap(
      (item) => item.webkitGetAsEntry() ?? [],
    );
    void this.#openFiles(files, entries);
  };

  async #openModel(open: (opener: ModelOpener) => Promise<ModelSession>): Promise<void> {
    this.notice = undefined;
    this.isOpeningModel = true;
    try {
      this.#show(await open(await import("../model/open.js")));
    } catch (error) {
      const { fix = "" } = error as Partial<ModelError>;
      this.notice = `The model could not be opened. ${messageOf(error)} ${fix}`;
    }
    this.isOpeningModel = false;
  }

  #show(model: ModelSession | undefined): void {
    void this.model?.dispose();
    this.model = model;
    this.session = model ?? this.#program;
  }

  async #openFiles(files: File[], entries: FileSystemEntry[] = []): Promise<void> {
    if (isModel(files, entries))
      return this.#openModel((opener) => opener.openFiles(files, entries));
    const [file] = files;
    try {
      if (file) this.#documents.create(await readProgram(file));
    } catch (error) {
      this.notice = messageOf(error);
    }
  }
}
