import { type Failure, outputText, type Report } from "./report.js";
import { failureSummary } from "./text/failure.js";

/** A call that ended in a failure. The program stays usable. */
export class ProgramError extends Error {
  override readonly name = "ProgramError";
  readonly kind: Failure["kind"];
  /** The class of the Python exception; empty for the other kinds. */
  readonly type: string;
  /** In the source that defined the code at fault; absent if the call itself is at fault. */
  readonly line: number | undefined;
  /** All that the program has printed so far. */
  readonly output: string;
  readonly failure: Failure;

  constructor(failure: Failure, report: Report) {
    super(failureSummary(failure));
    this.kind = failure.kind;
    this.type = failure.type;
    this.line = failure.span?.line;
    this.output = outputText(report);
    this.failure = failure;
  }
}
