// jax-js on its Wasm backend, every program under jit. Ops consume their arguments; `.ref` keeps one.
import { channelsFirst, channelsLast, entry, mapValues } from "./inputs.mjs";
import { load } from "./packages.mjs";
import { WebWorker } from "./web-worker.mjs";

/** @typedef {import("./packages.mjs").Foreign} Foreign */

// Its pool sends a message for every kernel, which only slows small programs down.
const MIN_VALUES_FOR_THREADS = 65536;

/**
 * @param {Foreign} jax
 * @returns {Record<string, (args: Foreign) => Foreign>}
 */
function definePrograms({ numpy: np, nn, lax, tree, valueAndGrad }) {
  /** @param {Foreign} args */
  function mlp({ x, w1, b1, w2, b2, w3, b3 }) {
    const h1 = nn.relu(np.matmul(x, w1).add(b1));
    const h2 = nn.relu(np.matmul(h1, w2).add(b2));
    return np.matmul(h2, w3).add(b3);
  }
  // Each program returns its result, or its result and the new values of some arguments.
  return {
    call: ({ x }) => x.add(1),
    chain({ x }) {
      for (let i = 0; i < 50; i++) x = x.mul(1.01).add(0.01);
      return x;
    },
    loop: ({ x }) => x.mul(0.9999).add(0.5), // The body alone: jax-js has no graph loop.
    gelu: ({ x }) => nn.gelu(x, { approximate: true }),
    softmax: ({ x }) => nn.softmax(x, -1),
    layer_norm: ({ x, gamma, beta }) =>
      nn.standardize(x, -1, { epsilon: 1e-5 }).mul(gamma).add(beta),
    matmul: ({ a, b }) => np.matmul(a, b),
    mlp,
    train_step({ x, labels, ...weights }) {
      /** @param {Foreign} w */
      const loss = (w) =>
        nn
          .logSoftmax(mlp({ x, ...w }), -1)
          .mul(labels)
          .sum()
          .mul(-1 / 128);
      const [result, gradients] = valueAndGrad(loss)(tree.ref(weights));
      return [result, mapValues(weights, (w, name) => w.sub(gradients[name].mul(0.1)))];
    },
    conv2d: ({ x, kernel }) => lax.conv(x, kernel, [1, 1], "SAME"),
  };
}

/** @type {import("./inputs.mjs").Prepare} */
export async function prepare(program, inputs, threads) {
  if (
    threads > 1 &&
    entry(inputs, program === "matmul" ? "a" : "x").values.length >= MIN_VALUES_FOR_THREADS
  ) {
    Object.assign(globalThis, { Worker: WebWorker });
    Object.defineProperty(globalThis, "navigator", { value: { hardwareConcurrency: threads } });
  }
  const jax = load("@jax-js/jax");
  jax.defaultDevice("wasm");
  if (program === "conv2d") inputs = channelsFirst(inputs);
  const args = mapValues(inputs, ({ values, shape }) => jax.numpy.array(values, { shape }));
  const f = jax.jit(entry(definePrograms(jax), program));
  /** @type {Foreign} */
  let result;
  return {
    async call() {
      result?.dispose();
      result = f(mapValues(args, (value) => value.ref));
      if (program === "train_step") {
        const updates = await jax.blockUntilReady(result[1]);
        result = result[0];
        for (const name in updates) args[name].dispose();
        Object.assign(args, updates);
      }
      if (program === "loop") {
        for (let i = 1; i < 10000; i++) result = f({ x: await result.blockUntilReady() });
      }
      await result.blockUntilReady();
    },
    async read() {
      const values = await result.ref.data();
      return program === "conv2d" ? channelsLast({ shape: result.shape, values }).values : values;
    },
  };
}
