// There is one selection: choosing a line, a call, a trace or a node lights the others.
import type { Call, Report, Span } from "tracelab";

export interface Selection {
  /** In the code that ran. */
  readonly line?: number;
  /** Ids in the report. */
  readonly call?: number;
  readonly trace?: number;
  /** The index of a cell whose call failed, and so is not in the report. */
  readonly rejected?: number;
  /** A node of the trace's graph; see `nodeKey`. */
  readonly node?: string;
}

/** Undefined for a span in one of the simulator's calls, which the editor does not show. */
export function codeLine(span: Span | undefined): number | undefined {
  return span?.source === 0 ? span.line : undefined;
}

export function selectionOfCall(call: Call): Selection {
  return { call: call.id, trace: call.trace, line: codeLine(call.span) };
}

/** With the call that caused it, unless `get_concrete_function` did. */
export function selectionOfTrace(report: Report, trace: number): Selection {
  const call = report.calls.find((each) => each.trace === trace && each.outcome === "traced");
  return call ? selectionOfCall(call) : { trace };
}

/** With a call that the line made, or else a trace of the function that the line is in. */
export function selectionOfLine(report: Report, line: number, current: Selection): Selection {
  const calls = report.calls.filter((call) => codeLine(call.span) === line);
  const call = calls.find(({ id }) => id === current.call) ?? calls.at(-1);
  if (call) return selectionOfCall(call);
  const around = report.traces.filter((trace) => {
    const span = report.functions[trace.function]?.span;
    return span?.source === 0 && span.line <= line && line <= span.endLine;
  });
  const latest = around.at(-1);
  if (!latest || around.some(({ id }) => id === current.trace)) {
    return { ...current, line, node: undefined };
  }
  return { ...selectionOfTrace(report, latest.id), line };
}
