// What the program printed and who printed it, then what went wrong and what was found.
import { Task, TaskStatus } from "@lit/task";
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Finding, Program } from "tracelab";
import { type Result, wasInterrupted } from "../../session/result.js";
import { codeLine } from "../../session/selection.js";
import { emptyState, prose, toggle } from "../../ui/controls.js";
import "../../ui/list.js";
import type { Rows } from "../../ui/list.js";
import { count, messageOf, shorten } from "../../ui/text.js";
import { failureCard, failureTitle, fixLine, lineLink } from "../failure.js";
import { View } from "../view.js";
import { align } from "./alignment.js";
import { type Line, LineReader } from "./lines.js";

const MAX_LINE_LENGTH = 5000;

const ORIGINS: Record<Line["origin"], readonly [word: string, meaning: string]> = {
  eager: ["python", "Printed by Python"],
  tracing: ["tracing", "Printed by Python while tracing"],
  graph: ["graph", "Printed by the graph as it ran"],
  call: [">>>", "A call from the simulator"],
  failure: ["failed", "The call failed"],
};

/** With how the code ended, since two runs may differ in that alone. */
function linesToCompare(result: Result): Line[] {
  const lines = new LineReader().read(result);
  const failure = result.cells[0]?.failure;
  if (failure) lines.push({ text: failureTitle(failure), origin: "failure", span: failure.span });
  return lines;
}

@customElement("tracelab-output")
export class Output extends View {
  static override styles = [
    View.styles,
    css`
      tracelab-list { flex: 1 1 auto; min-height: 48px; padding: 4px 0; }
      .origin { flex: none; width: 52px; white-space: nowrap; color: var(--muted); font: var(--small) / 20px var(--sans); user-select: none; }
      .origin.tracing { color: var(--first); font-weight: 600; }
      .origin.graph { color: var(--hit); font-weight: 600; }
      .origin.failure { color: var(--error); font-weight: 600; }
      .text.call { color: var(--muted); }
      .side { flex: 1; width: 0; min-height: 20px; padding: 0 4px; align-self: stretch; overflow: hidden; }
      .side.retrace { background: var(--tint); }
      .sides { display: flex; gap: 8px; padding: 4px 12px 0; }
      .remarks { display: grid; flex: none; gap: 8px; max-height: 60%; padding: 8px 12px; overflow: auto; }
      .finding { padding: 4px 8px; border-left: 3px solid var(--tone); background: var(--tint); overflow-wrap: anywhere; }
      .finding summary { cursor: pointer; }
      .finding summary::marker { color: var(--tone); }
      footer {
        display: flex; flex: none; gap: 8px; align-items: center; padding: 0 12px;
        border-top: 1px solid var(--hairline); font-size: var(--small);
      }
    `,
  ];

  @state() private chosen = -1;
  #reader?: { program: Program; lines: LineReader };

