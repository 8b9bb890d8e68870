// What the benchmark measures. Rounds go through all of a section's measurements in turn, so that a
// machine's other work weighs on them alike.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { readText, root } from "../../scripts/lib/project.mjs";
import { installPeers } from "./peers/packages.mjs";
import { NODE, python, runPinned, runPython } from "./processes.mjs";
import { figure, geometricMean, table, tableOfTargets } from "./results.mjs";
import { callOf, LIGHT, secondsPerCall, TWO_BRANCHES, WORKLOADS } from "./workloads.mjs";

/** @typedef {import("./results.mjs").Results} Results */
/** @typedef {{ workloads: string[], threads: number, rounds: number, alone: boolean }} Options */
/** @typedef {(results: Results, options: Options) => Promise<string[]>} Section Gives tables. */

const PEERS = { tfjs: "TensorFlow.js", ort: "ONNX Runtime Web", jax: "jax-js" };
const TIMES_TENSORFLOW = { call: 50, chain: 50, loop: 500 };
const LARGE_PRODUCTS = ["matmul_512", "matmul_1024"];

/** @param {string} name */
const script = (name) => [...NODE, join(root, "tests/bench", name)];

/**
 * @param {string} section
 * @param {number} rounds
 */
function* roundsOf(section, rounds) {
  for (let round = 0; round < rounds; ++round) {
    console.error(`${section}: round ${round + 1} of ${rounds}`);
    yield round;
  }
}

/**
 * @param {string} name
 * @param {number} value
 * @param {number} least
 */
const ratio = (name, value, least) => ({ name, value, unit: "×", least });

/** @type {Section} */
async function peers(results, { workloads, threads, rounds, alone }) {
  const others = alone ? {} : { ...PEERS, ...(python && { tensorflow: "native TensorFlow" }) };
  const engines = Object.entries({ ...others, tracelab: "Tracelab" });
  await installPeers();
  for (const round of roundsOf("peers", rounds)) {
    for (const workload of workloads) {
      for (const [engine] of engines) {
        results.take(`${engine} on ${workload}`, () =>
          secondsPerCall(engine, workload, { threads, round }),
        );
      }
      if (threads > 1 || !LARGE_PRODUCTS.includes(workload)) continue;
      results.take(
        "SIMD limit",
        () => runPinned(script("simd-limit.mjs"), { threads, round })("seconds")[0],
      );
    }
  }

  /** @type {(engine: string, workload: string) => number} */
  const seconds = (engine, workload) => results.get(`${engine} on ${workload}`);
  /** @type {(workload: string) => number} */
  const lead = (workload) =>
    Math.min(...Object.keys(PEERS).map((peer) => seconds(peer, workload))) /
    seconds("tracelab", workload);
  const heavy = WORKLOADS.filter((workload) => !LIGHT.includes(workload));
  const perOperation = results.get("SIMD limit");
  const heads = [
    `µs per call, ${threads === 1 ? "one thread" : `${threads} threads`}`,
    ...engines.map(([, title]) => title),
    "best Wasm peer ÷ Tracelab",
  ];
  const rows = workloads.map((workload) => [
    `\`${workload}\``,
    ...engines.map(([engine]) => figure(seconds(engine, workload) * 1e6)),
    figure(lead(workload), "×"),
  ]);
  const targets = [
    ratio("against the best Wasm peer: geometric mean", geometricMean(WORKLOADS.map(lead)), 3),
    ratio("the same, without `call`, `chain` and `loop`", geometricMean(heavy.map(lead)), 1.6),
    ratio("the same, on the worst workload", Math.min(...WORKLOADS.map(lead)), 1),
    ...LARGE_PRODUCTS.map((name) => ({
      name: `\`${name}\`, of the SIMD limit of ${figure(1e-9 / perOperation)} GFLOP/s`,
      value: (100 * 2 * Number(callOf(name).size) ** 3 * perOperation) / seconds("tracelab", name),
      unit: "%",
      least: 80,
    })),
    ...Object.entries(TIMES_TENSORFLOW).map(([name, least]) =>
      ratio(
        `\`${name}\`, against native TensorFlow`,
        seconds("tensorflow", name) / seconds("tracelab", name),
        least,
      ),
    ),
  ];
  return [table(heads, rows), tableOfTargets(targets)];
}

