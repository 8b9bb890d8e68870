// The engine sends a report as what changed; see Sink::take_delta in src/report/sink.h.
import type { Report } from "./report.js";

export const emptyReport: Report = {
  version: 1,
  output: [],
  functions: [],
  traces: [],
  calls: [],
  findings: [],
  blocks: [],
  notes: [],
  timeline: [],
  callsOmitted: 0,
  timelineOmitted: 0,
};

function appended<T>(list: readonly T[], added: readonly T[]): readonly T[] {
  return added.length === 0 ? list : list.concat(added);
}

function replaced<T extends { id: number }>(list: readonly T[], changed: readonly T[]) {
  if (changed.length === 0) return list;
  const next = [...list];
  for (const entry of changed) next[entry.id] = entry;
  return next;
}

/** A new report; the old one is left as it was, for those who still hold it. */
export function applyDelta(report: Report, delta: Report): Report {
  return {
    ...delta,
    output: appended(report.output, delta.output),
    functions: replaced(report.functions, delta.functions),
    traces: replaced(report.traces, delta.traces),
    calls: replaced(report.calls, delta.calls),
    findings: replaced(report.findings, delta.findings),
    blocks: replaced(report.blocks, delta.blocks),
    notes: appended(report.notes, delta.notes),
    timeline: appended(report.timeline, delta.timeline),
  };
}
