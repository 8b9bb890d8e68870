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

// Generated code gains from relaxed SIMD, which Node 20 keeps behind a flag. Setting it takes
// milliseconds, so that waits until the engine says that it is about to generate some.
if (process.versions.node.startsWith("20.")) {
  process.once("tracelab:generator", () => {
    process.getBuiltinModule("node:v8").setFlagsFromString("--experimental-wasm-relaxed-simd");
  });
}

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
