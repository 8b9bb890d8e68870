// The trace cache simulator: call a tf.function, and see what its cache does.
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { Report } from "tracelab";
import type { Result } from "../../session/result.js";
import { codeLine, selectionOfCall, selectionOfTrace } from "../../session/selection.js";
import { type Subject, tracesOf } from "../../session/subjects.js";
import { badge, picker } from "../../ui/controls.js";
import "../../ui/list.js";
import type { Rows } from "../../ui/list.js";
import { count, number } from "../../ui/text.js";
import { failureCard } from "../failure.js";
import { View } from "../view.js";
import "./call-form.js";
import type { CallEvent } from "./call-form.js";
import { type Entry, historyOf, outcomeOfCall, outcomeOfTrace } from "./history.js";
import { markArguments, markSignature, signatureText } from "./marking.js";
import { verdict } from "./verdict.js";
import "./what-if.js";

const ROW_HEIGHT = 28;

@customElement("tracelab-simulator")
export class Simulator extends View {
  static override styles = [
    View.styles,
    css`
      :host { overflow: auto; }
      .section { flex: none; padding: 8px 12px; border-bottom: 1px solid var(--hairline); }
      .section:has(tracelab-call-form) { display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; }
      tracelab-what-if.section { padding-block: 4px; }
      .subject { display: flex; gap: 8px; align-items: center; }
      .subject select { flex: 0 1 auto; font: 600 var(--small) var(--mono); }
      .heading { display: flex; flex: none; gap: 8px; padding: 8px 12px 0; }
      tracelab-list { flex: none; max-height: 420px; }
      tracelab-list.long { flex: 0 1 auto; min-height: 56px; }
      @media (max-width: 799px) { tracelab-list.long { flex: none; max-height: 240px; } }
      tracelab-list [role="option"] { padding: 4px 12px; }
      tracelab-list[windowed] .grow { width: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
      .none { padding: 4px 12px; color: var(--muted); font-size: var(--small); }
      .badge { min-width: 68px; }
      .number { min-width: 28px; padding: 0 4px; }
      .figure { flex: none; color: var(--muted); font-size: var(--small); white-space: nowrap; }
      .used { text-align: right; animation: land calc(var(--motion) * 1.25) ease-out; }
      @keyframes land { from { scale: 1.6; color: var(--hit); } }
      .verdict { position: sticky; bottom: 0; flex: none; padding: 8px 12px 12px; background: var(--surface); }
      .differences { border-spacing: 0; text-align: left; }
      .differences :is(th, td) { padding: 0 12px 0 0; font-weight: 400; vertical-align: top; }
      .differences th { color: var(--muted); white-space: nowrap; }
      .card { gap: 2px; font-size: var(--small); line-height: 18px; }
      .card h3 { font-size: var(--normal); }
      .card mark { padding: 0 2px; background: var(--surface); }
    `,
  ];

  override render(): TemplateResult {
    const { result, subject, opened } = this.session.state;
    if (!result || !subject) {
      return this.empty("Define a `tf.function` and run the code, to see its traces here.");
    }
    return html`
      <div class="section">${this.#subjectRow(result, subject)} ${this.#form(result, subject)}</div>
      ${keyed([opened, subject.key].join(), html`<tracelab-what-if class="section" .session=${this.session}></tracelab-what-if>`)}
      ${this.#cache(result.report, subject)} ${this.#history(result, subject)}
      <div class="verdict" role="status">${this.#verdict(result)}</div>
    `;
  }

