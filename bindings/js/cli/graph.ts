// tracelab graph
import { load, type Program, type Trace } from "../node.js";
import { describeFailure } from "../text/failure.js";
import { engineOptions, PROGRAM_FLAGS, parse, programOptions } from "./arguments.js";
import { ExitCode, exitCodeOf, UsageError } from "./exit.js";
import { readProgram } from "./source.js";
import { stderr, stdout } from "./terminal.js";

const FLAGS = {
  ...PROGRAM_FLAGS,
  function: { type: "string" },
  backward: { type: "boolean" },
  optimized: { type: "boolean" },
  "no-fusion": { type: "boolean" },
} as const;

/** `name` is what the top level calls the function, or else the name of its `def`. */
async function lastTrace(program: Program, name: string | undefined): Promise<Trace> {
  const { traces, functions } = program.report;
  const latest = traces.at(-1);
  if (!latest) throw new UsageError("The program traced no tf.function. Call one in it.");
  if (name === undefined) return latest;

  const nameOf = (trace: Trace) => functions[trace.function]?.name;
  const callable = (await program.callables()).find(({ expression }) => expression === name);
  const found =
    traces.findLast((trace) => trace.function === callable?.function) ??
    traces.findLast((trace) => nameOf(trace) === name);
  if (found) return found;
  const names = [...new Set(traces.map(nameOf))].join(", ");
  throw new UsageError(`The program traced no function "${name}". It traced: ${names}.`);
}

export async function graph(args: string[]): Promise<ExitCode> {
  const { values: flags, positionals } = parse(args, FLAGS);
  if (flags["no-fusion"] && !flags.optimized) {
    throw new UsageError("--no-fusion needs --optimized.");
  }
  const source = await readProgram(positionals);
  const engine = await load(engineOptions(flags));
  const program = await engine.createProgram(programOptions(flags));
  const { failure } = await program.run(source.text);
  if (failure) {
    stderr.write(describeFailure(failure, source, stderr.paint));
    return exitCodeOf(failure);
  }
  const trace = await lastTrace(program, flags.function);
  const disabledPasses = flags["no-fusion"] ? ["fusion"] : [];
  const { backward, optimized } = flags;
  if (backward && !trace.hasBackward) {
    throw new UsageError("--backward needs a trace through which the program took a gradient.");
  }
  stdout.write(await program.graphDef(trace.id, { backward, optimized, disabledPasses }));
  return ExitCode.Success;
}
