// The events that tell a page what its embeds did.
import type { Report, Trace, TracedFunction } from "tracelab";
import type { Result } from "../session/result.js";
import type { CellSession } from "./cells.js";

interface Details {
  "tracelab-run": { readonly report: Report };
  "tracelab-trace": { readonly trace: Trace; readonly function: TracedFunction | undefined };
}

export function announceRuns(session: CellSession, target: EventTarget): void {
  const send = <Type extends keyof Details>(type: Type, detail: Details[Type]) =>
    target.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  let announced: Result | undefined;

  session.addEventListener("change", () => {
    const { result, running } = session.state;
    if (running || !result || result === announced) return;
    const before = announced?.program === result.program ? announced : undefined;
    announced = result;
    const { traces, functions } = result.report;
    for (const trace of traces.slice(before?.report.traces.length ?? session.inheritedTraces)) {
      send("tracelab-trace", { trace, function: functions[trace.function] });
    }
    // The report's own failure is that of the last source, which may be one of the session's.
    const failure = result.cells.slice(before?.cells.length).find((cell) => cell.failure)?.failure;
    send("tracelab-run", { report: { ...result.report, failure } });
  });
}
