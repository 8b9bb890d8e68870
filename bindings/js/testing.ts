// tracelab/testing: assertions for any test runner. Each also fails if the run itself did.
import type { GraphOptions, Program } from "./api.js";
import { outputText, type Report, type TracedFunction } from "./report.js";
import { isNamed, tracesOf } from "./text/checks.js";
import { failureSummary } from "./text/failure.js";
import { firstMismatch } from "./text/lines.js";
import { unpainted } from "./text/paint.js";
import { count, Summary } from "./text/summary.js";

/** A report, or the program whose report so far is meant. */
export type Subject = Report | Program;

/** An exact number, or a range. */
export type Amount = number | { readonly atLeast?: number; readonly atMost?: number };

export class AssertionError extends Error {
  override readonly name = "AssertionError";
}

function fail(claim: string, ...evidence: readonly string[][]): never {
  throw new AssertionError([claim, ...evidence.map((lines) => lines.join("\n"))].join("\n\n"));
}

function reportOf(subject: Subject): Report {
  const report = "report" in subject ? subject.report : subject;
  if (!report.traces) throw new TypeError("This is no report or program. Is an `await` missing?");
  if (report.failure) fail("The program did not run to its end.", [failureSummary(report.failure)]);
  return report;
}

function functionsNamed(report: Report, name: string): TracedFunction[] {
  const found = report.functions.filter((traced) => isNamed(traced, name));
  if (found.length > 0) return found;
  const names = [...new Set(report.functions.map((traced) => traced.name))].join(", ");
  return fail(`The program has no tf.function "${name}". It has: ${names || "none"}.`);
}

/** What `amount` asks for, if `actual` is not that. */
function unmet(actual: number, amount: Amount): string | undefined {
  if (typeof amount === "number") return actual === amount ? undefined : `${amount}`;
  const { atLeast, atMost } = amount;
  if (atLeast === undefined && atMost === undefined) {
    throw new TypeError("An amount is a number, or has atLeast or atMost.");
  }
  if (atLeast !== undefined && actual < atLeast) return `at least ${atLeast}`;
  return atMost !== undefined && actual > atMost ? `at most ${atMost}` : undefined;
}

/** The functions with this name have, together, so many traces. */
export function assertTraceCount(subject: Subject, name: string, expected: Amount): void {
  const report = reportOf(subject);
  const functions = functionsNamed(report, name);
  const actual = functions.flatMap((traced) => tracesOf(report, traced)).length;
  const wanted = unmet(actual, expected);
  if (wanted === undefined) return;
  const summary = new Summary(report, unpainted);
  fail(
    `${name} has ${count(actual, "trace")}, and should have ${wanted}.`,
    ...functions.map((traced) => summary.ofFunction(traced)),
  );
}

/**
 * The calls retrace nothing. A function's first call may trace it.
 * @param calls Python source for the program to run, or a function that makes the calls
 */
export async function assertNoRetrace(
  program: Program,
  calls: string | (() => Promise<unknown>),
): Promise<void> {
  const earlier = program.report.traces.length;
  await (typeof calls === "string" ? program.run(calls) : calls());
  const report = reportOf(program);
  const retraces = report.traces
    .slice(earlier)
    .filter(({ reason }) => !["first-call", "variables-created"].includes(reason.cause));
  if (retraces.length === 0) return;
  const summary = new Summary(report, unpainted);
  fail(
    `The calls caused ${count(retraces.length, "retrace")}.`,
    ...report.functions
      .filter(({ id }) => retraces.some((trace) => trace.function === id))
      .map((traced) => summary.ofFunction(traced)),
  );
}

/** The run fell into no pitfall, other than those with a code in `except`. */
export function assertNoFindings(
  subject: Subject,
  { except = [] }: { readonly except?: readonly string[] } = {},
): void {
  const report = reportOf(subject);
  const findings = report.findings.filter(({ code }) => !except.includes(code));
  if (findings.length === 0) return;
  const summary = new Summary(report, unpainted);
  fail(
    `The run has ${count(findings.length, "finding")}.`,
    ...findings.map((finding) => summary.ofFinding(finding)),
  );
}

/** All that it printed is this text, in which `...` stands for anything, or matches this pattern. */
export function assertOutput(subject: Subject, expected: string | RegExp): void {
  const printed = outputText(reportOf(subject));
  if (typeof expected !== "string") {
    if (printed.search(expected) < 0) fail(`The output does not match ${expected}.`, [printed]);
    return;
  }
  const mismatch = firstMismatch(printed, expected);
  if (mismatch) fail(`The output differs at line ${mismatch.line + 1}.`, [mismatch.description]);
}

/** The function's latest graph, with its branches and loop bodies, has so many of each op. */
export async function assertOps(
  program: Program,
  name: string,
  expected: Readonly<Record<string, Amount>>,
  options?: GraphOptions,
): Promise<void> {
  const report = reportOf(program);
  const ids = functionsNamed(report, name).map(({ id }) => id);
  const trace = report.traces.findLast((each) => ids.includes(each.function));
  if (!trace) fail(`${name} has not been traced. Call it first.`);

  const counts = new Map<string, number>();
  for (const { nodes } of (await program.graph(trace.id, options)).functions) {
    for (const { op } of nodes) counts.set(op, (counts.get(op) ?? 0) + 1);
  }
  for (const [op, amount] of Object.entries(expected)) {
    const actual = counts.get(op) ?? 0;
    const wanted = unmet(actual, amount);
    if (wanted === undefined) continue;
    const census = [...counts].map(([each, number]) => `${number} ${each}`).join(", ");
    fail(`The graph of ${name} has ${actual} ${op}, and should have ${wanted}.`, [
      `It has: ${census}`,
    ]);
  }
}
