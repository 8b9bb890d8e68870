#!/usr/bin/env node
import { version } from "../../../package.json";
import { complain, ExitCode, UsageError } from "./exit.js";
import { HELP } from "./help.js";
import { stderr, stdout } from "./terminal.js";

// Imported when chosen, so that no command waits for the Node modules of another.
const commands = new Map([
  ["run", async () => (await import("./run.js")).run],
  ["graph", async () => (await import("./graph.js")).graph],
  ["check", async () => (await import("./check.js")).check],
  ["model", async () => (await import("./model/main.js")).model],
  ["serve", async () => (await import("./serve.js")).serve],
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
  return (await command())(rest);
}

try {
  process.exitCode = await dispatch(process.argv.slice(2));
} catch (error) {
  process.exitCode = complain(error);
}
