import type { Failure } from "../report.js";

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

export function exitCodeOf(failure: Failure | undefined): ExitCode {
  return failure ? codeByKind[failure.kind] : ExitCode.Success;
}
