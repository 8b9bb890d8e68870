// The functions that a user can choose between.
import type { Callable, Report, Trace } from "tracelab";
import type { Result } from "./result.js";

export interface Subject {
  /** Shown to the user, and the same from run to run. */
  readonly key: string;
  readonly name: string;
  /** Ids in the report. One line that makes a `tf.function` again and again is one subject. */
  readonly functions: readonly number[];
  /** Absent when the program's top level has no name for it. */
  readonly callable?: Callable;
}

export function subjectsOf({ report, callables }: Result): Subject[] {
  const named = callables.map((callable) => ({
    key: callable.expression,
    name: callable.name,
    functions: callable.function === undefined ? [] : [callable.function],
    callable,
  }));
  const taken = new Set(callables.map((callable) => callable.function));
  const unnamed = new Map<string, Subject & { functions: number[] }>();
  for (const { id, name, span } of report.functions) {
    if (taken.has(id)) continue;
    const key = span ? `${name} (line ${span.line})` : name;
    const subject = unnamed.get(key) ?? { key, name, functions: [] };
    subject.functions.push(id);
    unnamed.set(key, subject);
  }
  return [...named, ...unnamed.values()];
}

export function tracesOf(report: Report, subject: Subject | undefined): Trace[] {
  const functions = new Set(subject?.functions);
  return report.traces.filter((trace) => functions.has(trace.function));
}

/** The one with the most traces, as that is where trouble is; among equals, the last one traced. */
export function likeliestSubject(report: Report, subjects: readonly Subject[]) {
  const ranked = subjects.map((subject) => {
    const traces = tracesOf(report, subject);
    return { subject, count: traces.length, latest: traces.at(-1)?.id ?? -1 };
  });
  return ranked.sort((a, b) => b.count - a.count || b.latest - a.latest)[0]?.subject;
}

/** Functions get their names only when the code ends. Until then, the user's choice stays. */
export function withStandIn(subjects: readonly Subject[], chosen: Subject): readonly Subject[] {
  if (subjects.some(({ key }) => key === chosen.key)) return subjects;
  const namesake = subjects.find(({ name }) => name === chosen.name);
  const standIn = { ...chosen, functions: namesake?.functions ?? [] };
  return [standIn, ...subjects.filter((subject) => subject !== namesake)];
}
