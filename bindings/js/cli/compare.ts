// Where a run with graphs first parts from the same program run eagerly.
import type { OutputPiece, Report, Span } from "../report.js";
import { failureTitle } from "../text/failure.js";

interface Line {
  text: string;
  readonly span?: Span;
  readonly origin?: OutputPiece["origin"];
}

/** The lines printed, then the failure if there was one. */
function linesOf({ output, failure }: Report): Line[] {
  const lines: Line[] = [];
  for (const { text, span, origin } of output) {
    for (const part of text.match(/[^\n]*\n|[^\n]+/g) ?? []) {
      const last = lines.at(-1);
      if (last && !last.text.endsWith("\n")) last.text += part;
      else lines.push({ text: part, span, origin });
    }
  }
  if (failure) lines.push({ text: `[${failureTitle(failure)}]`, span: failure.span });
  return lines;
}

function describe(line: Line | undefined): string {
  if (!line) return "[no more output]";
  const when = line.origin === "tracing" ? ", while tracing" : "";
  return line.text.replace(/\n$/, "") + (line.span ? `  (line ${line.span.line}${when})` : "");
}

export function firstDifference(withGraphs: Report, eager: Report): string | undefined {
  const [graphLines, eagerLines] = [linesOf(withGraphs), linesOf(eager)];
  for (let index = 0; index < Math.max(graphLines.length, eagerLines.length); ++index) {
    if (graphLines[index]?.text === eagerLines[index]?.text) continue;
    return (
      `Line ${index + 1} of the output differs when functions run eagerly:\n` +
      `  with graphs  ${describe(graphLines[index])}\n` +
      `  eagerly      ${describe(eagerLines[index])}\n`
    );
  }
  return undefined;
}
