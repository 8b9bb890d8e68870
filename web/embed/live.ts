// The live embed: the code, one slim bar, and the views that the author chose.
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { toFragment } from "../session/link.js";
import { wasInterrupted } from "../session/result.js";
import type { Setup } from "../session/setup.js";
import { emptyState, iconButton, prose } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { styleMap } from "../ui/style-map.js";
import "../views/editor/editor.js";
import { failureCard } from "../views/failure.js";
import type { Panel } from "../views/panels.js";
import { View } from "../views/view.js";
import { announceRuns } from "./announce.js";
import { CellSession } from "./cells.js";
import { codeHeight, frameStyles, lineCount, viewHeight } from "./geometry.js";
import { budgetsOf, missingFunction, panelsOf, setupOf } from "./preset.js";
import type { Settings } from "./settings.js";

/** This module is shipped in a folder beside the playground's page. */
const PLAYGROUND = import.meta.url.replace(/[^/]+\/[^/]+$/, "index.html");

export interface Example {
  readonly settings: Settings;
  readonly code: string;
  /** How many lines the page has kept room for. */
  readonly lines: number;
  readonly earlierCells: () => Promise<readonly string[]>;
}

@customElement("tracelab-embed")
export class Embed extends View {
  static override styles = [
    View.styles,
    frameStyles,
    css`
      .code, .view > div { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); }
      .view { display: flex; flex-direction: column; }
      .view > div { flex: 1; min-height: 0; }
      .run { width: 76px; padding: 0; margin-right: 4px; }
      .run .icon { fill: currentColor; }
      [role="tablist"] { display: flex; flex: 1; align-self: stretch; overflow-x: auto; scrollbar-width: none; }
      [role="tab"] {
        height: 100%; padding: 0 8px; border: 0; border-radius: 0; background: none;
        color: var(--muted); font-size: var(--small); font-weight: 600;
      }
      [role="tab"]:hover { background: none; color: var(--text); }
      [role="tab"][aria-selected="true"] { box-shadow: inset 0 -2px var(--accent); color: var(--text); }
      .title { padding: 0 6px; }
      .failure { flex: none; max-height: 50%; padding: 8px 12px; overflow: auto; }
      .notice { padding: 4px 12px; background: var(--tint); }
      a {
        display: flex; flex: none; gap: 6px; align-items: center; justify-content: center;
        min-width: var(--control); height: var(--control); padding: 0 6px; border-radius: var(--radius);
        color: var(--muted); font-size: var(--small); text-decoration: none; white-space: nowrap;
      }
      a:hover { background: var(--hover); color: var(--text); }
      .bar { container-type: inline-size; }
      @container (max-width: 560px) { a span { display: none; } }

      /* An iframe has the height that its page gave it. */
      :host(.filling) { height: 100dvh; border-radius: 0; }
      :host(.filling) .code { flex: 0 1 auto; min-height: 68px; }
      :host(.filling) .code:has(~ .view[hidden]) { flex-grow: 1; }
      :host(.filling) .view { flex: 1 1 0; min-height: 40%; }
    `,
  ];

  /** Undefined until the reader asks, so that an example at rest is no taller than its code. */
  @state() private front?: Panel;
  @state() private link = PLAYGROUND;
  @state() private unavailable: readonly Panel[] = [];

  override session: CellSession;
  readonly #example: Example;
  readonly #preset: Setup;
  readonly #panels: readonly Panel[];
  readonly #views = new Map<Panel, View>();
  #linked?: Setup;
  #runsWhenConnected: boolean;

