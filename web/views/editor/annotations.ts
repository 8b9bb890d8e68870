// What the last run has to say about lines of the code.
import type { Span } from "tracelab";
import type { Result } from "../../session/result.js";
import { failureTitle } from "../failure.js";

export interface Remark {
  readonly span: Span;
  readonly severity: "error" | "warning" | "info";
  readonly message: string;
}

export function remarksOf({ cells, report }: Result): Remark[] {
  const failures = cells.flatMap(({ failure }) => failure ?? []);
  const remarks = [
    ...failures.map((failure) => ({
      span: failure.kind === "stopped" ? undefined : failure.span,
      severity: failure.kind === "exception" ? ("error" as const) : ("info" as const),
      message: `${failureTitle(failure)}: ${failure.message}\n${failure.fix}`.trim(),
    })),
    ...report.findings.map(({ span, message, fix }) => ({
      span,
      severity: "warning" as const,
      message: `${message}\n${fix}`.trim(),
    })),
    ...report.notes.map(({ span, message }) => ({ span, severity: "info" as const, message })),
  ];
  return remarks.flatMap(({ span, ...rest }) => (span?.source === 0 ? { span, ...rest } : []));
}
