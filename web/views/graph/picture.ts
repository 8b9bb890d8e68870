// A graph, laid out. It knows nothing of sessions, so any view can show one.
import { css, html, LitElement, nothing, type PropertyValues, svg } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";
import { badge, emptyState, iconButton } from "../../ui/controls.js";
import { styleMap } from "../../ui/style-map.js";
import { baseStyles } from "../../ui/styles.js";
import { messageOf } from "../../ui/text.js";
import {
  drawArrows,
  drawBox,
  drawingStyles,
  isFrame,
  type Mark,
  SIGNS,
  standaloneSvg,
} from "./drawing.js";
import { isFromLine, type Located, type NodeIndex } from "./keys.js";
import type { Placement } from "./layout.js";
import { placeInWorker } from "./layout-client.js";
import { type Box, type Scene, Stage } from "./scene.js";
import { Viewport } from "./viewport.js";

/** `detail` is undefined when the user clicks on nothing. */
export type ChooseEvent = CustomEvent<Located | undefined>;

export const COMFORTABLE_BOXES = 36;
const ZOOM_STEP = 1.25;
const TONES = { added: "hit", removed: "retrace", changed: "relaxed" } as const;

@customElement("tracelab-picture")
export class Picture extends LitElement {
  static override styles = [
    baseStyles,
    drawingStyles,
    css`
      :host { position: relative; display: flex; flex: 1; flex-direction: column; min-width: 0; min-height: 160px; container-type: inline-size; background: var(--sunken); }
      .scroller { display: flex; flex: 1 1 0; min-height: 0; overflow: auto; cursor: grab; user-select: none; }
      .picture { flex: none; margin: auto; overflow: visible; }
      .legend { display: flex; flex-wrap: wrap; gap: 4px; order: -1; padding: 0 12px; }
      @media (hover: hover) {
        @container (max-width: 400px) { :host(:not(:hover, :focus-within)) .zoom { opacity: 0; } }
      }
      .zoom {
        position: absolute; right: 12px; bottom: 12px; display: flex;
        border: 1px solid var(--hairline); border-radius: var(--radius); background: var(--raised);
      }
    `,
  ];

  @property({ attribute: false }) index?: NodeIndex;
  /** While this stays the same, a new graph keeps the view and the open groups of the last. */
  @property() topic = "";
  @property({ attribute: false }) marks?: ReadonlyMap<string, Mark>;
  /** The key of the chosen node, which is brought into sight. */
  @property({ attribute: false }) chosen?: string;
  /** The key of a node to bring into sight without choosing it. */
  @property({ attribute: false }) spotlight?: string;
  /** The source line whose nodes are lit. */
  @property({ attribute: false }) line?: number;
  @property({ type: Boolean }) hideBookkeeping = false;
  /** Groups start open, level by level, while the picture has no more boxes than this. */
  @property({ type: Number }) comfortableBoxes = COMFORTABLE_BOXES;

  @state() private drawn?: { scene: Scene; placement: Placement };
  @state() private problem?: string;
  @state() private focused?: string;

  readonly #viewport = new Viewport(this);
  readonly #resizing = new ResizeObserver(() => this.#frame());
  readonly #toggled = new Map<string, boolean>();
  #stage?: Stage;
  #layingOut?: AbortController;