  /** Throws an error whose message is for the author. */
  constructor(example: Example, preset = setupOf(example.settings, example.code)) {
    super();
    this.#example = example;
    this.#preset = preset;
    this.#panels = panelsOf(example.settings);
    this.#runsWhenConnected = example.settings.autorun;
    this.session = new CellSession(preset, example.earlierCells);
    this.session.budgets = budgetsOf(example.settings);
    announceRuns(this.session, this);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.#runsWhenConnected) void this.session.run();
    this.#runsWhenConnected = false;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#runsWhenConnected = this.front !== undefined;
      void this.session.dispose();
    });
  }

  protected override willUpdate(): void {
    const { running, setup } = this.session.state;
    if (running) this.front ??= this.#panels[0];
    if (setup !== this.#linked) void this.#updateLink();
  }

  override render(): TemplateResult {
    const { front } = this;
    const missing = missingFunction(this.#preset, this.session.state);
    const notice = `This example names \`${missing}\`, which is no \`tf.function\` of its code.`;
    return html`
      ${this.#example.settings.showsCode ? this.#code() : nothing}
      <div class="bar">${this.#bar()}</div>
      <div class="view" ?hidden=${!front} style=${styleMap({ height: viewHeight(front?.id) })}>
        ${missing ? html`<p class="notice retrace small" role="alert">${prose(notice)}</p>` : nothing}
        ${this.#trouble()}
        ${this.#panels.map(
          (panel) => html`<div role=${this.#panels.length > 1 ? "tabpanel" : "group"} id=${panel.id}
            aria-label=${panel.title} ?hidden=${panel !== front}>${this.#view(panel)}</div>`,
        )}
      </div>
    `;
  }

  #code(): TemplateResult {
    const { code } = this.session.state.setup;
    const { lines, settings } = this.#example;
    const height = codeHeight(
      code === this.#preset.code ? lines : Math.max(lines, lineCount(code)),
    );
    return html`<div class="code" style=${styleMap({ height })}>
      <tracelab-editor guest .readOnly=${settings.readOnly} .session=${this.session}></tracelab-editor>
    </div>`;
  }

  #bar(): TemplateResult {
    const { session } = this;
    const { running, setup, breakdown, result } = session.state;
    const isChanged = (["code", "calls", "overrides"] as const).some(
      (part) => JSON.stringify(setup[part]) !== JSON.stringify(this.#preset[part]),
    );
    const restore = () => {
      this.renderRoot.querySelector<HTMLElement>(".run")?.focus();
      void session.open(this.#preset);
    };
    const { showsCode } = this.#example.settings;
    // A view that stands alone runs by itself, and needs the button only to stop or to try again.
    const needsRun = running || breakdown !== undefined || (result && wasInterrupted(result));
    const run = html`<button class="run primary" @click=${() => (running ? session.stop() : session.run())}>
      ${icon(running ? "stop" : "run")}${running ? "Stop" : "Run"}
    </button>`;
    return html`
      ${showsCode ? run : nothing}
      ${this.#panels.length > 1 ? this.#tabs() : this.#title()}
      ${!showsCode && needsRun ? run : nothing}
      ${isChanged ? iconButton("restore", "Restore the example", restore) : nothing}
      <a href=${this.link} target="_blank" rel="noopener" aria-label="Open in playground"
        title="Open in playground" @pointerenter=${this.#updateLink} @focus=${this.#updateLink}>
        <span>Open in playground</span>${icon("outside")}
      </a>
    `;
  }

  #title(): TemplateResult {
    return html`<span class="title grow label clip">${this.front?.title}</span>`;
  }

  #tabs(): TemplateResult {
    const panels = this.#panels;
    const current = this.front ?? panels[0];
    const show = (panel: Panel | undefined) => {
      if (!this.front) void this.session.run();
      this.front = panel;
    };
    const onKey = (event: KeyboardEvent) => {
      const at = current ? panels.indexOf(current) : 0;
      const to = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      const panel = panels.at(to % panels.length);
      show(panel);
      this.renderRoot.querySelector<HTMLElement>(`[aria-controls="${panel?.id}"]`)?.focus();
    };
    return html`<div role="tablist" @keydown=${onKey}>
      ${panels.map(
        (
          panel,
        ) => html`<button role="tab" aria-controls=${panel.id} aria-selected=${panel === this.front}
          tabindex=${panel === current ? 0 : -1} @click=${() => show(panel)}>${panel.title}</button>`,
      )}
    </div>`;
  }

  /** The output says these things itself. Without it in sight, they must not go unsaid. */
  #trouble() {
    const { breakdown, result } = this.session.state;
    if (this.front?.id === "output") return nothing;
    if (breakdown) return html`<p class="notice neutral small" role="alert">${breakdown}</p>`;
    const failure = result?.cells[0]?.failure;
    return failure
      ? html`<section class="failure" role="alert">${failureCard(this.session, failure)}</section>`
      : nothing;
  }

  /** Made when first shown, and then kept, so that it remembers what the reader did in it. */
  #view(panel: Panel) {
    if (this.unavailable.includes(panel)) {
      return emptyState("This view could not be downloaded. Reload the page to try again.");
    }
    if (panel === this.front && !this.#views.has(panel)) {
      this.#views.set(panel, document.createElement(`tracelab-${panel.id}`) as View);
      panel.load().catch(() => {
        this.unavailable = [...this.unavailable, panel];
      });
    }
    const view = this.#views.get(panel);
    if (!view) return nothing;
    return Object.assign(view, { session: this.session, paused: panel !== this.front });
  }

  /** The playground has no cells, so it gets the earlier ones as the start of its code. */
  readonly #updateLink = async (): Promise<void> => {
    const { setup } = this.session.state;
    this.#linked = setup;
    const earlier = await this.session.earlierCells().catch(() => []);
    const code = [...earlier, setup.code].join("\n\n");
    const view = (this.front ?? this.#panels[0])?.id ?? "";
    const fragment = await toFragment({ ...setup, code, view });
    if (this.#linked === setup) this.link = `${PLAYGROUND}#${fragment}`;
  };
}
