// Pan and zoom. Panning is the browser's own scrolling, so wheel, touch and the page around it all
// behave as they do everywhere else.
import type { ReactiveControllerHost } from "lit";
import { createRef } from "lit/directives/ref.js";
import type { Point, Rectangle } from "./layout.js";

const MIN_ZOOM = 0.05;
const MAX_ZOOM = 2.5;
/** A first view goes no smaller than this, at which text can still be read, and scrolls. */
const READABLE_ZOOM = 0.72;
const DRAG_THRESHOLD = 4;

type Size = Pick<Rectangle, "width" | "height">;

export class Viewport {
  readonly scroller = createRef<HTMLElement>();
  zoom = 1;
  /** Until the user pans or zooms, the view follows the picture's size. */
  untouched = true;
  readonly #host: ReactiveControllerHost;
  #dragged = false;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** Whether the pointer's last press was a drag, and so no click. */
  get dragged(): boolean {
    return this.#dragged;
  }

  fit(size: Size): void {
    this.untouched = false;
    this.#setZoom(this.#zoomToFit(size));
  }

  /** The view that a picture opens with: its top, where the inputs are. */
  async frame(size: Size): Promise<void> {
    this.#setZoom(Math.max(READABLE_ZOOM, this.#zoomToFit(size)));
    await this.#host.updateComplete;
    const box = this.scroller.value;
    box?.scrollTo((box.scrollWidth - box.clientWidth) / 2, 0);
  }

  /** Keeps still the point under `anchor`, which is in the viewport's pixels. */
  async zoomBy(factor: number, anchor?: Point): Promise<void> {
    const box = this.scroller.value;
    if (!box) return;
    const { x, y } = anchor ?? { x: box.clientWidth / 2, y: box.clientHeight / 2 };
    const [left, top, before] = [box.scrollLeft + x, box.scrollTop + y, this.zoom];
    this.untouched = false;
    this.#setZoom(before * factor);
    await this.#host.updateComplete;
    box.scrollTo((left * this.zoom) / before - x, (top * this.zoom) / before - y);
  }

  /** Scrolls only if the top of `target` is out of sight. */
  reveal(target: Rectangle): void {
    const box = this.scroller.value;
    if (!box) return;
    const [x, y] = [target.x * this.zoom, target.y * this.zoom];
    const width = Math.min(target.width * this.zoom, box.clientWidth);
    const height = Math.min(target.height, 48) * this.zoom;
    if (x < box.scrollLeft || x + width > box.scrollLeft + box.clientWidth) {
      box.scrollLeft = x - (box.clientWidth - width) / 2;
    }
    if (y < box.scrollTop || y + height > box.scrollTop + box.clientHeight) {
      box.scrollTop = y - box.clientHeight / 3;
    }
  }

  /** A pinch on a touchpad comes as a wheel event with Ctrl. */
  readonly onWheel = (event: WheelEvent): void => {
    const corner = this.scroller.value?.getBoundingClientRect();
    if (!corner || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    const factor = 2 ** (-Math.max(-30, Math.min(30, event.deltaY)) / 100);
    void this.zoomBy(factor, { x: event.clientX - corner.x, y: event.clientY - corner.y });
  };

  readonly onPointerDown = (press: PointerEvent): void => {
    const box = this.scroller.value;
    this.#dragged = false;
    if (!box || press.pointerType !== "mouse" || press.button !== 0) return;
    const onScrollbar = press.target === box && press.offsetX > box.clientWidth;
    if (onScrollbar || (press.target === box && press.offsetY > box.clientHeight)) return;
    const [left, top] = [box.scrollLeft, box.scrollTop];
    const dragging = new AbortController();
    const move = ({ clientX, clientY }: PointerEvent) => {
      const [x, y] = [press.clientX - clientX, press.clientY - clientY];
      this.#dragged ||= Math.hypot(x, y) > DRAG_THRESHOLD;
      if (!this.#dragged) return;
      this.untouched = false;
      box.scrollTo(left + x, top + y);
    };
    addEventListener("pointermove", move, { signal: dragging.signal });
    addEventListener("pointerup", () => dragging.abort(), { signal: dragging.signal });
  };

  #zoomToFit({ width, height }: Size): number {
    const box = this.scroller.value;
    if (!box?.offsetWidth) return 1;
    return Math.min(1, (box.offsetWidth - 12) / width, (box.offsetHeight - 12) / height);
  }

  #setZoom(zoom: number): void {
    this.zoom = Math.max(MIN_ZOOM, Math.min(MAX_ZOOM, zoom));
    this.#host.requestUpdate();
  }
}
