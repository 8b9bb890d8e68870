// The panels of one session, in panes that suit the width.
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { iconButton } from "../ui/controls.js";
import { styleMap } from "../ui/style-map.js";
import { PANELS, type Panel, type Place } from "../views/panels.js";
import { View } from "../views/view.js";
import { arrange, type Pane, type Width, widthOf } from "./arrangement.js";

/** The share of the width or height, in percent, that a pane starts with. */
const FIRST_SHARES = { code: 34, cache: 30, output: 38 };
const SHARE_LIMITS = { min: 15, max: 70 };

type Divider = keyof typeof FIRST_SHARES;

@customElement("tracelab-workspace")
export class Workspace extends View {
  static override styles = [
    View.styles,
    css`
      :host { flex: 1; }
      .grid { display: grid; flex: 1; min-height: 0; }
      .grid.wide {
        grid-template:
          "code-tabs code-divider cache-tabs cache-divider detail-tabs" auto
          "code code-divider cache cache-divider detail" minmax(0, 1fr)
          "output-divider code-divider cache cache-divider detail" 1px
          "output-tabs code-divider cache cache-divider detail" auto
          "output code-divider cache cache-divider detail" var(--output)
          / var(--code) 1px var(--cache) 1px minmax(0, 1fr);
      }
      .grid.medium {
        grid-template:
          "code-tabs code-divider detail-tabs" auto
          "code code-divider detail" minmax(0, 1fr)
          "output-divider code-divider detail" 1px
          "output-tabs code-divider detail" auto
          "output code-divider detail" var(--output)
          / calc(var(--code) + 10%) 1px minmax(0, 1fr);
      }
      .grid.narrow { grid-template: "code-tabs" auto "code" minmax(0, 1fr) / minmax(0, 1fr); }
      .grid.narrow:has(.output:not([hidden])) {
        grid-template: "code-tabs" auto "code" minmax(0, 4fr) "output" minmax(0, 5fr) / minmax(0, 1fr);
      }
      .grid.alone { grid-template: "tabs" auto "panel" minmax(0, 1fr) / minmax(0, 1fr); }
      .narrow .output { border-top: 1px solid var(--outline); }
      .narrow [role="tablist"] { padding-right: 32px; mask: linear-gradient(to left, transparent, #000 48px); }

      .head { display: flex; align-items: center; min-width: 0; padding: 0 4px; box-shadow: inset 0 -1px var(--hairline); }
      [role="tablist"] { display: flex; flex: 1; overflow-x: auto; scrollbar-width: none; }
      [role="tab"] {
        height: max(36px, var(--control)); padding: 0 8px; border: 0; border-radius: 0;
        background: none; color: var(--muted); font-size: var(--small); font-weight: 600;
      }
      [role="tab"]:hover { background: none; color: var(--text); }
      [role="tab"][aria-selected="true"] { color: var(--text); }
      [role="tab"][aria-selected="true"]:not(:only-child) { box-shadow: inset 0 -2px var(--accent); }
      [role="tab"]:only-child { cursor: default; }

      [role="tabpanel"] { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); min-width: 0; min-height: 0; transition: opacity var(--motion); }
      .slow [role="tabpanel"]:not(.code, .output) { opacity: 0.55; }

      [role="separator"] { position: relative; z-index: 1; background: var(--hairline); cursor: col-resize; touch-action: none; }
      [role="separator"][aria-orientation="horizontal"] { cursor: row-resize; }
      [role="separator"]::after { content: ""; position: absolute; inset: -3px; }
      [role="separator"]:is(:hover, :focus-visible) { outline: 1px solid var(--accent); outline-offset: 0; background: var(--accent); }
    `,
  ];

  @property({ attribute: false }) panels = PANELS;
  @state() private pixels = innerWidth;
  /** The pane that fills the workspace, if one does. */
  @state() private alone?: Place;
  @state() private shares = FIRST_SHARES;

