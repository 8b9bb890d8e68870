// Running other programs, always from the root and never through a shell.
import { execFileSync, spawn } from "node:child_process";
import { basename } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { Failure } from "./failure.mjs";
import { withProgress } from "./progress.mjs";
import { root } from "./project.mjs";

/** @typedef {readonly [string, ...string[]]} Command */
/** @typedef {NodeJS.ProcessEnv} Environment */

/**
 * @param {import("node:child_process").ChildProcess} child
 * @param {() => string} output
 * @returns {Promise<void>}
 */
function succeeded(child, output) {
  const name = basename(child.spawnfile);
  return new Promise((resolve, reject) => {
    child.on("error", (error) => reject(new Failure(`Cannot run ${name}: ${error.message}`)));
    child.on("close", (status, signal) => {
      if (status === 0) resolve();
      else reject(new Failure(`${output()}${name} failed (${signal ?? `status ${status}`}).`));
    });
  });
}

/**
 * Runs a command, and keeps its output for the Failure that it throws should the command fail.
 * @param {Command} command
 * @param {Environment} [env]
 * @param {(line: string) => void} [onLine] gets the latest line, as output arrives
 */
export function runQuietly([program, ...args], env, onLine) {
  const child = spawn(program, args, { cwd: root, env, stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (/** @type {string} */ text) => {
      output += text;
      const lines = stripVTControlCharacters(text).trim();
      onLine?.(lines.split(/[\r\n]/).at(-1) ?? "");
    });
  }
  return succeeded(child, () => output);
}

/** @param {Command} command */
export function outputOf([program, ...args]) {
  return execFileSync(program, args, {
    cwd: root,
    encoding: "utf8",
    maxBuffer: Infinity,
    stdio: "pipe",
  });
}

/**
 * Runs a command behind a line of progress.
 * @param {string} label
 * @param {Command} command
 * @param {Environment} [env]
 */
export function runStep(label, command, env) {
  return withProgress(label, (report) => runQuietly(command, env, report));
}

/**
 * Runs a command whose own output is what the reader wants.
 * @param {Command} command
 * @param {Environment} [env]
 */
export function runAloud([program, ...args], env) {
  return succeeded(spawn(program, args, { cwd: root, env, stdio: "inherit" }), () => "");
}
