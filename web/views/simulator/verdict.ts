// What happened to the selected call, and why.
import { html, nothing, type TemplateResult } from "lit";
import type { Call, Report, Trace } from "tracelab";
import { prose } from "../../ui/controls.js";
import { fixLine } from "../failure.js";
import { outcomeOfTrace } from "./history.js";
import { markChange, markSignature } from "./marking.js";

function hitVerdict(trace: Trace): TemplateResult {
  return html`<div class="card hit">
    <h3>Hit: trace #${trace.number} was reused</h3>
    <p>The arguments fit its signature, so its graph served, and the Python body did not run.</p>
  </div>`;
}

function differences(report: Report, { reason }: Trace) {
  const nearest = report.traces[reason.nearest ?? -1];
  if (!nearest || reason.differences.length === 0) return nothing;
  return html`<table class="differences">
    <tr class="small">
      <th>Argument</th><th>Nearest trace, #${nearest.number}</th><th>This call</th>
    </tr>
    ${reason.differences.map(
      ({ path, before, after }) => html`<tr class="mono">
        <td>${path}</td><td>${markChange(before, after)}</td><td>${markChange(after, before)}</td>
      </tr>`,
    )}
  </table>`;
}

export function verdict(report: Report, trace: Trace, call: Call | undefined): TemplateResult {
  if (call?.outcome === "hit") return hitVerdict(trace);
  const [tone] = outcomeOfTrace(trace);
  return html`<div class="card ${tone}">
    <h3>Miss: Python ran, and made trace #${trace.number}</h3>
    <p>${prose(trace.reason.explanation)}</p>
    ${differences(report, trace)}
    ${
      trace.relaxed
        ? html`<p><code>reduce_retracing</code> widened it to <code>${markSignature(trace)}</code></p>`
        : fixLine(trace.reason.fix)
    }
  </div>`;
}
