import { EngineError } from "../api.js";
import type { Failure } from "../report.js";
import { stderr } from "./terminal.js";

export const ExitCode = {
  Success: 0,
  Exception: 1,
  Usage: 2,
  Unsupported: 3,
  Budget: 4,
  CheckFailed: 5,
  EngineError: 70,
} as const;

export type ExitCode = (typeof ExitCode)[keyof typeof ExitCode];

export class UsageError extends Error {}

const codeByKind: Record<Failure["kind"], ExitCode> = {
  exception: ExitCode.Exception,
  unsupported: ExitCode.Unsupported,
  budget: ExitCode.Budget,
  stopped: ExitCode.Budget,
};

export function exitCodeOf(failure: Pick<Failure, "kind"> | undefined): ExitCode {
  return failure ? codeByKind[failure.kind] : ExitCode.Success;
}

/** Prints an error that is the user's or the engine's, and throws any other again. */
export function complain(error: unknown): ExitCode {
  // The API refuses an option's value with a RangeError.
  const isUsage = error instanceof UsageError || error instanceof RangeError;
  if (!isUsage && !(error instanceof EngineError)) throw error;
  stderr.write(`tracelab: ${error.message}\n`);
  return isUsage ? ExitCode.Usage : ExitCode.EngineError;
}
