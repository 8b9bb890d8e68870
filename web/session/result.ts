// Runs a setup on the engine: its code, then each of its calls as one more cell.
import type {
  Callable,
  Engine,
  Failure,
  OutputPiece,
  Program,
  ProgramOptions,
  Report,
} from "tracelab";
import type { Override, Setup, SimulatedCall } from "./setup.js";

/** One source that the program ran. Its index is the `source` of its spans. */
export interface Cell {
  readonly call?: SimulatedCall;
  /** How long the report's lists were when it began. */
  readonly firstOutput: number;
  readonly firstCall: number;
  readonly failure?: Failure;
}

export interface Result {
  readonly program: Program;
  /** The code that ran, which the editor may have moved on from. */
  readonly code: string;
  readonly report: Report;
  readonly cells: readonly Cell[];
  readonly callables: readonly Callable[];
}

export interface Watch {
  readonly signal: AbortSignal;
  readonly onProgress?: (result: Result) => void;
}

export const callText = (call: SimulatedCall): string => `${call.target}(${call.arguments})`;

/** Whether it was cut short, so that running it again would take as long and tell no more. */
export function wasInterrupted({ cells }: Result): boolean {
  return cells.some(({ failure }) => failure?.kind === "stopped" || failure?.kind === "budget");
}

async function runCell(before: Result, source: string, watch: Watch, call?: SimulatedCall) {
  const { output, calls } = before.report;
  const cell = { call, firstOutput: output.length, firstCall: calls.length };
  const resultWith = (report: Report): Result => ({
    ...before,
    report,
    cells: [...before.cells, { ...cell, failure: report.failure }],
  });
  const onReport = (report: Report) => watch.onProgress?.(resultWith(report));
  return resultWith(await before.program.run(source, { signal: watch.signal, onReport }));
}

/** Skips the calls of functions that the program does not have. */
export async function runCalls(start: Result, calls: readonly SimulatedCall[], watch: Watch) {
  let result = start;
  for (const call of calls) {
    if (watch.signal.aborted || !result.program.alive) break;
    if (!result.callables.some(({ expression }) => expression === call.target)) continue;
    result = await runCell(result, `print(${callText(call)})`, watch, call);
    // A function gets its id in the report with its first call.
    if (result.program.alive) result = { ...result, callables: await result.program.callables() };
  }
  return result;
}

function byName<K extends keyof Override>(overrides: readonly Override[], key: K) {
  return Object.fromEntries(
    overrides.flatMap(({ name, [key]: value }) => (value === undefined ? [] : [[name, value]])),
  );
}

export async function runSetup(
  engine: Engine,
  setup: Setup,
  watch: Watch,
  options: ProgramOptions = {},
): Promise<Result> {
  const program = await engine.createProgram({
    reduceRetracing: byName(setup.overrides, "reduceRetracing"),
    inputSignatures: byName(setup.overrides, "inputSignature"),
    ...options,
  });
  const blank = { program, code: setup.code, report: program.report, cells: [], callables: [] };
  const ran = await runCell(blank, setup.code, watch);
  if (!program.alive) return ran;
  const callables = await program.callables();
  if (callables.length === 0) return ran;
  // The simulator's arguments are written with `tf`, whatever the code calls it.
  const unstoppable = { ...watch, signal: new AbortController().signal };
  const ready = await runCell({ ...ran, callables }, "import tensorflow as tf", unstoppable);
  return runCalls(ready, setup.calls, watch);
}

/** What more source prints in a replay's program. Throws if it fails. */
export async function ask({ program }: Result, source: string, signal: AbortSignal) {
  let printed = "";
  const onOutput = ({ text, stream }: OutputPiece) => {
    if (stream === "stdout") printed += text;
  };
  const { failure } = await program.run(source, { signal, onOutput });
  if (failure) throw new Error(failure.message);
  return printed;
}