  #subjectRow({ report }: Result, subject: Subject): TemplateResult {
    const choices = this.session.state.subjects.map(({ key }) => [key, key] as const);
    const calls = subject.functions.reduce((n, id) => n + (report.functions[id]?.calls ?? 0), 0);
    return html`<div class="subject">
      ${picker("Function", choices, subject.key, (key) => this.session.chooseSubject(key))}
      <span class="grow"></span>
      <span class="figure">
        ${count(calls, "call")}, ${count(tracesOf(report, subject).length, "trace")}
      </span>
    </div>`;
  }

  #form({ report }: Result, subject: Subject) {
    const { callable } = subject;
    if (!callable) {
      return html`<p class="small muted">To call it from here, keep it in a global variable.</p>`;
    }
    const { setup, opened } = this.session.state;
    const reset = () => {
      this.session.configure({ calls: [] });
      void this.session.run();
    };
    return keyed(
      [opened, callable.expression, ...callable.parameters].join(),
      html`<tracelab-call-form .callable=${callable} .example=${tracesOf(report, subject).at(-1)}
        @call=${(event: CallEvent) => this.session.call(event.detail)}>
        <button class="quiet small" title="Forget the calls made here"
          ?disabled=${setup.calls.length === 0} @click=${reset}>Reset</button>
      </tracelab-call-form>`,
    );
  }

  #cache(report: Report, subject: Subject): TemplateResult {
    const traces = tracesOf(report, subject);
    const rows: Rows = {
      length: traces.length,
      choose: (index) => this.session.select(selectionOfTrace(report, traces[index]?.id ?? 0)),
      draw: (index) => {
        const trace = traces[index];
        if (!trace) return nothing;
        return [
          html`<span class="badge number ${outcomeOfTrace(trace)[0]}">#${trace.number}</span>`,
          html`<code class="grow" title=${signatureText(trace)}>${markSignature(trace)}</code>`,
          keyed(trace.timesUsed, html`<span class="figure used">${number(trace.timesUsed)}</span>`),
        ];
      },
    };
    const current = traces.findIndex(({ id }) => id === this.session.state.selection.trace);
    return html`<div class="heading label">
        <h3 class="grow">Concrete functions</h3><span>Times used</span>
      </div>
      ${list("Concrete functions", rows, current, "The cache is empty until the first call.")}`;
  }

  #history(result: Result, subject: Subject): TemplateResult {
    const entries = historyOf(result, subject);
    const { selection } = this.session.state;
    const rows: Rows = {
      length: entries.length,
      draw: (index) => drawEntry(result.report, entries[index]),
      choose: (index) => {
        const entry = entries[index];
        if (!entry) return;
        if ("call" in entry) this.session.select(selectionOfCall(entry.call));
        else this.session.select({ trace: selection.trace, rejected: entry.cell });
      },
    };
    const current = entries.findIndex((entry) =>
      "call" in entry ? entry.call.id === selection.call : entry.cell === selection.rejected,
    );
    const { callsOmitted } = result.report;
    return html`<div class="heading label">
        <h3 class="grow">Calls</h3>
        ${callsOmitted > 0 ? html`<span>${number(callsOmitted)} more not listed</span>` : nothing}
      </div>
      ${list("Calls", rows, current, "Press Call to make one.")}`;
  }

  #verdict({ report, cells }: Result) {
    const { call, rejected } = this.session.state.selection;
    const failure = cells[rejected ?? -1]?.failure;
    if (failure) return failureCard(this.session, failure);
    const { trace } = this.session;
    return trace ? verdict(report, trace, report.calls[call ?? -1]) : nothing;
  }
}

function list(label: string, rows: Rows, current: number, whenEmpty: string): TemplateResult {
  if (rows.length === 0) return html`<p class="none">${whenEmpty}</p>`;
  return html`<tracelab-list class=${rows.length > 2 ? "long" : ""} aria-label=${label} .rows=${rows} .current=${current}
    .rowHeight=${ROW_HEIGHT}></tracelab-list>`;
}

function drawEntry(report: Report, entry: Entry | undefined) {
  if (!entry) return nothing;
  if (!("call" in entry)) {
    const raised = entry.failure.kind === "exception";
    return [
      raised ? badge("error", "rejected") : badge("neutral", "cut short"),
      html`<code class="grow">${entry.arguments}</code>`,
    ];
  }
  const { call } = entry;
  const trace = report.traces[call.trace];
  const [tone, word] = outcomeOfCall(report, call);
  const differences = call.outcome === "traced" ? (trace?.reason.differences ?? []) : [];
  const line = codeLine(call.span);
  const facts = [
    ...(call.count > 1 ? [`×${number(call.count)}`] : []),
    ...(line === undefined ? [] : [`line ${line}`]),
    `→ #${trace?.number}`,
  ];
  return [
    badge(tone, word),
    html`<code class="grow ${tone}">${markArguments(call.arguments || "no arguments", differences)}</code>`,
    html`<span class="figure">${facts.join(" ")}</span>`,
  ];
}
