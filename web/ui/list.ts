// A list to choose from, by pointer or keyboard. A long one draws only the rows that are in view.
import { html, LitElement, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { styleMap } from "./style-map.js";

/** Up to here, all rows are drawn and may wrap. */
const MAX_PLAIN_ROWS = 200;
const SPARE_ROWS = 10;
/** Browsers cap an element's height. Past this, scrolling skips rows. */
const MAX_HEIGHT = 8_000_000;

export interface Rows {
  readonly length: number;
  draw(index: number): unknown;
  choose(index: number): void;
  /** Whether it is lit along with the current row. */
  isLit?(index: number): boolean;
}

let lists = 0;

@customElement("tracelab-list")
export class List extends LitElement {
  @property({ attribute: false }) rows: Rows = { length: 0, draw() {}, choose() {} };
  /** The row that is kept in view and that the arrow keys move from; -1 for none. */
  @property({ type: Number }) current = -1;
  @property({ type: Number }) rowHeight = 20;
  /** Whether to stay at the end as rows are added, unless the user has scrolled away. */
  @property({ type: Boolean }) follow = false;

  readonly #prefix = `list${lists++}`;
  readonly #resizing = new ResizeObserver(() => {
    if (this.current >= 0) this.#reveal(this.current);
    this.#redraw();
  });
  #wasAtEnd = true;

  constructor() {
    super();
    this.addEventListener("scroll", () => this.#redraw());
    this.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** Rows are their owner's templates, and need their owner's styles. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.role = "listbox";
    this.tabIndex = 0;
    this.#resizing.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizing.disconnect();
  }

  get #windowed(): boolean {
    return this.rows.length > MAX_PLAIN_ROWS;
  }

  get #height(): number {
    return Math.min(this.rows.length * this.rowHeight, MAX_HEIGHT);
  }

  /** Pixels of rows for each pixel scrolled. */
  get #pace(): number {
    const range = this.#height - this.clientHeight;
    return range > 0 ? (this.rows.length * this.rowHeight - this.clientHeight) / range : 1;
  }

  protected override willUpdate(): void {
    this.#wasAtEnd = this.scrollHeight - this.scrollTop - this.clientHeight < this.rowHeight;
    this.toggleAttribute("windowed", this.#windowed);
  }

  override render(): TemplateResult {
    const { length } = this.rows;
    if (!this.#windowed) return html`${this.#drawRows(0, length)}`;
    const offset = Math.min(this.scrollTop, this.#height) * this.#pace;
    const first = Math.max(0, Math.floor(offset / this.rowHeight) - SPARE_ROWS);
    const inView = Math.ceil(Math.min(this.clientHeight, innerHeight) / this.rowHeight);
    const top = first * this.rowHeight - offset + this.scrollTop;
    return html`<div style=${styleMap({ height: `${this.#height}px`, overflowY: "clip" })}>
      <div style=${styleMap({ translate: `0 ${top}px`, minWidth: "max-content" })}>
        ${this.#drawRows(first, Math.min(length, first + inView + 2 * SPARE_ROWS))}
      </div>
    </div>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has("current") && this.current >= 0) this.#reveal(this.current);
    else if (this.follow && this.#wasAtEnd && changed.has("rows")) {
      this.scrollTop = this.scrollHeight;
    }
    const row = this.querySelector(".current");
    if (row) this.setAttribute("aria-activedescendant", row.id);
    else this.removeAttribute("aria-activedescendant");
  }

  #drawRows(first: number, end: number): TemplateResult[] {
    const { rows, current } = this;
    const height = this.#windowed ? `${this.rowHeight}px` : undefined;
    return Array.from({ length: end - first }, (_, offset) => {
      const index = first + offset;
      return html`<div role="option" id="${this.#prefix}-${index}"
        class=${index === current ? "current" : ""} style=${styleMap({ height })}
        aria-selected=${index === current || (rows.isLit?.(index) ?? false)}
        aria-posinset=${index + 1} aria-setsize=${rows.length}
        @click=${() => rows.choose(index)}>${rows.draw(index)}</div>`;
    });
  }

  #redraw(): void {
    if (this.#windowed) this.requestUpdate();
  }

  /** Scrolls this list alone, never the page around it. */
  #reveal(index: number): void {
    const row = this.querySelector(".current")?.getBoundingClientRect();
    const box = this.getBoundingClientRect();
    if (!row) this.scrollTop = (index * this.rowHeight - this.clientHeight / 3) / this.#pace;
    else if (row.top < box.top) this.scrollTop += row.top - box.top;
    else if (row.bottom > box.bottom) this.scrollTop += row.bottom - box.bottom;
  }

  #onKey(event: KeyboardEvent): void {
    const page = Math.floor(this.clientHeight / this.rowHeight);
    const moves: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      Home: -Infinity,
      End: Infinity,
      Enter: 0,
    };
    const move = moves[event.key];
    if (move === undefined || this.rows.length === 0) return;
    event.preventDefault();
    this.rows.choose(Math.max(0, Math.min(this.rows.length - 1, this.current + move)));
  }
}
