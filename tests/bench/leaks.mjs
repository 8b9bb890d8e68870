// Memory over 10,000 runs on one engine, of which many fail or are stopped. It fails unless the
// engine ends with what it held after the first fifth. An argument sets the number of runs.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { load } from "tracelab";
import { table } from "./results.mjs";

const RUNS = Number(process.argv[2] ?? 10_000);
const SAMPLES = 5;
/** Each thread may have this much that the engine has not counted yet. */
const TOLERANCE_BYTES = 128 << 10;
const BUDGETS = { graphNodes: 200, memoryBytes: 8 << 20, outputBytes: 10_000 };

const GRADIENT = `v = tf.Variable([1.0, 2.0])
@tf.function
def step(x):
    with tf.GradientTape() as tape:
        y = x * v
        for _ in tf.range(3):
            y = y * v if y[0] > 0 else y
    v.assign_sub(tape.gradient(y, v))
step(tf.ones([2]))`;

/**
 * Each with how it ends. Those that are to be stopped print once they are well under way.
 * @type {[outcome: string | undefined, source: string][]}
 */
const PROGRAMS = [
  [
    undefined,
    "f = tf.function(lambda x: x + x, reduce_retracing=True)\nfor n in range(4): print(f(tf.ones([n])))",
  ],
  [undefined, GRADIENT],
  [
    undefined,
    "class Node:\n  def __del__(self): pass\na = Node(); a.me = [a, tf.function(lambda: a and 1)]; a.me[1]()",
  ],
  [undefined, "f = tf.function(lambda x: tf.py_function(lambda y: f and y, [x], tf.int32))\nf(1)"],
  [undefined, "items = iter(tf.data.Dataset.range(9).map(lambda x: x * 2).batch(2))\nnext(items)"],
  [undefined, "x = tf.ones([128, 128])\ntf.function(lambda: (tf.tanh(x @ x), tf.exp(x) @ x))()"],
  [
    undefined,
    "f = tf.function(lambda x: tf.while_loop(lambda i, y: i < 3000, lambda i, y: (i + 1, y * 0.5 + 1), [0, x]))\nf(tf.ones([8]))",
  ],
  [
    undefined,
    "m = tf.Module(); m.v = tf.Variable(2.0); m.f = tf.function(lambda: m.v * 2, input_signature=[])\ntf.saved_model.save(m, 'model')\ntf.saved_model.load('model').f()",
  ],
  ["exception", "def f(:"],
  ["exception", "tf.function(lambda x: x + tf.ones([3]))(tf.ones([2]))"],
  ["exception", "tf.function(tf.gather)(tf.ones([2]), tf.constant(5))"],
  ["exception", "def f(x): return sorted([1, 2], key=f)\nf(0)"],
  ["unsupported", "tf.function(lambda: __import__('socket'))()"],
  ["budget", "tf.function(lambda x: sum([x] * 500))(tf.constant(1))"],
  ["budget", "x = []\nwhile True: x.append(tf.zeros([100_000]))"],
  ["budget", "tf.fill([1000], 'a' * 100_000)"],
  ["budget", "while True: print('more' * 100)"],
  [
    "stopped",
    "def f(x):\n  print()\n  while True: tf.zeros([9]).shape\ntf.function(f, autograph=False)(1)",
  ],
  [
    "stopped",
    "@tf.function\ndef f(i):\n  tf.print()\n  while i >= 0: i = 1 - i\n  return i\nf(tf.constant(0))",
  ],
];

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");
const engine = await load({ threads: 2 });

/** @param {(typeof PROGRAMS)[number]} program */
async function runOnce([outcome, source]) {
  const stopper = new AbortController();
  const stops = outcome === "stopped";
  const { failure } = await engine.run(`import tensorflow as tf\n${source}`, {
    budgets: stops ? {} : BUDGETS,
    signal: stopper.signal,
    onOutput: () => stops && stopper.abort(),
  });
  if (failure?.kind !== outcome) throw new Error(`${source}\nended with: ${failure?.message}`);
}

const samples = [];
for (let runs = 1; runs <= RUNS; ++runs) {
  await runOnce(PROGRAMS[runs % PROGRAMS.length] ?? ["", ""]);
  if (runs % (RUNS / SAMPLES) !== 0) continue;
  collectGarbage();
  samples.push({ runs, ...(await engine.memory()), script: process.memoryUsage().heapUsed });
}

/** @param {number} bytes */
const kilobytes = (bytes) => `${Math.round(bytes / 1000).toLocaleString("en")} KB`;
const rows = samples.map(({ runs, used, peak, script }) => [
  `${runs}`,
  ...[used, peak, script].map(kilobytes),
]);
console.log(table(["runs", "engine, in use", "engine, peak", "JavaScript"], rows));
if ((samples.at(-1)?.used ?? 0) - (samples[0]?.used ?? 0) > TOLERANCE_BYTES) {
  throw new Error("The engine leaks.");
}
