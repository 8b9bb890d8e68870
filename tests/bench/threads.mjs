// What a second thread gains. Rounds alternate between the two engines, so that a machine's other
// work weighs on both alike, and the ratio of medians is the figure to compare across machines.
import { load } from "tracelab";
import { TWO_BRANCHES } from "../support/programs.mjs";
import { median } from "../support/statistics.mjs";

const WARM_UP_ROUNDS = 3;
const ROUNDS = 9;
const CALLS_PER_ROUND = 20;

const MATMUL = `import tensorflow as tf
product = tf.function(lambda a, b: a @ b)
x = tf.fill([512, 512], 0.5)
y = tf.fill([512, 512], 0.25)
`;

const workloads = [
  { name: "512×512 matmul", setUp: MATMUL, call: "product(x, y)" },
  { name: "two-branch graph", setUp: TWO_BRANCHES, call: "both(x, y)" },
];

/**
 * @param {import("tracelab").Program} program
 * @param {string} source
 */
async function millisecondsOf(program, source) {
  const start = performance.now();
  const { failure } = await program.run(source);
  if (failure) throw new Error(`The benchmark failed: ${failure.message}`);
  return performance.now() - start;
}

const engines = await Promise.all([1, 2].map((threads) => load({ build: "threaded", threads })));

/** @param {(typeof workloads)[number]} workload */
async function millisecondsPerCall({ setUp, call }) {
  /** @type {{ program: import("tracelab").Program, times: number[] }[]} */
  const runs = [];
  for (const engine of engines) {
    const program = await engine.createProgram();
    await millisecondsOf(program, setUp);
    runs.push({ program, times: [] });
  }
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; ++round) {
    for (const { program, times } of runs) {
      times.push(await millisecondsOf(program, `for _ in range(${CALLS_PER_ROUND}): ${call}`));
    }
  }
  return runs.map(({ times }) => median(times.slice(WARM_UP_ROUNDS)) / CALLS_PER_ROUND);
}

/** @param {string[]} cells */
const printRow = (...cells) =>
  console.log(
    cells
      .map((cell) => cell.padEnd(18))
      .join("")
      .trimEnd(),
  );

printRow("", "1 thread", "2 threads", "speed-up");
for (const workload of workloads) {
  const [one = 0, two = 0] = await millisecondsPerCall(workload);
  const ratio = `${(one / two).toFixed(2)}×`;
  printRow(workload.name, `${one.toFixed(2)} ms`, `${two.toFixed(2)} ms`, ratio);
}