  /** The picture as an SVG file. */
  toSvg(): string | undefined {
    const picture = this.renderRoot.querySelector<SVGSVGElement>(".picture");
    return picture ? standaloneSvg(picture, getComputedStyle(this).backgroundColor) : undefined;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizing.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizing.disconnect();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("topic")) {
      this.#toggled.clear();
      this.#viewport.untouched = true;
    }
    const isNew = changed.has("index") || changed.has("hideBookkeeping") || changed.has("topic");
    if (isNew)
      this.#stage =
        this.index && new Stage(this.index, this.hideBookkeeping, this.comfortableBoxes);
    const wanted = this.chosen ?? this.spotlight;
    const wantsNode = wanted !== undefined && (changed.has("chosen") || changed.has("spotlight"));
    if (!isNew && !wantsNode) return;
    const isSought = (box: Box) => box.covers.some(({ key }) => key === wanted);
    const isOpen = (id: string) => this.drawn?.scene.boxes.some((b) => b.id === id && b.open);
    const path = this.#stage?.pathTo(wanted ?? "") ?? [];
    for (const id of path) this.#toggled.set(id, true);
    if (isNew || !path.every(isOpen)) void this.#layOut(isSought);
    else void this.#reveal(isSought);
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has("line") && this.chosen === undefined) {
      void this.#reveal((box) => box.covers.some(({ node }) => isFromLine(node, this.line)));
    }
  }

  override render() {
    if (this.problem) return emptyState(`The graph could not be laid out: ${this.problem}`);
    const viewport = this.#viewport;
    const fit = () => this.drawn && viewport.fit(this.drawn.placement);
    return html`
      <div class="scroller" ${ref(viewport.scroller)} @wheel=${viewport.onWheel}
        @pointerdown=${viewport.onPointerDown} @click=${() => this.#activate(undefined)}
        @keydown=${this.#onKey}>
        ${this.drawn ? this.#picture(this.drawn.scene, this.drawn.placement) : nothing}
      </div>
      <div class="zoom">
        ${iconButton("minus", "Zoom out", () => viewport.zoomBy(1 / ZOOM_STEP))}
        ${iconButton("plus", "Zoom in", () => viewport.zoomBy(ZOOM_STEP))}
        ${iconButton("fit", "Fit", fit)}
      </div>
      <div class="legend">
        ${[...new Set(this.marks?.values())].sort().map((mark) => badge(TONES[mark], `${SIGNS[mark]} ${mark}`))}
      </div>
    `;
  }

  #picture({ boxes, arrows }: Scene, placement: Placement) {
    const { width, height } = placement;
    const { zoom } = this.#viewport;
    const chosen = boxes.find((box) => box.covers.some(({ key }) => key === this.chosen))?.id;
    const stops = boxes.filter((box) => box.look !== "body");
    const stop = stops.find(({ id }) => id === this.focused) ?? stops[0];
    const draw = (list: Box[]) =>
      repeat(
        list,
        (box) => box.id,
        (box) => this.#box(box, placement, box.id === chosen, box === stop),
      );
    const isBehind = (box: Box) => box.open === true || box.look === "body";
    return html`<svg class="picture" role="group" aria-label="Picture of the graph"
      viewBox="0 0 ${width} ${height}" width=${width * zoom} height=${height * zoom}>
      ${draw(boxes.filter(isBehind))}
      ${drawArrows(arrows, placement, chosen)}
      ${draw(boxes.filter((box) => !isBehind(box)))}
    </svg>`;
  }

  #box(box: Box, placement: Placement, isChosen: boolean, isTabStop: boolean) {
    const place = placement.shapes.get(box.id);
    if (!place) return nothing;
    const mark = this.#markOf(box);
    const lit = this.chosen === undefined && box.covers.some((c) => isFromLine(c.node, this.line));
    const classes = [
      ...["box", box.look, mark, isFrame(box) && "frame", box.open && "holder"],
      ...[lit && "lit", isChosen && "chosen"],
    ];
    const style = styleMap({ transform: `translate(${place.x}px, ${place.y}px)` });
    const content = drawBox(box, place, mark);
    if (box.look === "body") return svg`<g class="box body" style=${style}>${content}</g>`;
    const click = (event: Event) => {
      event.stopPropagation();
      this.#activate(box);
    };
    return svg`<g class=${classes.filter(Boolean).join(" ")} style=${style} role="button"
      tabindex=${isTabStop ? 0 : -1} aria-label=${[...box.lines, mark ?? []].flat().join(", ")}
      aria-expanded=${box.open ?? nothing} aria-current=${isChosen} @click=${click}
      @focus=${() => this.#onFocus(box)}>${content}</g>`;
  }

  /** A box that stands for several nodes has a mark of theirs only if they all share it. */
  #markOf({ op, covers }: Box): Mark | undefined {
    const own = op && this.marks?.get(op.key);
    if (own || !this.marks?.size) return own;
    const marks = new Set(covers.map(({ key }) => this.marks?.get(key)));
    return marks.size > 1 ? "changed" : [...marks][0];
  }

  #onFocus(box: Box): void {
    this.focused = box.id;
  }

  #activate(box: Box | undefined, byKey = false): void {
    if (this.#viewport.dragged && !byKey) return;
    // What was clicked must stay under the pointer.
    if (box?.op) this.#viewport.untouched = false;
    // A first click on an open If or While is to read about it, not to close it.
    const toggles = box?.open === false || (box?.open && (!box.op || box.op.key === this.chosen));
    if (box && toggles) {
      this.#toggled.set(box.id, !box.open);
      void this.#layOut(({ id }) => id === box.id, byKey);
    }
    if (!box || box.op) this.dispatchEvent(new CustomEvent("choose", { detail: box?.op }));
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || !this.drawn) return;
    const { scene, placement } = this.drawn;
    const stops = scene.boxes.filter((box) => box.look !== "body");
    const at = stops.findIndex(({ id }) => id === this.focused);
    const go = (step: number) => () => this.#focus(stops[at + step]?.id);
    const activate = () => this.#activate(stops[at], true);
    const actions: Record<string, () => unknown> = {
      ArrowDown: go(1),
      ArrowRight: go(1),
      ArrowUp: go(-1),
      ArrowLeft: go(-1),
      Enter: activate,
      " ": activate,
      Escape: () => this.#activate(undefined, true),
      "+": () => this.#viewport.zoomBy(ZOOM_STEP),
      "-": () => this.#viewport.zoomBy(1 / ZOOM_STEP),
      0: () => this.#viewport.fit(placement),
    };
    const action = actions[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  };

  async #focus(id: string | undefined): Promise<void> {
    if (id === undefined) return;
    this.focused = id;
    await this.updateComplete;
    this.renderRoot.querySelector<SVGElement>('.box[tabindex="0"]')?.focus();
  }

  async #layOut(isSought: (box: Box) => boolean, keepFocus = false): Promise<void> {
    this.#layingOut?.abort();
    this.#layingOut = new AbortController();
    const { signal } = this.#layingOut;
    const scene = this.#stage?.scene(this.#toggled);
    if (!scene) return;
    this.ariaBusy = "true";
    try {
      const placement = await placeInWorker(scene.sheet, signal);
      if (signal.aborted) return;
      this.drawn = { scene, placement };
      this.problem = undefined;
      await this.updateComplete;
      await this.#frame();
      await this.#reveal(isSought);
      if (keepFocus) await this.#focus(this.focused);
    } catch (error) {
      if (!signal.aborted) this.problem = messageOf(error);
    }
    if (!signal.aborted) this.ariaBusy = "false";
  }

  async #frame(): Promise<void> {
    if (!this.drawn || !this.#viewport.untouched) return;
    await this.#viewport.frame(this.drawn.placement);
    await this.#reveal((box) => box.covers.some(({ key }) => key === this.chosen));
  }

  async #reveal(isSought: (box: Box) => boolean): Promise<void> {
    await this.updateComplete;
    const place = this.drawn?.placement.shapes.get(this.drawn.scene.boxes.find(isSought)?.id ?? "");
    if (place) this.#viewport.reveal(place);
  }
}
