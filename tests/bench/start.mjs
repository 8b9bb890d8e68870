// From process start to exit for a small program, and memory over many runs in one process.
// With $TRACELAB_PYTHON naming a Python that has TensorFlow, that is timed too, turn by turn.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { load } from "tracelab";
import { cli } from "../support/cli.mjs";
import { THREE_LENGTHS } from "../support/programs.mjs";
import { median } from "../support/statistics.mjs";
import { python } from "./processes.mjs";
import { figure, table, tableOfTargets } from "./results.mjs";

const ROUNDS = 11;
const RUNS = 1000;
const SAMPLES = 5;

/** With this variable, every Node process first parses the certificates that it names. */
const { NODE_EXTRA_CA_CERTS, ...plainEnvironment } = process.env;

/** @param {string[]} command */
function millisecondsOf([program = "", ...args], env = plainEnvironment) {
  const start = performance.now();
  const { status, stderr } = spawnSync(program, args, { env });
  if (status !== 0) throw new Error(`${program} failed: ${stderr}`);
  return performance.now() - start;
}

function timeStarts() {
  const folder = mkdtempSync(join(tmpdir(), "tracelab-start-"));
  const file = join(folder, "program.py");
  writeFileSync(file, THREE_LENGTHS);
  const rounds = Array.from({ length: ROUNDS }, () => ({
    node: millisecondsOf([process.execPath, "--eval", "0"]),
    ours: millisecondsOf([process.execPath, cli, "run", file]),
    certified: NODE_EXTRA_CA_CERTS
      ? millisecondsOf([process.execPath, cli, "run", file], process.env)
      : Number.NaN,
    theirs: python ? millisecondsOf([python, file]) : Number.NaN,
  }));
  rmSync(folder, { recursive: true });
  /** @param {keyof (typeof rounds)[number]} key */
  const summary = (key) => {
    const times = rounds.map((round) => round[key]);
    return { best: Math.min(...times), median: median(times) };
  };
  const [node, ours, theirs] = [summary("node"), summary("ours"), summary("theirs")];
  const rows = Object.entries({
    "Node alone": node,
    "`tracelab run`": ours,
    "the same, with `$NODE_EXTRA_CA_CERTS` set": summary("certified"),
    "Python with TensorFlow": theirs,
  }).map(([name, times]) => [name, figure(times.best), figure(times.median)]);
  const value = theirs.best / ours.best;
  return [
    table(["ms from start to exit", "best", "median"], rows),
    tableOfTargets([{ name: "start to exit, against TensorFlow", value, unit: "×", least: 12 }]),
  ];
}

async function sampleMemory() {
  const engine = await load();
  const rows = [];
  for (let run = 1; run <= RUNS; ++run) {
    const { failure } = await engine.run(THREE_LENGTHS);
    if (failure) throw new Error(`The benchmark failed: ${failure.message}`);
    if (run % (RUNS / SAMPLES) !== 0) continue;
    rows.push([figure(run), figure(process.memoryUsage.rss() / 1e6)]);
  }
  engine.dispose();
  return table(["runs in one process", "resident MB"], rows);
}

export const measureStart = async () => [...timeStarts(), await sampleMemory()];