  #recent: string[] = [];
  #opened = -1;
  readonly #elements = new Map<Panel, View>();
  readonly #resizing = new ResizeObserver(() => {
    this.pixels = this.offsetWidth || this.pixels;
  });

  private get width(): Width {
    return widthOf(this.pixels, this.panels);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizing.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizing.disconnect();
  }

  protected override willUpdate(): void {
    const { opened, setup } = this.session.state;
    if (opened !== this.#opened) {
      this.#opened = opened;
      // In one column a program opens on its code, whatever view it is about.
      this.#recent = this.width === "narrow" ? [] : [setup.view];
      this.alone = undefined;
      this.renderRoot.querySelector("[role=tablist]")?.scrollTo(0, 0);
    }
  }

  override render(): TemplateResult {
    const all = arrange(this.panels, this.width, this.#recent, this.session.state.result?.report);
    const alone = this.width === "narrow" ? undefined : all.find(({ name }) => name === this.alone);
    const panes = alone ? [alone] : all;
    const area = (name: string, whenAlone: string) =>
      styleMap({ gridArea: alone ? whenAlone : name });
    const shares = Object.entries(this.shares).map(([name, share]) => [`--${name}`, `${share}%`]);
    const slow = this.session.state.slow ? "slow" : "";
    return html`<div class="grid ${alone ? "alone" : this.width} ${slow}"
      style=${styleMap(Object.fromEntries(shares))}>
      ${this.panels.map((panel) => {
        const headed = panes.find((pane) => pane.panels[0] === panel && this.#hasHead(pane));
        const pane = panes.find(({ front }) => front === panel);
        return html`
          ${headed ? html`<div class="head" style=${area(`${headed.name}-tabs`, "tabs")}>${this.#head(headed)}</div>` : nothing}
          <div role="tabpanel" id=${panel.id} class=${panel.place} aria-label=${panel.title} ?hidden=${!pane}
            style=${area(pane?.name ?? "", "panel")}>${this.#element(panel, pane !== undefined)}</div>
        `;
      })}
      ${alone ? nothing : this.#dividers()}
    </div>`;
  }

  #hasHead({ name }: Pane): boolean {
    return this.width !== "narrow" || name !== "output";
  }

  /** Made when first shown, and then kept, so that it remembers what the user did in it. */
  #element(panel: Panel, isShown: boolean): View | typeof nothing {
    let element = this.#elements.get(panel);
    if (!element && isShown) {
      element = document.createElement(`tracelab-${panel.id}`) as View;
      this.#elements.set(panel, element);
      panel.load().catch(() => {
        element?.append("This view could not be downloaded. Reload the page to try again.");
      });
    }
    if (!element) return nothing;
    return Object.assign(element, { session: this.session, paused: !isShown });
  }

  #head({ name, panels, front }: Pane): TemplateResult {
    const show = (panel: Panel | undefined) => {
      if (!panel || panel === front) return;
      this.#recent = [panel.id, ...this.#recent.filter((id) => id !== panel.id)];
      this.session.configure({ view: panel.id });
      // On a phone the view needs the room that the lesson has.
      if (this.width === "narrow") this.scrollIntoView();
      const tab = this.renderRoot.querySelector<HTMLElement>(`[aria-controls="${panel.id}"]`);
      tab?.focus({ preventScroll: true });
      tab?.scrollIntoView({ block: "nearest", inline: "center" });
    };
    const onKey = (event: KeyboardEvent) => {
      const at = panels.indexOf(front);
      const to = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      show(panels.at(to % panels.length));
    };
    const isAlone = this.alone === name;
    const enlarge = () => {
      this.alone = isAlone ? undefined : name;
    };
    return html`<div role="tablist" @keydown=${onKey}>
        ${panels.map(
          (
            panel,
          ) => html`<button role="tab" aria-controls=${panel.id} aria-selected=${panel === front}
            tabindex=${panel === front && panels.length > 1 ? 0 : -1}
            @click=${() => show(panel)}>${panel.title}</button>`,
        )}
      </div>
      ${
        this.width === "narrow"
          ? nothing
          : iconButton(
              isAlone ? "shrink" : "expand",
              isAlone ? "Show all panes" : `Enlarge ${front.title}`,
              enlarge,
            )
      }`;
  }

  #dividers(): TemplateResult[] {
    const names: Record<Width, Divider[]> = {
      wide: ["output", "code", "cache"],
      medium: ["output", "code"],
      narrow: [],
    };
    return names[this.width].map((name) => this.#divider(name));
  }

  #divider(name: Divider): TemplateResult {
    const isRow = name === "output";
    const moveBy = (percent: number, from = this.shares[name]) => {
      const share = from + (isRow ? -percent : percent);
      const { min, max } = SHARE_LIMITS;
      const shares = { ...this.shares, [name]: Math.max(min, Math.min(max, share)) };
      if (this.width !== "wide" || shares.code + shares.cache <= 100 - min) this.shares = shares;
    };
    const drag = (press: PointerEvent) => {
      const handle = press.currentTarget as HTMLElement;
      const from = this.shares[name];
      press.preventDefault();
      handle.setPointerCapture(press.pointerId);
      handle.onpointermove = ({ x, y }) => {
        if (!handle.hasPointerCapture(press.pointerId)) return;
        const moved = isRow ? (y - press.y) / this.offsetHeight : (x - press.x) / this.offsetWidth;
        moveBy(100 * moved, from);
      };
    };
    const onKey = ({ key }: KeyboardEvent) =>
      moveBy({ ArrowLeft: -2, ArrowUp: -2, ArrowRight: 2, ArrowDown: 2 }[key] ?? 0);
    return html`<div role="separator" tabindex="0" aria-label="Size of the ${name} pane"
      aria-orientation=${isRow ? "horizontal" : "vertical"}
      aria-valuenow=${Math.round(this.shares[name])} aria-valuemin=${SHARE_LIMITS.min}
      aria-valuemax=${SHARE_LIMITS.max} style=${styleMap({ gridArea: `${name}-divider` })}
      @pointerdown=${drag} @keydown=${onKey}></div>`;
  }
}
