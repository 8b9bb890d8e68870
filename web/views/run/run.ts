// How the program ran: on which build, how fast against eager, and which ops on which threads.
import { Task, TaskStatus } from "@lit/task";
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { Engine, TimelineEvent } from "tracelab";
import { ask, wasInterrupted } from "../../session/result.js";
import { emptyState, meter } from "../../ui/controls.js";
import { count, duration, messageOf, number } from "../../ui/text.js";
import { View } from "../view.js";
import { fusedGroups, manner, tally } from "./fusion.js";
import "./timeline.js";
import { readTiming, type Timing, trialFor } from "./timing.js";

const MAX_FUSIONS = 5;

function describeBuild({ build, threads }: Engine): string {
  if (build === "threaded") return `The threaded SIMD build, with ${count(threads, "thread")}.`;
  return "The single-threaded SIMD build: this page cannot share memory between threads.";
}

@customElement("tracelab-run")
export class Run extends View {
  static override styles = [
    View.styles,
    css`
      :host { overflow: auto; }
      section { display: flex; flex: none; flex-direction: column; gap: 4px; padding: 12px; }
      section + section { border-top: 1px solid var(--hairline); }
      section.grow { flex: 1 0 auto; }
      .times { display: grid; grid-template-columns: auto 1fr auto; gap: 0 12px; align-items: center; }
      .times strong { text-align: right; }
      ul { display: grid; gap: 4px; }
      li { display: grid; grid-template-columns: 1fr auto; gap: 0 12px; align-items: baseline; }
      li .muted { grid-column: 1 / -1; }
      code { overflow-wrap: anywhere; }
    `,
  ];

  /** One replay for the timeline and then one for the times, so that neither slows the other. */
  readonly #measured = new Task(this, {
    args: () => {
      const { result, running } = this.session.state;
      return [running ? undefined : result, this.session.trace?.id] as const;
    },
    task: async ([result], { signal }) => {
      const { session } = this;
      const { setup, subject } = session.state;
      if (!result || wasInterrupted(result)) return undefined;
      const trial = subject && session.trace && trialFor(setup, subject, session.trace);
      const report = await session.replay({ options: { timeline: true }, signal }, (r) => r.report);
      if (!trial) return { report };
      const timing = await session
        .replay({ signal }, (replayed, stop) => ask(replayed, trial.source, stop))
        .then((output) => readTiming(trial, output), messageOf);
      return { report, timing };
    },
  });

  override render() {
    const { engine, running } = this.session.state;
    const { status, value, error } = this.#measured;
    const build = html`<section>
      <h3 class="label">Engine</h3>
      <p>${engine ? describeBuild(engine) : "Not loaded yet."}</p>
    </section>`;
    if (status === TaskStatus.ERROR) return [build, emptyState(messageOf(error))];
    if (!value) {
      const isBusy = running || status === TaskStatus.PENDING;
      return [build, emptyState(isBusy ? "Measuring…" : "Run the code to its end to time it.")];
    }
    const { timeline, timelineOmitted } = value.report;
    return html`${build} ${this.session.trace ? this.#times(value.timing) : nothing}
      ${fusions(timeline)}
      <section class="grow">
        ${
          timeline.length > 0
            ? html`<tracelab-timeline .events=${timeline}></tracelab-timeline>`
            : emptyState("Call a `tf.function` to see its ops run here.")
        }
        ${timelineOmitted > 0 ? html`<p class="small muted">${number(timelineOmitted)} later ops were not recorded.</p>` : nothing}
      </section>`;
  }

  /** `timing` may be why the function could not be timed. */
  #times(timing: Timing | string = "Call it from the trace cache, to give it arguments.") {
    return html`<section>
      <h3 class="label">Time for one call</h3>
      ${typeof timing === "string" ? html`<p class="small muted">Not timed. ${timing}</p>` : bars(timing)}
    </section>`;
  }
}

function fusions(timeline: readonly TimelineEvent[]) {
  const groups = fusedGroups(timeline);
  if (groups.length === 0) return nothing;
  const row = (event: TimelineEvent) =>
    html`<li><code>${event.node}</code> <span class="small">${manner(event)}</span>
      <span class="small muted">${tally(event.fused ?? [])}</span></li>`;
  return html`<section>
    <h3 class="label">Fused and compiled</h3>
    <ul>${groups.slice(0, MAX_FUSIONS).map(row)}</ul>
    <p class="small muted">
      ${groups.length > MAX_FUSIONS ? `And ${number(groups.length - MAX_FUSIONS)} more.` : nothing}
      Fused ops run as one. Once hot, the elementwise ones are compiled to Wasm SIMD.
    </p>
  </section>`;
}

function bars({ call, eager, graph }: Timing): TemplateResult {
  const most = Math.max(eager, graph);
  return html`<code>${call}</code>
    <div class="times">
      <span>Eager</span>${meter("neutral", eager / most)}<strong>${duration(eager)}</strong>
      <span>Graph</span>${meter("hit", graph / most)}<strong>${duration(graph)}</strong>
    </div>
    <p class="small muted">Tracelab's own, in this browser: the best of a few rounds.</p>`;
}
