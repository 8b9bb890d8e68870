// node growth.mjs [ROUNDS [WORD...]]: what ten times the work costs, in time and in the engine's
// memory. Words choose the workloads whose names hold them.
import { setFlagsFromString } from "node:v8";
import { load } from "tracelab";
import { table } from "./results.mjs";

/** @import { Engine, Program } from "tracelab" */

const ROUNDS = Number(process.argv[2] ?? 3);
const IMPORT = "import tensorflow as tf\n";

/**
 * @param {number} count
 * @param {(index: number) => string} text
 */
const repeated = (count, text) => Array.from({ length: count }, (_, i) => text(i)).join("");

/**
 * @param {Program} program
 * @param {string} source
 */
async function run(program, source) {
  const { failure } = await program.run(IMPORT + source);
  if (failure) throw new Error(`The benchmark failed: ${failure.message}`);
}

/** @param {(size: number) => string} source */
const running = (source) => (/** @type {Program} */ program, /** @type {number} */ size) =>
  run(program, source(size));

/**
 * Traces, optimizes and runs a function of `size` ops, made by repeating `step`.
 * @param {number} opsEach
 * @param {string} step
 */
const graphOf = (opsEach, step) =>
  running(
    (size) => `v = tf.Variable([1.0, 2.0])
@tf.function
def f(x):
    y = x
    for i in range(${size / opsEach}):
        ${step}
    return y
f(tf.constant([0.5, 0.25]))`,
  );

/**
 * Saves, loads and calls a model of so many square layers.
 * @param {number} layers
 * @param {number} width
 */
const modelOf = (layers, width) => `model = tf.Module()
model.weights = [tf.Variable(tf.fill([${width}, ${width}], 0.001)) for _ in range(${layers})]
def predict(x):
    for weight in model.weights:
        x = tf.tanh(x @ weight)
    return x
model.predict = tf.function(predict, input_signature=[tf.TensorSpec([None, ${width}])])
tf.saved_model.save(model, "model", signatures=model.predict)
tf.saved_model.load("model").signatures["serving_default"](tf.ones([1, ${width}]))`;

/** @type {[name: string, size: number, work: (program: Program, size: number) => Promise<void>][]} */
const workloads = [
  [
    "source lines",
    5000,
    running((size) =>
      repeated(size / 4, (i) => `def f${i}(x):\n  y = x + ${i}\n  return y\nf${i}(1)\n`),
    ),
  ],
  [
    "lines of one tf.function",
    1200,
    running(
      (size) =>
        `@tf.function\ndef f(y0, flag):\n${repeated(
          size / 3,
          (i) => `  y${i + 1} = y${i} * 2\n  if flag:\n    y${i + 1} -= ${i}\n`,
        )}  return y0\nf(tf.constant(1), True)`,
    ),
  ],
  [
    "traces, by value",
    500,
    running((size) => `f = tf.function(lambda a, b: a)\nfor i in range(${size}): f(i, -i)`),
  ],
  [
    "traces, by shape",
    500,
    running((size) => `f = tf.function(lambda x: x)\nfor i in range(${size}): f(tf.zeros([i, 0]))`),
  ],
  [
    "traces, relaxed",
    500,
    running(
      (size) => `f = tf.function(lambda x, n: x, reduce_retracing=True)
for i in range(${size}): f(tf.zeros([i % 2]), i // 2)`,
    ),
  ],
  [
    "functions",
    500,
    running((size) => repeated(size, (i) => `tf.function(lambda x: x + ${i})(tf.ones([]))\n`)),
  ],
  [
    "calls from Python",
    50_000,
    running(
      (size) => `f = tf.function(lambda x: x + 1)\nx = tf.constant(0)
for i in range(${size}): x = f(x)`,
    ),
  ],
  [
    "calls from JavaScript",
    500,
    async (program, size) => {
      await run(program, "f = tf.function(lambda x: x + 1)");
      for (let i = 0; i < size; ++i) await program.call("f", [Float32Array.of(i)]);
    },
  ],
  ["layers of a model", 100, running((size) => modelOf(size, 4))],
  ["weights of a model", 1_000_000, running((size) => modelOf(4, Math.round(Math.sqrt(size / 4))))],
  ["ops in a chain", 10_000, graphOf(2, "y = tf.tanh(y + x)")],
  ["ops with constants", 10_000, graphOf(4, "y = y * 0.5 + float(i)")],
  ["ops that repeat", 10_000, graphOf(2, "y = y + tf.tanh(x)")],
  ["ops on a variable", 10_000, graphOf(4, "v.assign_add(y); y = y * v")],
  ["ops in branches", 10_000, graphOf(20, "y = y + x if y[0] > 0 else y - x")],
  ["ops in nested calls", 10_000, graphOf(4, "y = (g := g if i else tf.function(tf.tanh))(y)")],
  [
    "ops with their gradient",
    10_000,
    running(
      (size) => `@tf.function
def f(x):
    with tf.GradientTape() as tape:
        tape.watch(x)
        y = x
        for i in range(${size / 5}):
            y = tf.tanh(y * x)
    return tape.gradient(y, x)
f(tf.constant([0.5, 0.25]))`,
    ),
  ],
];

/** Unlike the clock, it does not count what else the machine is doing. */
function processorMilliseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * The fastest of some rounds, and the most memory that the engine has needed so far.
 * @param {Engine} engine
 * @param {(program: Program) => Promise<void>} work
 */
async function measure(engine, work, rounds = ROUNDS) {
  let milliseconds = Number.POSITIVE_INFINITY;
  let bytes = 0;
  for (let round = 0; round < rounds; ++round) {
    const program = await engine.createProgram();
    const start = processorMilliseconds();
    await work(program);
    await program.dispose();
    milliseconds = Math.min(milliseconds, processorMilliseconds() - start);
    bytes ||= (await engine.memory()).peak;
  }
  return { milliseconds, bytes };
}

// Or V8 would optimize during the first size, and make that look slow.
setFlagsFromString("--no-liftoff");

const words = process.argv.slice(3);
const rows = [];
for (const [name, size, work] of workloads) {
  if (words.length > 0 && !words.some((word) => name.includes(word))) continue;
  const engine = await load({ threads: 1 });
  // What any program costs is taken off both sizes, or it would flatter the ratios.
  const least = await measure(engine, (program) => work(program, 0), ROUNDS + 2);
  const usual = await measure(engine, (program) => work(program, size));
  const large = await measure(engine, (program) => work(program, 10 * size));
  engine.dispose();
  /**
   * @param {keyof typeof least} figure
   * @param {(value: number) => string} text
   */
  const cells = (figure, text) => [
    text(usual[figure]),
    text(large[figure]),
    `${((large[figure] - least[figure]) / (usual[figure] - least[figure])).toFixed(1)}×`,
  ];
  rows.push([
    name,
    size.toLocaleString("en"),
    ...cells("milliseconds", (value) => `${value.toFixed(0)} ms`),
    ...cells("bytes", (value) => `${(value / 1e6).toFixed(1)} MB`),
  ]);
}
console.log(table(["", "size", "time", "at 10×", "ratio", "memory", "at 10×", "ratio"], rows));
