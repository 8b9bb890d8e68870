// Runs a document's cells, and finds what is wrong with them.
import type { Program } from "../api.js";
import { type Failure, outputText, type Report, type Span } from "../report.js";
import { tracesOf } from "../text/checks.js";
import { failureTitle } from "../text/failure.js";
import { firstMismatch } from "../text/lines.js";
import { unpainted } from "../text/paint.js";
import { count, Summary } from "../text/summary.js";
import type { Cell, Expected } from "./document.js";

export interface Limits {
  readonly maxTraces: number;
  readonly failOnFindings: boolean;
}

export interface Problem {
  readonly place: string;
  /** A headline, then details. */
  readonly lines: readonly string[];
  /** What ended the run, if that is the problem. */
  readonly failure?: Failure;
}

type Locate = (span: Span | undefined) => string;

const fixLines = (fix: string) => (fix ? [`Fix: ${fix}`] : []);

function outputProblems(printed: Report, expected: Expected): Problem[] {
  const mismatch = firstMismatch(outputText(printed), expected.text);
  if (!mismatch) return [];
  const shown = expected.mayOmitStderr
    ? firstMismatch(outputText(printed, "stdout"), expected.text)
    : mismatch;
  if (!shown) return [];
  const lines = ["The output differs.", ...shown.description.split("\n")];
  return [{ place: expected.locate(shown.line), lines }];
}

function limitProblems(report: Report, limits: Limits, locate: Locate): Problem[] {
  const summary = new Summary(report, unpainted, locate);
  const retraced = report.functions.flatMap((traced) => {
    const { length } = tracesOf(report, traced);
    if (length <= limits.maxTraces) return [];
    const headline = `${traced.name} has ${count(length, "trace")}, over ${limits.maxTraces}.`;
    const details = summary.ofFunction(traced).slice(1);
    return { place: locate(traced.span), lines: [headline, ...details.map((l) => l.slice(2))] };
  });
  const findings = (limits.failOnFindings ? report.findings : []).map(
    ({ span, code, message, fix }) => ({
      place: locate(span),
      lines: [`${code}: ${message}`, ...fixLines(fix)],
    }),
  );
  return [...retraced, ...findings];
}

export async function problemsOf(program: Program, cells: readonly Cell[], limits: Limits) {
  const problems: Problem[] = [];
  let running = 0;
  const locate: Locate = (span) => cells[span?.source ?? running]?.locate(span?.line ?? 1) ?? "";
  for (const [index, { source, output, raises }] of cells.entries()) {
    running = index;
    const before = program.report.output.length;
    const report = await program.run(source);
    const { failure } = report;
    if (failure && failure.type !== raises) {
      const cause = `${failureTitle(failure)}: ${failure.message}`;
      const lines = [...cause.split("\n"), ...fixLines(failure.fix)];
      // Later cells would only fail for want of what this one defines.
      return [...problems, { place: locate(failure.span), lines, failure }];
    }
    if (raises && !failure) {
      problems.push({ place: locate(undefined), lines: [`This should raise ${raises}.`] });
    }
    const printed = { ...report, output: report.output.slice(before) };
    if (output) problems.push(...outputProblems(printed, output));
  }
  return [...problems, ...limitProblems(program.report, limits, locate)];
}
