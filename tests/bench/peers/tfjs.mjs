// TensorFlow.js on its Wasm backend: eager ops, fused where the API offers it.
// The backend turns its threads off under Node, whatever is asked for.
import { entry, mapValues } from "./inputs.mjs";
import { load } from "./packages.mjs";

/** @typedef {import("./packages.mjs").Foreign} Foreign */

const tf = load("@tensorflow/tfjs");
load("@tensorflow/tfjs-backend-wasm");

/** @param {Foreign} inputs */
function mlp({ x, w1, b1, w2, b2, w3, b3 }) {
  /** @type {(a: Foreign, b: Foreign, bias: Foreign, activation: string) => Foreign} */
  const dense = (a, b, bias, activation) => tf.fused.matMul({ a, b, bias, activation });
  return dense(dense(dense(x, w1, b1, "relu"), w2, b2, "relu"), w3, b3, "linear");
}

/**
 * @param {Foreign} x
 * @param {number} times
 * @param {number} scale
 * @param {number} shift
 */
function repeatAffine(x, times, scale, shift) {
  const [a, b] = [tf.scalar(scale), tf.scalar(shift)];
  return () => {
    let y = x;
    for (let i = 0; i < times; i++) y = tf.add(tf.mul(y, a), b);
    return y;
  };
}

/** @type {Record<string, (inputs: Foreign) => () => Foreign>} */
const programs = {
  call({ x }) {
    const one = tf.scalar(1);
    return () => tf.add(x, one);
  },
  chain: ({ x }) => repeatAffine(x, 50, 1.01, 0.01),
  loop: ({ x }) => repeatAffine(x, 10000, 0.9999, 0.5),
  gelu:
    ({ x }) =>
    () =>
      x.mul(0.5).mul(x.mul(0.044715).mul(x).mul(x).add(x).mul(0.7978845608).tanh().add(1)),
  softmax:
    ({ x }) =>
    () =>
      tf.softmax(x),
  layer_norm:
    ({ x, gamma, beta }) =>
    () => {
      const centered = x.sub(x.mean(-1, true));
      return centered.mul(centered.square().mean(-1, true).add(1e-5).rsqrt()).mul(gamma).add(beta);
    },
  matmul:
    ({ a, b }) =>
    () =>
      tf.matMul(a, b),
  mlp: (inputs) => () => mlp(inputs),
  train_step({ x, labels, ...initial }) {
    const weights = mapValues(initial, (value) => tf.variable(value));
    const sgd = tf.train.sgd(0.1);
    return () =>
      sgd.minimize(() => tf.losses.softmaxCrossEntropy(labels, mlp({ x, ...weights })), true);
  },
  conv2d:
    ({ x, kernel }) =>
    () =>
      tf.conv2d(x, kernel, 1, "same"),
};

/** @type {import("./inputs.mjs").Prepare} */
export async function prepare(program, inputs) {
  tf.enableProdMode();
  if (!(await tf.setBackend("wasm")) || !tf.env().get("WASM_HAS_SIMD_SUPPORT"))
    throw new Error("no Wasm SIMD backend");
  const f = entry(
    programs,
    program,
  )(mapValues(inputs, ({ values, shape }) => tf.tensor(values, shape)));
  /** @type {Foreign} */
  let result;
  return {
    call() {
      result?.dispose();
      result = tf.tidy(f);
    },
    read: () => result.dataSync(),
  };
}
