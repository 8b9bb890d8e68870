// A failure as a terminal shows it: where, the line itself, the cause, and the usual fix.
import type { Failure, Frame, Span } from "../report.js";
import type { Paint } from "./paint.js";

export interface Source {
  readonly name: string;
  readonly text: string;
}

const FRAMES_AT_EACH_END = 5;

/** Each of Tracelab's own limits looks unlike anything that TensorFlow would raise. */
const HEADINGS = { unsupported: "Not supported", budget: "Over budget", stopped: "Stopped" };

function lineOf(source: Source, span: Span): string[] {
  return [...(source.text.split(/\r\n?|\n/)[span.line - 1] ?? "").trimEnd()];
}

function quoteLine(source: Source, span: Span): string {
  return `    ${lineOf(source, span).join("").trimStart()}`;
}

function underline(source: Source, span: Span): string {
  const line = lineOf(source, span);
  const indent = Math.max(line.join("").search(/\S/), 0);
  const start = Math.max(span.column, indent);
  const end = span.endLine === span.line ? Math.min(span.endColumn, line.length) : line.length;
  return `    ${" ".repeat(start - indent)}${"^".repeat(Math.max(end - start, 1))}`;
}

/** The frames that lead to the failure's own line, which comes last. */
function pathTo({ frames, span }: Failure): Frame[] {
  const last = frames.at(-1);
  if (!span) return [...frames];
  if (last?.span?.line !== span.line) return [...frames, { function: "", span }];
  return [...frames.slice(0, -1), { function: last.function, span }];
}

function describeFrame(source: Source, { function: name, span }: Frame): string {
  if (!span) return `  File "${source.name}", in ${name}`;
  const place = `  File "${source.name}", line ${span.line}${name && `, in ${name}`}`;
  return `${place}\n${quoteLine(source, span)}`;
}

export function failureTitle(failure: Pick<Failure, "kind" | "type">): string {
  return failure.kind === "exception" ? failure.type : HEADINGS[failure.kind];
}

/** For where the source is not at hand. */
export function failureSummary(failure: Failure): string {
  const { span, message, fix } = failure;
  const place = span ? ` at line ${span.line}` : "";
  return `${failureTitle(failure)}${place}${message && `: ${message}`}${fix && `\nFix: ${fix}`}`;
}

export function describeFailure(failure: Failure, source: Source, paint: Paint): string {
  const colour = failure.kind === "exception" ? "red" : "cyan";
  const lines = pathTo(failure).map((frame) => describeFrame(source, frame));
  const hidden = lines.length - 2 * FRAMES_AT_EACH_END;
  if (hidden > 1) lines.splice(FRAMES_AT_EACH_END, hidden, `  [${hidden} more calls]`);
  if (failure.kind === "exception" && failure.frames.length > 0) {
    lines.unshift("Traceback (most recent call last):");
  }
  if (failure.span) lines.push(paint(colour, underline(source, failure.span)));
  lines.push(paint(colour, failureTitle(failure)) + (failure.message && `: ${failure.message}`));
  if (failure.fix) lines.push(`${paint("bold", "Fix:")} ${failure.fix}`);
  return `${lines.join("\n")}\n`;
}
