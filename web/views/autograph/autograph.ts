// A function's source beside the code that AutoGraph made of it, with what became of each `if` and
// loop in the selected trace.
import { Task, TaskStatus } from "@lit/task";
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { Statement, Trace } from "tracelab";
import { ask, type Result, wasInterrupted } from "../../session/result.js";
import { codeLine } from "../../session/selection.js";
import { badge, emptyState } from "../../ui/controls.js";
import "../../ui/list.js";
import type { Rows } from "../../ui/list.js";
import { count, messageOf } from "../../ui/text.js";
import { View } from "../view.js";

function fate({ keyword, inGraph, pythonRuns, opCount }: Statement): TemplateResult {
  if (inGraph) return badge("hit", `graph: ${keyword === "if" ? "an If" : "a While"} op`);
  if (keyword === "if") return badge("first", "Python: decided while tracing");
  return badge("first", `Python: unrolled ${count(pythonRuns, "time")}, ${count(opCount, "op")}`);
}

/** The function's own lines, and those of statements in the functions that it calls. */
function linesToShow({ report }: Result, trace: Trace): number[] {
  const span = report.functions[trace.function]?.span;
  const length = span?.source === 0 ? span.endLine - span.line + 1 : 0;
  const own = Array.from({ length }, (_, offset) => (span?.line ?? 0) + offset);
  const others = trace.statements.flatMap((statement) => codeLine(statement.span) ?? []);
  return [...new Set([...own, ...others])].sort((a, b) => a - b);
}

/** Marks the calls that stand for control flow, and mutes the scaffolding around each name. */
function emphasize(code: string) {
  return code.split(/(ag__\.(?:if_stmt|for_stmt|while_stmt|if_exp)|ag__\.\w+)/).map((part, at) => {
    if (at % 2 === 0) return part;
    const isControlFlow = /_(stmt|exp)$/.test(part);
    return isControlFlow ? html`<mark>${part}</mark>` : html`<span class="muted">${part}</span>`;
  });
}

@customElement("tracelab-autograph")
export class AutoGraph extends View {
  static override styles = [
    View.styles,
    css`
      :host { container-type: inline-size; }
      .halves { display: flex; flex: 1; flex-direction: column; min-height: 0; }
      section { display: flex; flex-direction: column; min-width: 0; min-height: 0; }
      .source { flex: none; max-height: 50%; padding-bottom: 12px; }
      .generated { flex: 1; border-top: 1px solid var(--hairline); background: var(--sunken); }
      @container (min-width: 800px) {
        .halves { flex-direction: row; }
        .source { width: 45%; max-height: none; }
        .generated { border-top: 0; border-left: 1px solid var(--hairline); }
      }
      h3, .note { padding: 12px 12px 4px; }
      tracelab-list [role="option"] { flex-wrap: wrap; gap: 0 8px; }
      .line { flex: none; min-width: 2ch; color: var(--muted); text-align: right; }
      .code { flex: 1 1 auto; max-width: calc(100% - 5ch); }
      .badge { margin-left: auto; }
      pre { flex: 1; padding: 0 12px 12px; overflow: auto; }
      mark { --tone: var(--accent); --tint: var(--selected); }
    `,
  ];

  readonly #generated = new Task(this, {
    args: () => {
      const { result, subject, running } = this.session.state;
      const isReady = result && !running && !wasInterrupted(result);
      return [isReady ? result.program : undefined, subject?.callable?.expression] as const;
    },
    task: ([program, expression], { signal }) => {
      if (!program || expression === undefined) return undefined;
      const question = `print(tf.autograph.to_code(${expression}.python_function))`;
      return this.session.replay({ signal }, (replayed, stop) => ask(replayed, question, stop));
    },
  });

  override render() {
    const { result } = this.session.state;
    const { trace } = this.session;
    if (!result || !trace) return this.empty("Call a `tf.function` to see its control flow here.");
    return html`<div class="halves">
      <section class="source">
        <h3 class="label">Your code, in trace #${trace.number}</h3>
        ${this.#source(result, trace)}
        ${
          trace.statements.length === 0
            ? html`<p class="note small muted">AutoGraph met no <code>if</code>, <code>for</code> or
              <code>while</code> in this trace.</p>`
            : nothing
        }
      </section>
      <section class="generated">
        <h3 class="label">What AutoGraph makes of it</h3>
        ${this.#generatedCode()}
      </section>
    </div>`;
  }

  #source(result: Result, trace: Trace) {
    const text = result.code.split(/\r\n?|\n/);
    const lines = linesToShow(result, trace);
    if (lines.length === 0) return nothing;
    const rows: Rows = {
      length: lines.length,
      choose: (at) => this.session.selectLine(lines[at] ?? 0),
      draw: (at) => {
        const line = lines[at] ?? 0;
        return [
          html`<span class="line">${line}</span><span class="code">${text[line - 1]}</span>`,
          trace.statements.filter(({ span }) => codeLine(span) === line).map(fate),
        ];
      },
    };
    return html`<tracelab-list class="mono" aria-label="Source" .rows=${rows}
      .current=${lines.indexOf(this.session.state.selection.line ?? 0)}></tracelab-list>`;
  }

  #generatedCode(): TemplateResult {
    const { status, value, error } = this.#generated;
    if (status === TaskStatus.ERROR) return emptyState(messageOf(error));
    if (value !== undefined) {
      return html`<pre role="group" aria-label="Generated code" tabindex="0">${emphasize(value)}</pre>`;
    }
    if (status === TaskStatus.PENDING || this.session.state.running)
      return emptyState("Converting…");
    return emptyState("This needs a run that ended, and a function kept in a global variable.");
  }
}
