// A function's calls in order: those in the report, and those of the simulator that failed.
import type { Call, Failure, Report, Trace } from "tracelab";
import type { Result } from "../../session/result.js";
import type { Subject } from "../../session/subjects.js";
import type { Tone } from "../../ui/controls.js";

export type Entry =
  | { readonly call: Call }
  | { readonly cell: number; readonly arguments: string; readonly failure: Failure };

export function historyOf({ report, cells }: Result, subject: Subject): Entry[] {
  const functions = new Set(subject.functions);
  return cells.flatMap(({ call, failure, firstCall }, cell): Entry[] => {
    const served = report.calls
      .slice(firstCall, cells[cell + 1]?.firstCall)
      .filter((each) => functions.has(each.function))
      .map((each) => ({ call: each }));
    if (!failure || call?.target !== subject.key) return served;
    return [...served, { cell, arguments: call.arguments, failure }];
  });
}

export type Outcome = readonly [tone: Tone, word: string];

export function outcomeOfTrace({ relaxed, reason }: Trace): Outcome {
  if (relaxed) return ["relaxed", "relaxed"];
  const isFirst = reason.nearest === undefined || reason.cause === "variables-created";
  return isFirst ? ["first", "first"] : ["retrace", "retrace"];
}

export function outcomeOfCall(report: Report, call: Call): Outcome {
  const trace = report.traces[call.trace];
  return call.outcome === "traced" && trace ? outcomeOfTrace(trace) : ["hit", "hit"];
}
