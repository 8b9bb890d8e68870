#!/usr/bin/env node
import { version } from "../../../package.json";
import { EngineError } from "../api.js";
import { check } from "./check.js";
import { ExitCode, UsageError } from "./exit.js";
import { graph } from "./graph.js";
import { HELP } from "./help.js";
import { run } from "./run.js";
import { serve } from "./serve.js";
import { stderr, stdout } from "./terminal.js";

const commands = new Map([
  ["run", run],
  ["graph", graph],
  ["check", check],
  ["serve", serve],
]);

async function dispatch(args: string[]): Promise<ExitCode> {
  const [name, ...rest] = args;
  if (name === undefined) {
    stderr.write(HELP);
    return ExitCode.Usage;
  }
  if (name === "--version") {
    stdout.write(`tracelab ${version}\n`);
    return ExitCode.Success;
  }
  if (name === "help" || args.includes("--help") || args.includes("-h")) {
    stdout.write(HELP);
    return ExitCode.Success;
  }
  const command = commands.get(name);
  if (!command) throw new UsageError(`There is no command "${name}". See tracelab --help.`);
  return command(rest);
}

try {
  process.exitCode = await dispatch(process.argv.slice(2));
} catch (error) {
  // The API refuses an option's value with a RangeError.
  const isUsage = error instanceof UsageError || error instanceof RangeError;
  if (!isUsage && !(error instanceof EngineError)) throw error;
  stderr.write(`tracelab: ${error.message}\n`);
  process.exitCode = isUsage ? ExitCode.Usage : ExitCode.EngineError;
}
