// tracelab run
import { setFlagsFromString } from "node:v8";
import { load, type OutputPiece, type Report } from "../node.js";
import { describeFailure, type Source } from "../text/failure.js";
import { summarize } from "../text/summary.js";
import { engineOptions, PROGRAM_FLAGS, parse, programOptions } from "./arguments.js";
import { firstDifference } from "./compare.js";
import { ExitCode, exitCodeOf, UsageError } from "./exit.js";
import { readProgram } from "./source.js";
import { stderr, stdout } from "./terminal.js";

const FLAGS = {
  ...PROGRAM_FLAGS,
  quiet: { type: "boolean" },
  json: { type: "boolean" },
  "compare-eager": { type: "boolean" },
} as const;

/**
 * By default V8 optimizes the interpreter and parser while a short program is still starting. That
 * takes longer than the whole run, on the same cores, and the process cannot exit until it is done.
 */
function postponeOptimizing(): void {
  setFlagsFromString("--wasm-tiering-budget=600000000");
  setFlagsFromString("--wasm-lazy-validation");
  // Generated code gains from relaxed SIMD, which later versions of Node have anyway.
  if (process.versions.node.startsWith("20."))
    setFlagsFromString("--experimental-wasm-relaxed-simd");
}

function echo({ text, stream }: OutputPiece): void {
  (stream === "stdout" ? stdout : stderr).write(text);
}

function printComparison(withGraphs: Report, eager: Report, source: Source): ExitCode {
  if (eager.failure && eager.failure.kind !== "exception") {
    stderr.write("\nThe eager run did not finish, so there is nothing to compare with:\n");
    stderr.write(describeFailure(eager.failure, source, stderr.paint));
    return exitCodeOf(eager.failure);
  }
  const difference = firstDifference(withGraphs, eager);
  stderr.write(`\n${difference ?? "The output is the same when functions run eagerly.\n"}`);
  return difference ? ExitCode.CheckFailed : ExitCode.Success;
}

export async function run(args: string[]): Promise<ExitCode> {
  const { values: flags, positionals } = parse(args, FLAGS);
  if (flags.json && (flags.quiet || flags["compare-eager"])) {
    throw new UsageError("--json goes with neither --quiet nor --compare-eager.");
  }
  const options = programOptions(flags);
  const source = await readProgram(positionals);
  postponeOptimizing();
  const engine = await load(engineOptions(flags));
  // Not disposed, since the process's end frees it sooner.
  const program = await engine.createProgram(options);
  const report = await program.run(source.text, { onOutput: flags.json ? undefined : echo });

  const { failure } = report;
  if (flags.json) stdout.write(`${JSON.stringify(report, null, 2)}\n`);
  else if (!flags.quiet) stdout.write(summarize(report, stdout.paint));
  if (failure && !flags.json) stderr.write(describeFailure(failure, source, stderr.paint));

  const finished = !failure || failure.kind === "exception";
  if (!flags["compare-eager"] || !finished) return exitCodeOf(failure);
  await program.dispose();
  const eager = await engine.run(source.text, { ...options, runFunctionsEagerly: true });
  const comparison = printComparison(report, eager, source);
  return exitCodeOf(failure) || comparison;
}
