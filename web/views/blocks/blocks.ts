// A network of function blocks, with what its latest runs passed forward and back.
import { Task, TaskStatus } from "@lit/task";
import { css, html, nothing, svg } from "lit";
import { customElement } from "lit/decorators.js";
import type { Block } from "tracelab";
import { codeLine } from "../../session/selection.js";
import { emptyState } from "../../ui/controls.js";
import { styleMap } from "../../ui/style-map.js";
import { count, messageOf } from "../../ui/text.js";
import { drawArrows, drawBox, drawingStyles } from "../graph/drawing.js";
import type { Placement } from "../graph/layout.js";
import { placeInWorker } from "../graph/layout-client.js";
import type { Box } from "../graph/scene.js";
import { View } from "../view.js";
import { networkScene } from "./network.js";

const MAX_BLOCKS = 300;

@customElement("tracelab-blocks")
export class Blocks extends View {
  static override styles = [
    View.styles,
    drawingStyles,
    css`
      .scroller { display: flex; flex: 1; min-height: 0; overflow: auto; background: var(--sunken); }
      .picture { flex: none; margin: auto; }
    `,
  ];

  readonly #network = new Task(this, {
    args: () => [this.session.state.result?.report.blocks] as const,
    task: async ([blocks = []], { signal }) => {
      const scene = networkScene(blocks.slice(-MAX_BLOCKS));
      return { blocks, scene, placement: await placeInWorker(scene.sheet, signal) };
    },
  });

  override render() {
    const { status, value, error } = this.#network;
    if (status === TaskStatus.ERROR) return emptyState(messageOf(error));
    if (!value?.blocks.length) return emptyState("Link some `tracelab.blocks` to see them here.");
    const { blocks, scene, placement } = value;
    const shown = blocks.length > MAX_BLOCKS ? `The last ${MAX_BLOCKS} of ` : "";
    return html`<div class="toolbar small muted">
        <span class="grow">${shown}${count(blocks.length, "block")}</span>
        <span>↓ output</span><span>↑ derivative for each input</span>
      </div>
      <div class="scroller">
        <svg class="picture" role="group" aria-label="Picture of the network"
          width=${placement.width} height=${placement.height}>
          ${drawArrows(scene.arrows, placement)}
          ${scene.boxes.map((box) => this.#box(box, blocks[Number(box.id)], placement))}
        </svg>
      </div>`;
  }

  #box(box: Box, block: Block | undefined, placement: Placement) {
    const place = placement.shapes.get(box.id);
    if (!place) return nothing;
    const line = codeLine(block?.span);
    const isLit = line !== undefined && line === this.session.state.selection.line;
    const choose = () => line !== undefined && this.session.selectLine(line);
    return svg`<g class="box ${isLit ? "lit" : ""}" role="button" tabindex="0"
      aria-label=${box.lines.join(", ")} @click=${choose}
      @keydown=${({ key }: KeyboardEvent) => key === "Enter" && choose()}
      style=${styleMap({ transform: `translate(${place.x}px, ${place.y}px)` })}
      >${drawBox(box, place)}</g>`;
  }
}
