// From process start to exit for a small program, and memory over many runs in one process.
// With $TRACELAB_PYTHON naming a Python that has TensorFlow, that is timed too, turn by turn.
import { spawnSync } from "node:child_process";
import { load } from "tracelab";
import { cli } from "../support/cli.mjs";
import { THREE_LENGTHS } from "../support/programs.mjs";
import { median } from "../support/statistics.mjs";

const ROUNDS = 5;
const RUNS = 1000;

/** @param {string[]} command reads the program from standard input */
function secondsOf([program = "", ...args]) {
  const start = performance.now();
  const { status, stderr } = spawnSync(program, args, { input: THREE_LENGTHS });
  if (status !== 0) throw new Error(`${program} failed: ${stderr}`);
  return (performance.now() - start) / 1000;
}

const python = process.env.TRACELAB_PYTHON;
const rounds = Array.from({ length: ROUNDS }, () => ({
  ours: secondsOf([process.execPath, cli, "run", "-"]),
  theirs: python ? secondsOf([python, "-"]) : Number.NaN,
}));
const ours = median(rounds.map((round) => round.ours));
const theirs = median(rounds.map((round) => round.theirs));
console.log(`tracelab run: ${ours.toFixed(2)} s`);
if (python) console.log(`TensorFlow: ${theirs.toFixed(2)} s, ${(theirs / ours).toFixed(1)}× that`);

const engine = await load();
for (let run = 1; run <= RUNS; ++run) {
  const { failure } = await engine.run(THREE_LENGTHS);
  if (failure) throw new Error(`The benchmark failed: ${failure.message}`);
  if (run % (RUNS / 5) === 0) {
    console.log(`after ${run} runs: ${(process.memoryUsage.rss() / 1e6).toFixed(0)} MB resident`);
  }
}
