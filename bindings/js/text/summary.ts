// What follows a program's output: each function's traces and why they were made, then findings.
import type { Call, Difference, Finding, Report, Span, Trace, TracedFunction } from "../report.js";
import { tracesOf } from "./checks.js";
import type { Paint } from "./paint.js";

/** Of a run of traces that were all made for one reason. */
const ALIKE_TRACES_SHOWN = 2;

export const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;
const indent = (lines: string[]) => lines.map((line) => `  ${line}`);
const lineOf = (span: Span) => `line ${span.line}`;

function differenceTable(differences: readonly Difference[]): string[] {
  const width = Math.max(0, ...differences.map(({ path }) => path.length));
  return differences.map(
    ({ path, before, after, cause }) => `${path.padEnd(width)}  ${before} -> ${after}  (${cause})`,
  );
}

function runsOfAlikeTraces(traces: readonly Trace[]): Trace[][] {
  const runs: Trace[][] = [];
  let previous: string | undefined;
  for (const trace of traces) {
    const { cause, differences } = trace.reason;
    const key = JSON.stringify([cause, trace.relaxed, differences.map((d) => [d.path, d.cause])]);
    if (key !== previous) runs.push([]);
    runs.at(-1)?.push(trace);
    previous = key;
  }
  return runs;
}

export class Summary {
  readonly #report: Report;
  readonly #paint: Paint;
  readonly #locate: (span: Span) => string;
  readonly #callByTrace = new Map<number, Call>();

  constructor(report: Report, paint: Paint, locate = lineOf) {
    this.#report = report;
    this.#locate = locate;
    this.#paint = paint;
    for (const call of report.calls) {
      if (call.outcome === "traced") this.#callByTrace.set(call.trace, call);
    }
  }

  paragraphs(): string[][] {
    const { functions, findings, notes } = this.#report;
    return [
      ...functions.map((traced) => this.ofFunction(traced)),
      ...findings.map((finding) => this.ofFinding(finding)),
      notes.map(
        ({ span, message }) => `${this.#paint("cyan", "note")}, ${this.#at(span)}${message}`,
      ),
    ].filter((paragraph) => paragraph.length > 0);
  }

  ofFinding({ code, span, message, fix, count: times }: Finding): string[] {
    const repeats = times > 1 ? ` (${times} times)` : "";
    return [
      `${this.#paint("yellow", code)}, ${this.#at(span)}${message}${repeats}`,
      ...indent(this.#fix(fix)),
    ];
  }

  ofFunction(traced: TracedFunction): string[] {
    const { name, span, calls, advice } = traced;
    const traces = tracesOf(this.#report, traced);
    if (traces.length === 0) return [];
    const title = this.#paint("bold", name) + (span ? ` (${this.#locate(span)})` : "");
    const fixes = advice ? [advice] : new Set(traces.map((trace) => trace.reason.fix));
    return [
      `${title}: ${count(calls, "call")}, ${count(traces.length, "trace")}`,
      ...indent(runsOfAlikeTraces(traces).flatMap((run) => this.#run(run))),
      ...indent([...fixes].flatMap((fix) => this.#fix(fix))),
    ];
  }

  #run(traces: readonly Trace[]): string[] {
    const hidden = traces.length - ALIKE_TRACES_SHOWN;
    const shown = hidden > 1 ? traces.slice(0, ALIKE_TRACES_SHOWN) : traces;
    const lines = shown.flatMap((trace, index) => this.#trace(trace, index === 0));
    if (hidden > 1) lines.push(this.#paint("dim", `and ${hidden} more, for the same reason`));
    return lines;
  }

  #trace(trace: Trace, explain: boolean): string[] {
    const { cause, nearest, differences, explanation } = trace.reason;
    const signature = trace.parameters.map(({ name, type }) => `${name}: ${type}`).join(", ");
    const colour = trace.relaxed ? "magenta" : nearest === undefined ? "blue" : "yellow";
    const span = this.#callByTrace.get(trace.id)?.span;
    const facts = [
      ...(span ? [`made at ${this.#locate(span)}`] : []),
      ...(trace.relaxed ? ["relaxed"] : []),
      `used ${count(trace.timesUsed, "time")}`,
      count(trace.opCount, "op"),
    ];
    const details = [this.#paint("dim", facts.join(", "))];
    if (nearest !== undefined && differences.length > 0) {
      details.push(`Nearest is #${this.#report.traces[nearest]?.number}, which differs in:`);
      details.push(...indent(differenceTable(differences)));
    }
    if (explain && explanation && cause !== "first-call") details.push(explanation);
    return [
      `${this.#paint(colour, `#${trace.number}`)} (${signature})`,
      ...indent(indent(details)),
    ];
  }

  #at(span: Span | undefined): string {
    return span ? `${this.#locate(span)}: ` : "";
  }

  #fix(fix: string): string[] {
    return fix ? [`${this.#paint("green", "Fix:")} ${fix}`] : [];
  }
}

/** Empty when the program traced nothing and there is nothing to tell. */
export function summarize(report: Report, paint: Paint): string {
  const paragraphs = new Summary(report, paint).paragraphs();
  if (paragraphs.length === 0) return "";
  const rule = paint("dim", "── Tracelab ".padEnd(60, "─"));
  return `\n${rule}\n${paragraphs.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
