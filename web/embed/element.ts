// <tracelab-playground>: holds its place in the page, and comes alive when the reader nears it.
import { css } from "lit";
import { messageOf } from "../ui/text.js";
import { adopt, create } from "./dom.js";
import { lineCount } from "./geometry.js";
import type { Embed } from "./live.js";
import { Placeholder } from "./placeholder.js";
import { readSettings, readTheme, SETTING_NAMES, type Settings } from "./settings.js";
import { SiteTheme, sensorStyles } from "./site-theme.js";
import { codeIn, fetchCode } from "./source.js";

const NEAR = "400px";
/** The room kept for a file, of which the page has no copy to measure. */
const LINES_OF_A_FILE = 12;
const CANNOT_LOAD = "Tracelab could not be loaded. Reload the page to try again.";

const styles = css`
  :host { display: block; margin: 1em 0; }
  :host([hidden]) { display: none; }
  .frame {
    all: initial; display: block; visibility: inherit; direction: ltr;
    contain: inline-size; isolation: isolate;
  }
  slot { display: none; }
  @media print {
    .frame { display: none; }
    slot { display: block; }
  }
`;

const onPage = new Set<PlaygroundElement>();

export class PlaygroundElement extends HTMLElement {
  static readonly observedAttributes = [...SETTING_NAMES, "theme"];

  readonly #frame = create("div", { className: "frame" });
  readonly #siteTheme = new SiteTheme(() => this.#applyTheme());
  readonly #edits = new MutationObserver(() => this.#refresh());
  #nearness?: IntersectionObserver;
  /** The settings and the code that are shown, as text to compare. */
  #shown?: string;
  #file?: Promise<string>;
  #live?: Embed;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    adopt(root, styles, sensorStyles);
    root.append(this.#siteTheme.sensor, this.#frame, create("slot"));
    // Sites cannot see that a field in a shadow root has the focus, and take typing for shortcuts.
    for (const type of ["keydown", "keypress", "keyup"]) {
      this.#frame.addEventListener(type, (event) => event.stopPropagation());
    }
  }

  /** The element of the page that holds the code. */
  protected get block(): Element {
    return this;
  }

  protected get settings(): Settings {
    return readSettings((name) => this.attribute(name));
  }

  protected attribute(name: string): string | null {
    return this.getAttribute(name);
  }

  connectedCallback(): void {
    onPage.add(this);
    this.#edits.observe(this.block, { childList: true, characterData: true, subtree: true });
    this.#refresh();
  }

  disconnectedCallback(): void {
    onPage.delete(this);
    this.#edits.disconnect();
  }

  attributeChangedCallback(): void {
    if (onPage.has(this)) this.#refresh();
  }

  #refresh(): void {
    this.#applyTheme();
    const { settings, block } = this;
    const isCode = !settings.src || block.querySelector("pre");
    const code = isCode ? codeIn(block) : "";
    const wanted = JSON.stringify([settings, code]);
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    this.#file = this.#live = undefined;

    const lines = isCode ? lineCount(code) : LINES_OF_A_FILE;
    const placeholder = new Placeholder(settings, code, lines);
    this.#frame.replaceChildren(placeholder.element);
    this.#whenNear(() => {
      this.#comeAlive(placeholder, lines).catch((error: unknown) => {
        placeholder.showProblem(messageOf(error));
      });
    });
  }

  #whenNear(act: () => void): void {
    this.#nearness?.disconnect();
    this.#nearness = new IntersectionObserver(
      (entries, observer) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        act();
      },
      { rootMargin: NEAR },
    );
    this.#nearness.observe(this);
  }

  async #comeAlive(placeholder: Placeholder, lines: number): Promise<void> {
    const [{ Embed }, code] = await Promise.all([
      import("./live.js").catch((cause: unknown) => {
        throw new Error(CANNOT_LOAD, { cause });
      }),
      this.#code(),
    ]);
    // The page may have changed the element meanwhile.
    if (!this.#frame.contains(placeholder.element)) return;
    const earlierCells = () => this.#earlierCells();
    this.#live = new Embed({ settings: this.settings, code, lines, earlierCells });
    placeholder.element.replaceWith(this.#live);
  }

  /** With the reader's edits. */
  async #code(): Promise<string> {
    if (this.#live) return this.#live.session.state.setup.code;
    const { src } = this.settings;
    if (!src) return codeIn(this.block);
    this.#file ??= fetchCode(src);
    return this.#file;
  }

  #earlierCells(): Promise<string[]> {
    const { group } = this.settings;
    const precedes = (a: PlaygroundElement, b: PlaygroundElement) =>
      a.block.compareDocumentPosition(b.block) & Node.DOCUMENT_POSITION_FOLLOWING;
    const cells = [...onPage]
      .filter((other) => group && other.settings.group === group && precedes(other, this))
      .sort((a, b) => (precedes(a, b) ? -1 : 1));
    return Promise.all(cells.map((cell) => cell.#code()));
  }

  #applyTheme(): void {
    this.#frame.style.colorScheme =
      readTheme((name) => this.attribute(name)) ?? this.#siteTheme.current;
  }
}
