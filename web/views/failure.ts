// How a failure reads, wherever it is shown.
import { html, nothing, type TemplateResult } from "lit";
import type { Failure, Span } from "tracelab";
import { codeLine } from "../session/selection.js";
import type { Session } from "../session/session.js";
import { prose } from "../ui/controls.js";
import { number } from "../ui/text.js";

const TITLES = {
  unsupported: "Not supported by Tracelab",
  budget: "Over budget",
  stopped: "Stopped",
};

export function failureTitle(failure: Failure): string {
  return failure.kind === "exception" ? failure.type : TITLES[failure.kind];
}

export function lineLink(session: Session, span: Span | undefined) {
  const line = codeLine(span);
  if (line === undefined) return nothing;
  return html`<button class="link small" @click=${() => session.selectLine(line)}>line ${line}</button>`;
}

export function fixLine(fix: string) {
  return fix ? html`<p><strong>Fix:</strong> ${prose(fix)}</p>` : nothing;
}

/** A reader has no flag or option to change, so this stands for the fix. */
function raiseButton(session: Session, { kind, message }: Failure) {
  const [, name, limit] = /`(\w+)` budget of (\d+)/.exec(message) ?? [];
  if (kind !== "budget" || !name) return undefined;
  const raise = () => {
    session.budgets = { ...session.budgets, [name]: 4 * Number(limit) };
    void session.run();
  };
  return html`<p><button class="link" @click=${raise}>Run again with four times this budget</button></p>`;
}

function messageBlock({ kind, message }: Failure): TemplateResult {
  if (kind !== "budget") return html`<pre>${message}</pre>`;
  return html`<p>${prose(message.replace(/\d+$/, (limit) => number(Number(limit))))}</p>`;
}

/** Only what TensorFlow would raise too is red. */
export function failureCard(session: Session, failure: Failure): TemplateResult {
  const callers = failure.frames.filter(({ span }) => codeLine(span)).slice(-6, -1);
  return html`<div class="card ${failure.kind === "exception" ? "error" : "neutral"}">
    <div><strong>${failureTitle(failure)}</strong> ${lineLink(session, failure.span)}</div>
    ${messageBlock(failure)}
    ${
      failure.kind === "unsupported"
        ? html`<p class="small">This is a limit of Tracelab, not an error of yours.</p>`
        : nothing
    }
    ${raiseButton(session, failure) ?? fixLine(failure.fix)}
    ${callers
      .reverse()
      .map(
        ({ function: name, span }) =>
          html`<p class="small">Called from <code>${name}</code>, ${lineLink(session, span)}</p>`,
      )}
  </div>`;
}