/** @type {Section} */
async function threads(results, { rounds }) {
  const workloads = ["matmul_1024", TWO_BRANCHES];
  for (const round of roundsOf("threads", rounds)) {
    for (const workload of workloads) {
      for (const threads of [1, 2]) {
        results.take(`${workload} on ${threads}`, () =>
          secondsPerCall("tracelab", workload, { threads, round }),
        );
      }
    }
  }
  const gains = workloads.map((name) => {
    const gain = results.get(`${name} on 1`) / results.get(`${name} on 2`);
    return ratio(`\`${name}\`, two threads against one`, gain, 1.7);
  });
  return [tableOfTargets(gains)];
}

/** @type {Section} */
async function tracing(results, { rounds, alone }) {
  const source = readText("tests/bench/programs/tracing.py");
  /** @type {("tracelab" | "tensorflow")[]} */
  const engines = python && !alone ? ["tensorflow", "tracelab"] : ["tracelab"];
  const sizes = [10_000, 100_000];
  for (const round of roundsOf("tracing", rounds)) {
    const turn = { threads: 1, round };
    for (const engine of engines) {
      results.take(`tracing in ${engine}`, () => runPython(engine, source, turn)("seconds")[0]);
    }
    for (const ops of sizes) {
      results.take(`seconds of ${ops} ops`, () => {
        const printed = runPinned([...script("large-graph.mjs"), `${ops}`], turn);
        results.take(`bytes of ${ops} ops`, () => printed("bytes")[0]);
        return printed("seconds")[0];
      });
    }
  }

  const ours = results.get("tracing in tracelab");
  const theirs = results.get("tracing in tensorflow");
  /** @type {(what: string) => number} */
  const growth = (what) =>
    results.get(`${what} of 100000 ops`) / results.get(`${what} of 10000 ops`);
  const rows = [
    ["tracing 1,000 ops in native TensorFlow", figure(theirs * 1e3), "–"],
    ["tracing 1,000 ops", figure(ours * 1e3), "–"],
    ...sizes.map((ops) => [
      `tracing, optimizing and running ${figure(ops)} ops`,
      figure(results.get(`seconds of ${ops} ops`) * 1e3),
      figure(results.get(`bytes of ${ops} ops`) / 1e6),
    ]),
  ];
  const megabytes = results.get("bytes of 100000 ops") / 1e6;
  const targets = [
    ratio("tracing 1,000 ops, against native TensorFlow", theirs / ours, 40),
    { name: "time of 100,000 ops, against 10,000", value: growth("seconds"), unit: "×", most: 12 },
    { name: "memory of 100,000 ops, against 10,000", value: growth("bytes"), unit: "×", most: 12 },
    { name: "memory of 100,000 ops", value: megabytes, unit: " MB", most: 200 },
  ];
  return [table(["", "ms", "MB"], rows), tableOfTargets(targets)];
}

/**
 * What a script of docs/limits.md prints.
 * @param {string} name
 * @param {string[]} args
 */
function printedBy(name, ...args) {
  const path = join(root, "tests/bench", name);
  return execFileSync(process.execPath, [path, ...args], { encoding: "utf8" }).trimEnd();
}

/** @type {Record<string, Section>} */
export const SECTIONS = {
  peers,
  threads,
  tracing,
  growth: async (_, { rounds }) => [printedBy("growth.mjs", `${rounds}`)],
  leaks: async () => [printedBy("leaks.mjs"), printedBy("page-leaks.mjs")],
  start: () => import("./start.mjs").then(({ measureStart }) => measureStart()),
  page: () => import("./page-load.mjs").then(() => []),
};
