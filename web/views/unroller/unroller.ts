// The loop unroller: `range` against `tf.range`, for any number of turns.
import { Task, TaskStatus } from "@lit/task";
import { css, html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { emptyState, fieldValue, meter } from "../../ui/controls.js";
import { count, duration, messageOf, number } from "../../ui/text.js";
import "../graph/picture.js";
import { View } from "../view.js";
import { type Measured, traceBothWays } from "./experiment.js";

const STOPS = [1, 2, 3, 4, 5, 6, 8, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000];

@customElement("tracelab-unroller")
export class Unroller extends View {
  static override styles = [
    View.styles,
    css`
      label { display: flex; flex: 1; gap: 12px; align-items: center; }
      label code { min-width: 10ch; font-weight: 600; }
      input { flex: 1; }
      .sides { display: flex; flex: 1; gap: 1px; min-height: 0; background: var(--hairline); }
      .side { display: flex; flex: 1; flex-direction: column; min-width: 0; background: var(--surface); }
      .facts { display: grid; gap: 4px; padding: 12px; border-bottom: 1px solid var(--hairline); }
      pre { overflow: hidden; letter-spacing: -0.3px; }
      .ops { font-size: var(--large); }
    `,
  ];

  /** The number of turns. */
  @property({ type: Number }) n = 4;

  readonly #sides = new Task(this, {
    args: () => [this.n] as const,
    task: ([n], { signal }) => traceBothWays(n, signal),
  });

  override render(): TemplateResult {
    const slide = (event: Event) => {
      this.n = STOPS[Number(fieldValue(event))] ?? this.n;
    };
    return html`<div class="toolbar">
        <label>
          <code>n = ${number(this.n)}</code>
          <input type="range" aria-label="Number of turns" aria-valuetext=${this.n} min="0"
            max=${STOPS.length - 1} .value=${`${STOPS.findIndex((stop) => stop >= this.n)}`}
            @input=${slide} />
        </label>
      </div>
      ${this.#results()}`;
  }

  #results(): TemplateResult {
    const { status, value: sides, error } = this.#sides;
    if (status === TaskStatus.ERROR) return emptyState(messageOf(error));
    if (!sides) return emptyState("Tracing…");
    const most = Math.max(...sides.map(({ opCount }) => opCount));
    return html`<div class="sides" aria-busy=${status === TaskStatus.PENDING}>
      ${sides.map((side, at) => drawSide(side, most, at === 0 ? "first" : "hit"))}
    </div>`;
  }
}

function drawSide(side: Measured, most: number, tone: "first" | "hit"): TemplateResult {
  const { header, opCount, milliseconds, index } = side;
  const inBodies = index.byKey.size - opCount;
  return html`<div class="side">
    <div class="facts">
      <pre>${header}\n    x = x + 1</pre>
      <p>
        <strong class="ops">${count(opCount, "op")}</strong>
        <span class="small muted">${inBodies > 0 ? `+ ${inBodies} in the loop` : ""}</span>
      </p>
      ${meter(tone, opCount / most)}
      <p class="small muted">Traced in ${duration(milliseconds * 1000)}</p>
    </div>
    <tracelab-picture .index=${index} .comfortableBoxes=${0} .spotlight=${"while"}></tracelab-picture>
  </div>`;
}
