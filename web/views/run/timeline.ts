// Ops by thread, with time running down. A long timeline is read a stretch at a time.
import { css, html, LitElement, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { TimelineEvent } from "tracelab";
import { iconButton } from "../../ui/controls.js";
import { styleMap } from "../../ui/style-map.js";
import { baseStyles } from "../../ui/styles.js";
import { duration, number } from "../../ui/text.js";
import { manner, tally } from "./fusion.js";

const MAX_EVENTS = 120;
/** Ops that are followed by a pause so many times their length would be too thin to see. */
const LONG_PAUSE = 200;
const TICKS = [0, 0.25, 0.5, 0.75, 1];

/** A stretch ends at a long pause, or where a node runs again: in the next call or turn of a loop. */
function stretchesOf(events: readonly TimelineEvent[]): TimelineEvent[][] {
  const stretches: TimelineEvent[][] = [];
  const seen = new Set<string>();
  for (const event of events.toSorted((a, b) => a.start - b.start)) {
    const last = stretches.at(-1) ?? [];
    const [start = 0, end = 0] = [last[0]?.start, last.at(-1)?.end];
    const isAfterPause = event.start - end > LONG_PAUSE * Math.max(1, end - start);
    if (last.length % MAX_EVENTS === 0 || seen.has(event.node) || isAfterPause) {
      stretches.push([]);
      seen.clear();
    }
    stretches.at(-1)?.push(event);
    seen.add(event.node);
  }
  return stretches;
}

const threadsIn = (events: readonly TimelineEvent[]) =>
  [...new Set(events.map(({ thread }) => thread))].sort((a, b) => a - b);

/** Its ops, times the threads that were at work on average. The timeline opens on the highest. */
function interest(events: readonly TimelineEvent[]): number {
  const work = events.reduce((sum, { start, end }) => sum + end - start, 0);
  const length = Math.max(1, ...events.map(({ end }) => end - (events[0]?.start ?? 0)));
  return events.length * Math.max(1, work / length);
}

@customElement("tracelab-timeline")
export class Timeline extends LitElement {
  static override styles = [
    baseStyles,
    css`
      :host { display: flex; flex: 1; flex-direction: column; min-height: 320px; }
      header { display: flex; gap: 4px; align-items: center; }
      .chart { display: flex; flex: 1; gap: 8px; padding: 24px 0 8px; font-size: var(--small); }
      .axis, .lane { position: relative; }
      .axis { flex: none; width: 56px; color: var(--muted); }
      .axis span { position: absolute; right: 0; translate: 0 -50%; white-space: nowrap; }
      .lane { flex: 1; min-width: 0; background: var(--sunken); }
      .lane h4 { position: absolute; bottom: 100%; margin: 0 0 2px; color: var(--muted); font: inherit; white-space: nowrap; }
      li {
        position: absolute; inset-inline: 0; min-height: 2px; container-type: size; list-style: none;
        border-left: 3px solid var(--hit); background: var(--hit-tint); box-shadow: 0 -1px var(--surface);
      }
      li:hover { z-index: 1; outline: 1px solid var(--hit); }
      li span { display: block; padding: 0 4px; line-height: 16px; }
      @container (max-height: 15px) { li span { position: absolute; clip-path: inset(50%); } }
    `,
  ];

  @property({ attribute: false }) events: readonly TimelineEvent[] = [];
  @state() private page = 0;
  #stretches: TimelineEvent[][] = [];

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("events")) return;
    this.#stretches = stretchesOf(this.events);
    const scores = this.#stretches.map(interest);
    this.page = scores.lastIndexOf(scores.reduce((a, b) => Math.max(a, b), 0));
  }

  override render(): TemplateResult {
    const events = this.#stretches[this.page] ?? [];
    const start = events[0]?.start ?? 0;
    const length = Math.max(1, ...events.map(({ end }) => end - start));
    const percent = (time: number) => `${(100 * time) / length}%`;
    const turn = (by: number) => () => {
      this.page += by;
    };
    const bar = (event: TimelineEvent) => {
      const { node, op, fused, start: from, end } = event;
      const label = [node, duration(end - from), ...manner(event)].join(" · ");
      return html`<li title="${fused ? tally(fused) : op}: ${label}"
        style=${styleMap({ top: percent(from - start), height: percent(end - from) })}
        ><span class="mono clip">${label}</span></li>`;
    };
    return html`<header>
        <h3 class="label grow">Ops by thread</h3>
        ${iconButton("previous", "Earlier ops", turn(-1), this.page <= 0)}
        <span class="small muted">${number(this.page + 1)} of ${number(this.#stretches.length)}</span>
        ${iconButton("next", "Later ops", turn(1), this.page >= this.#stretches.length - 1)}
      </header>
      <div class="chart">
        <div class="axis" aria-hidden="true">
          ${TICKS.map(
            (share) =>
              html`<span style=${styleMap({ top: percent(share * length) })}>${duration(share * length)}</span>`,
          )}
        </div>
        ${threadsIn(events).map((thread) => {
          const name = thread === 0 ? "Main thread" : `Thread ${thread}`;
          return html`<div class="lane">
            <h4>${name}</h4>
            <ol aria-label=${name}>${events.filter((event) => event.thread === thread).map(bar)}</ol>
          </div>`;
        })}
      </div>`;
  }
}