  readonly #comparison = new Task(this, {
    args: () => {
      const { result, running, setup } = this.session.state;
      return [setup.compareEager && !running ? result : undefined] as const;
    },
    task: ([result], { signal }) => {
      if (!result || wasInterrupted(result)) return undefined;
      return this.session.replay({ options: { runFunctionsEagerly: true }, signal }, (eager) =>
        align(linesToCompare(eager), linesToCompare(result)),
      );
    },
  });

  readonly #files = new Task(this, {
    args: () => [this.session.state.running ? undefined : this.session.state.result] as const,
    task: async ([result]) => {
      const files = result?.program.alive ? await result.program.files() : [];
      if (!result || files.length === 0) return nothing;
      await import("./files.js");
      return html`<tracelab-files .program=${result.program} .files=${files}
        .showModel=${this.session.showModel}></tracelab-files>`;
    },
  });

  override render(): TemplateResult {
    const { result, setup } = this.session.state;
    const compare = (on: boolean) => this.session.configure({ compareEager: on });
    return html`
      ${result ? this.#lines(result) : this.#beforeFirstResult()}
      ${this.#remarks(result)} ${this.#files.value}
      <footer>
        <span class="grow muted" role="status">${this.#status()}</span>
        ${toggle("Compare with eager", setup.compareEager, compare)}
      </footer>
    `;
  }

  #beforeFirstResult() {
    const { running, breakdown } = this.session.state;
    if (breakdown) return html`<div class="grow"></div>`;
    return emptyState(running ? "Starting the engine…" : "Run the code to see what it prints.");
  }

  #status(): string {
    const { result, slow, setup } = this.session.state;
    if (slow) return "Running…";
    if (!result) return "";
    if (!setup.compareEager) {
      const calls = result.report.functions.reduce((sum, each) => sum + each.calls, 0);
      return `${count(calls, "call")}, ${count(result.report.traces.length, "trace")}`;
    }
    const { status, value, error } = this.#comparison;
    if (status === TaskStatus.ERROR) return messageOf(error);
    if (status !== TaskStatus.COMPLETE) return "Running eagerly…";
    if (!value) return this.session.state.running ? "" : "A run that was cut short is not compared";
    const differing = value.filter((pair) => pair.differs).length;
    if (differing === 0) return "Both print the same";
    return `${count(differing, "line")} ${differing === 1 ? "differs" : "differ"}`;
  }

  #lines(result: Result): TemplateResult {
    const pairs = this.session.state.setup.compareEager ? this.#comparison.value : undefined;
    if (pairs?.length) {
      const side = (line: Line | undefined, differs: boolean) =>
        html`<span class="side ${differs && line ? "retrace" : ""}">${shorten(line?.text ?? "", MAX_LINE_LENGTH)}</span>`;
      const draw = (index: number) => {
        const { left, right, differs = false } = pairs[index] ?? {};
        return [side(left, differs), differs ? "≠" : " ", side(right, differs)];
      };
      const lineAt = (index: number) => pairs[index]?.right ?? pairs[index]?.left;
      return html`<div class="sides label">
          <span class="side">Eager</span><span class="side">With graphs</span>
        </div>
        ${this.#list(pairs.length, lineAt, draw)}`;
    }
    if (this.#reader?.program !== result.program) {
      this.#reader = { program: result.program, lines: new LineReader() };
    }
    const lines = this.#reader.lines.read(result);
    if (lines.length > 0) {
      const lineAt = (index: number) => lines[index];
      return this.#list(lines.length, lineAt, (index) => drawLine(lines[index]));
    }
    if (result.cells[0]?.failure) return html`<div class="grow"></div>`;
    return emptyState("The program has printed nothing.");
  }

  #list(length: number, lineAt: (index: number) => Line | undefined, draw: Rows["draw"]) {
    const selected = this.session.state.selection.line;
    const sourceLine = (index: number) => codeLine(lineAt(index)?.span);
    const rows: Rows = {
      length,
      draw,
      isLit: (index) => selected !== undefined && sourceLine(index) === selected,
      choose: (index) => {
        this.chosen = index;
        const line = sourceLine(index);
        if (line !== undefined) this.session.selectLine(line);
      },
    };
    const stillChosen = this.chosen < length && (sourceLine(this.chosen) ?? selected) === selected;
    return html`<tracelab-list class="mono" aria-label="Output" follow .rows=${rows}
      .current=${stillChosen ? this.chosen : -1}></tracelab-list>`;
  }

  #remarks(result: Result | undefined) {
    const { breakdown } = this.session.state;
    const failure = result?.cells[0]?.failure;
    const remarks = [
      ...(breakdown ? [breakdownCard(breakdown)] : []),
      ...(failure ? [failureCard(this.session, failure)] : []),
      ...(result?.report.findings.map((finding) => this.#finding(finding)) ?? []),
      ...(result?.report.notes.map(
        ({ message, span }) =>
          html`<p class="small muted">${prose(message)} ${lineLink(this.session, span)}</p>`,
      ) ?? []),
    ];
    if (remarks.length === 0) return nothing;
    return html`<div class="remarks" role="group" aria-label="Errors and findings" tabindex="0">
      ${remarks}
    </div>`;
  }

  #finding({ code, message, fix, span, count: times }: Finding): TemplateResult {
    return html`<details class="finding retrace small">
      <summary>${prose(message)}</summary>
      ${fixLine(fix)}
      <p class="muted">
        <code>${code}</code>${times > 1 ? `, ${count(times, "time")}` : ""}
        ${lineLink(this.session, span)}
      </p>
    </details>`;
  }
}

function drawLine(line: Line | undefined) {
  if (!line) return nothing;
  const [word, meaning] = ORIGINS[line.origin];
  return [
    html`<span class="origin ${line.origin}" title=${meaning}>${word}</span>`,
    html`<span class="text ${line.origin}">${shorten(line.text, MAX_LINE_LENGTH)}</span>`,
  ];
}

function breakdownCard(cause: string): TemplateResult {
  return html`<div class="card neutral" role="alert">
    <strong>${cause}</strong>
    <p>Your code is safe. Run it again to restart the engine.</p>
  </div>`;
}
