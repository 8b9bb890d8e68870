// Each measurement is a new process, which prints lines of a label and its numbers.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Failure } from "../../scripts/lib/failure.mjs";
import { cli } from "../support/cli.mjs";

/** @typedef {{ threads: number, round: number }} Turn */
/** @typedef {(label: string) => [number, ...number[]]} Printed */

const TIMEOUT_MS = 180_000;

// On a busy core V8 may not reach its optimizing tier within the warm-up.
export const NODE = [process.execPath, "--no-liftoff"];

export const python = process.env.TRACELAB_PYTHON;

/** The cores that this process may use; none where taskset is missing. */
export const cores = (() => {
  const { stdout, status } = spawnSync("taskset", ["-cp", `${process.pid}`], { encoding: "utf8" });
  if (status !== 0) return [];
  const ranges = stdout.slice(stdout.lastIndexOf(":") + 1).split(",");
  return ranges.flatMap((range) => {
    const [first = 0, last = first] = range.split("-").map(Number);
    return Array.from({ length: last - first + 1 }, (_, i) => first + i);
  });
})();

/**
 * Runs a command on as many cores as threads: others in each round, in case one is busy.
 * @param {string[]} command
 * @param {Turn} turn
 * @returns {Printed}
 */
export function runPinned(command, { threads, round }) {
  const chosen = cores.slice(0, threads).map((_, i) => cores[(round * threads + i) % cores.length]);
  const pinning = chosen.length > 0 ? ["taskset", "-c", chosen.join()] : [];
  const [program = "", ...args] = [...pinning, ...command];
  const { stdout, stderr, status, signal, error } = spawnSync(program, args, {
    encoding: "utf8",
    timeout: TIMEOUT_MS,
    killSignal: "SIGKILL",
    env: {
      ...process.env,
      TF_CPP_MIN_LOG_LEVEL: "3",
      TF_NUM_INTRAOP_THREADS: `${threads}`,
      TRACELAB_THREADS: `${threads}`,
    },
  });
  if (error) throw new Failure(error.message);
  if (status !== 0) {
    const output = (stderr || stdout).trim().slice(-400);
    throw new Failure(`ended with ${signal ?? `status ${status}`}: ${output}`);
  }
  return (label) => {
    const line = stdout.split("\n").find((each) => each.startsWith(`${label} `));
    const [first, ...others] = line?.split(" ").slice(1).map(Number) ?? [];
    if (first === undefined) throw new Failure(`printed no "${label}" line`);
    return [first, ...others];
  };
}

/**
 * Runs a Python program from a file, where AutoGraph can read it.
 * @param {"tracelab" | "tensorflow"} engine
 * @param {string} source
 * @param {Turn} turn
 */
export function runPython(engine, source, turn) {
  const command = engine === "tracelab" ? [...NODE, cli, "run", "--quiet"] : [python ?? ""];
  const folder = mkdtempSync(join(tmpdir(), "tracelab-bench-"));
  try {
    const file = join(folder, "program.py");
    writeFileSync(file, source);
    return runPinned([...command, file], turn);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
