// The reduce_retracing switch, with what the same calls give either way.
import { Task } from "@lit/task";
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { Cause, Failure, Trace } from "tracelab";
import { type Result, wasInterrupted } from "../../session/result.js";
import { overrideOf } from "../../session/setup.js";
import { type Subject, subjectsOf, tracesOf } from "../../session/subjects.js";
import { prose, toggle } from "../../ui/controls.js";
import { count, number } from "../../ui/text.js";
import { failureTitle } from "../failure.js";
import { View } from "../view.js";
import { markSignature } from "./marking.js";
import "./signature-form.js";

const MAX_COMPARED_TRACES = 30;

/** What a run left in one function's cache. */
interface Cache {
  readonly traces: readonly Trace[];
  readonly failure?: Failure;
}

const NEVER_RELAXED: Partial<Record<Cause, string>> = {
  value: "it relaxes the shapes of tensors, never Python values",
  dtype: "it relaxes shapes, never dtypes",
  identity: "it relaxes the shapes of tensors, and cannot merge different objects",
  structure: "it relaxes the shapes of tensors, never the kind or structure of an argument",
};

function cacheOf(result: Result, key: string): Cache {
  const subject = subjectsOf(result).find((each) => each.key === key);
  const failure = result.cells.find((cell) => cell.failure)?.failure;
  return { traces: tracesOf(result.report, subject), failure };
}

function effectOfRelaxing(plain: Cache, relaxed: Cache, subject: Subject): string {
  if (relaxed.failure && !plain.failure) {
    return `With it the run fails: \`${failureTitle(relaxed.failure)}\`. Code that reads \`.shape\` gets \`None\` in a relaxed trace.`;
  }
  const widened = relaxed.traces.find((trace) => trace.relaxed);
  const change = widened?.reason.differences[0];
  if (widened && change) {
    const moment = `With it, when \`${change.path}\` goes from \`${change.before}\` to \`${change.after}\`, trace #${widened.number} leaves what differs as \`None\`.`;
    const saves = relaxed.traces.length < plain.traces.length;
    return saves ? moment : `${moment} The next new size would be a hit.`;
  }
  if (subject.functions.length > 1) return "No change: each new `tf.function` has its own cache.";
  const why = relaxed.traces
    .flatMap(({ reason }) => reason.differences)
    .map(({ cause }) => NEVER_RELAXED[cause])
    .find(Boolean);
  return `No change: ${why ?? "it acts once two calls differ in a tensor's shape"}.`;
}

@customElement("tracelab-what-if")
export class WhatIf extends View {
  static override styles = [
    View.styles,
    css`
      :host { background: none; }
      .row { display: flex; flex-wrap: wrap; gap: 0 8px; align-items: center; justify-content: space-between; }
      summary { color: var(--muted); cursor: pointer; }
      .caches { display: grid; grid-template-columns: 1fr 1fr; gap: 12px; padding-top: 4px; overflow-wrap: anywhere; }
      li { display: flex; gap: 4px; padding: 4px 0; border-top: 1px solid var(--hairline); }
      li span { flex: none; }
    `,
  ];

  /** The same code and calls, with the switch the other way. */
  readonly #bothWays = new Task(this, {
    args: () => [this.session.state.result, this.session.state.running] as const,
    task: async ([result, running], { signal }) => {
      const { subject } = this.session.state;
      if (running) return this.#shown;
      if (!result || !subject || wasInterrupted(result)) return undefined;
      const isOn = this.#isOn;
      const override = { name: subject.name, reduceRetracing: !isOn };
      const ours = cacheOf(result, subject.key);
      const other = await this.session.replay({ override, signal }, (r) => cacheOf(r, subject.key));
      return isOn ? { plain: other, relaxed: ours } : { plain: ours, relaxed: other };
    },
  });

  #shown?: { plain: Cache; relaxed: Cache };

  get #isOn(): boolean {
    const { result, subject, setup } = this.session.state;
    const traced = result?.report.functions[subject?.functions[0] ?? -1];
    const forced = overrideOf(setup, subject?.name ?? "").reduceRetracing;
    return forced ?? (subject?.callable ?? traced)?.reduceRetracing ?? false;
  }

  override render() {
    const { subject } = this.session.state;
    if (!subject) return nothing;
    const both = this.#bothWays.value;
    this.#shown = both;
    const set = (on: boolean) => this.session.override({ name: subject.name, reduceRetracing: on });
    return html`
      <div class="row">
        ${toggle(html`<code>reduce_retracing</code>`, this.#isOn, set)}
        <span class="counts small">${both ? this.#counts(both.plain, both.relaxed) : nothing}</span>
      </div>
      ${
        both
          ? html`<details class="small">
            <summary>${prose(effectOfRelaxing(both.plain, both.relaxed, subject))}</summary>
            <div class="caches">
              ${cacheColumn("Without it", both.plain)} ${cacheColumn("With it", both.relaxed)}
            </div>
          </details>`
          : nothing
      }
      <tracelab-signature-form .session=${this.session}></tracelab-signature-form>
    `;
  }

  #counts(plain: Cache, relaxed: Cache): TemplateResult {
    const [now, otherwise] = this.#isOn ? [relaxed, plain] : [plain, relaxed];
    const other = `${number(otherwise.traces.length)} ${this.#isOn ? "without" : "with"} it`;
    return html`<strong>${count(now.traces.length, "trace")}</strong>, ${other}`;
  }
}

function cacheColumn(title: string, { traces }: Cache): TemplateResult {
  const hidden = traces.length - MAX_COMPARED_TRACES;
  return html`<div>
    <h3 class="label">${title}</h3>
    <ul>
      ${traces
        .slice(0, MAX_COMPARED_TRACES)
        .map(
          (trace) =>
            html`<li><span class="muted">#${trace.number}</span><code>${markSignature(trace)}</code></li>`,
        )}
      ${hidden > 0 ? html`<li class="muted">and ${number(hidden)} more</li>` : nothing}
    </ul>
  </div>`;
}
