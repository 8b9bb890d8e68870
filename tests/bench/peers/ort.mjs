// ONNX Runtime Web on its Wasm provider, with fused ops and weights as initializers.
// Its API copies the arguments in and the results out on every call.
import { channelsFirst, channelsLast, entry, mapValues, scalar } from "./inputs.mjs";
import { BOOL, Graph, INT64 } from "./onnx-graph.mjs";
import { load } from "./packages.mjs";

/** @typedef {import("./packages.mjs").Foreign} Foreign */
/** @typedef {{ result: string, updates: Record<string, string> }} Update */

const ort = load("onnxruntime-web");

/** @type {(g: Graph, x: string, scale: string, shift: string) => string} */
const affine = (g, x, scale, shift) => g.op("Add", [g.op("Mul", [x, scale]), shift]);

/**
 * @param {Graph} g
 * @param {Foreign} names of the inputs
 */
function forward(g, { x, w1, b1, w2, b2, w3, b3 }) {
  const h1 = g.op("Relu", [g.op("Gemm", [x, w1, b1])]);
  const h2 = g.op("Relu", [g.op("Gemm", [h1, w2, b2])]);
  return { h1, h2, logits: g.op("Gemm", [h2, w3, b3]) };
}

/**
 * Each program returns its result, or its result and the new values of some arguments.
 * @type {Record<string, (g: Graph, names: Foreign) => string | Update>}
 */
const programs = {
  call: (g, { x }) => g.op("Add", [x, g.constant(scalar(1))]),
  chain(g, { x }) {
    const [scale, shift] = [g.constant(scalar(1.01)), g.constant(scalar(0.01))];
    for (let i = 0; i < 50; i++) x = affine(g, x, scale, shift);
    return x;
  },
  loop(g, { x }) {
    const body = new Graph("body");
    body.input("i", [], INT64);
    body.output(body.op("Identity", [body.input("go", [], BOOL)]), BOOL);
    body.output(
      affine(body, body.input("y", []), body.constant(scalar(0.9999)), body.constant(scalar(0.5))),
    );
    return g.op("Loop", [g.integers([], [10000]), "", x], { body });
  },
  gelu: (g, { x }) => g.op("Gelu", [x], { approximate: "tanh" }),
  softmax: (g, { x }) => g.op("Softmax", [x]),
  layer_norm: (g, { x, gamma, beta }) => g.op("LayerNormalization", [x, gamma, beta]),
  matmul: (g, { a, b }) => g.op("MatMul", [a, b]),
  mlp: (g, inputs) => forward(g, inputs).logits,
  // The runtime has no gradients, so the backward pass is written out.
  train_step(g, inputs) {
    const { x, labels } = inputs;
    const { h1, h2, logits } = forward(g, inputs);
    /** @type {(value: string, factor: number) => string} */
    const times = (value, factor) => g.op("Mul", [value, g.constant(scalar(factor))]);
    const logs = g.op("LogSoftmax", [logits]);
    const result = times(
      g.op("ReduceSum", [g.op("Mul", [logs, labels])], { keepdims: 0 }),
      -1 / 128,
    );
    let step = times(g.op("Sub", [g.op("Exp", [logs]), labels]), -0.1 / 128);
    /** @type {Update["updates"]} */
    const updates = {};
    for (const [w, b, below] of [
      ["w3", "b3", h2],
      ["w2", "b2", h1],
      ["w1", "b1", x],
    ]) {
      updates[w] = g.op("Gemm", [below, step, w], { transA: 1 });
      updates[b] = g.op("Add", [
        b,
        g.op("ReduceSum", [step, g.integers([1], [0])], { keepdims: 0 }),
      ]);
      if (below !== x)
        step = g.op("Mul", [g.op("Gemm", [step, w], { transB: 1 }), g.op("Sign", [below])]);
    }
    return { result, updates };
  },
  conv2d: (g, { x, kernel }) => g.op("Conv", [x, kernel], { auto_pad: "SAME_UPPER" }),
};

/** @type {import("./inputs.mjs").Prepare} */
export async function prepare(program, inputs, threads) {
  ort.env.wasm.numThreads = threads;
  if (program === "conv2d") inputs = channelsFirst(inputs);
  const g = new Graph("main");
  /** @type {Record<string, Foreign>} */
  const feeds = {};
  const names = mapValues(inputs, (input, name) => {
    if (program !== "train_step" && !["x", "a", "b"].includes(name)) return g.constant(input);
    feeds[name] = new ort.Tensor(input.values, input.shape);
    return g.input(name, input.shape);
  });
  const built = entry(programs, program)(g, names);
  /** @type {Update} */
  const { result, updates } = typeof built === "string" ? { result: built, updates: {} } : built;
  const updated = Object.entries(updates);
  for (const name of [result, ...Object.values(updates)]) g.output(name);
  const model = await ort.InferenceSession.create(g.encode(), { executionProviders: ["wasm"] });
  /** @type {Foreign} */
  let outputs;
  return {
    async call() {
      outputs = await model.run(feeds);
      for (const [name, value] of updated) feeds[name] = outputs[value];
    },
    read() {
      const { dims: shape, data: values } = outputs[result];
      return program === "conv2d" ? channelsLast({ shape, values }).values : values;
    },
  };
}
