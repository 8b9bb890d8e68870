// Times one engine on one workload. A result that is not TensorFlow's has no time.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../../scripts/lib/failure.mjs";
import { readText, root } from "../../scripts/lib/project.mjs";
import { NODE, runPinned, runPython } from "./processes.mjs";

/** @typedef {import("./processes.mjs").Turn} Turn */

/** Those that measure the cost of a call or an op, rather than that of arithmetic. */
export const LIGHT = ["call", "chain", "loop"];
export const WORKLOADS = [
  ...LIGHT,
  ...["gelu", "softmax", "layer_norm", "matmul_128", "matmul_512", "matmul_1024"],
  ...["mlp_b1", "mlp_b128", "train_step", "conv2d"],
];
/** The peers have no version of this one. */
export const TWO_BRANCHES = "two_branches";

/** Relative to the norm of the result. */
const TOLERANCE = 1e-4;
const CHECKSUMS = "tests/bench/checksums.json";

/**
 * "mlp_b128" is `mlp(128)`.
 * @param {string} workload
 */
export function callOf(workload) {
  const [, program = workload, size = ""] = workload.match(/^(.+)_b?(\d+)$/) ?? [];
  return { program, size };
}

/**
 * @param {string} engine
 * @param {string} workload
 * @param {Turn} turn
 */
function run(engine, workload, turn) {
  const { program, size } = callOf(workload);
  if (engine !== "tracelab" && engine !== "tensorflow") {
    const script = join(root, "tests/bench/peers/measure.mjs");
    return runPinned([...NODE, script, engine, program, size, `${turn.threads}`], turn);
  }
  const parts = ["workloads", "timing"].map((name) => readText(`tests/bench/programs/${name}.py`));
  return runPython(engine, [...parts, `measure(*${program}(${size}))\n`].join("\n\n"), turn);
}

/**
 * The seconds of one call, unless the checksums of the third or the last call are wrong.
 * @param {string} workload
 * @param {import("./processes.mjs").Printed} printed
 */
export function checkedSeconds(workload, printed) {
  /** @type {[number, number]} */
  const expected = JSON.parse(readText(CHECKSUMS))[workload];
  const trains = workload === "train_step";
  for (const label of trains ? ["third"] : ["third", "last"]) {
    const sums = printed(label);
    const errors = expected.map((sum, i) => Math.abs((sums[i] ?? Number.NaN) - sum));
    if (!errors.every((error) => error <= TOLERANCE * expected[0])) {
      throw new Failure(`the ${label} result has the checksums ${sums}, not ${expected}`);
    }
  }
  if (trains && !(printed("last")[0] < expected[0])) {
    throw new Failure("the loss stopped falling during the timed calls");
  }
  const [seconds] = printed("seconds");
  if (!(seconds > 0)) throw new Failure(`a time of ${seconds} seconds`);
  return seconds;
}

/**
 * @param {string} engine
 * @param {string} workload
 * @param {Turn} turn
 */
export const secondsPerCall = (engine, workload, turn) =>
  checkedSeconds(workload, run(engine, workload, turn));

/** @param {string[]} workloads */
export function recordChecksums(workloads) {
  const checksums = JSON.parse(readText(CHECKSUMS));
  for (const name of workloads) {
    checksums[name] = run("tensorflow", name, { threads: 1, round: 0 })("third");
  }
  const lines = Object.entries(checksums).map(
    ([name, sums]) => `  "${name}": [${sums.join(", ")}]`,
  );
  writeFileSync(join(root, CHECKSUMS), `{\n${lines.join(",\n")}\n}\n`);
}
