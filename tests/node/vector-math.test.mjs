// Holds the vectorized functions to the errors that the manual states, in the kernels and in
// generated code. STRIDE=1 tries every float32, which takes an hour.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { load } from "tracelab";
import { readText } from "../../scripts/lib/project.mjs";
import { offerRelaxedSimd } from "../support/compiler-host.mjs";

const STRIDE = Number(process.env.STRIDE ?? 32_749);
const STATED = [...readText("docs/execution.md").matchAll(/^\| `(\w+)` \| ([\d.]+) \|/gm)];

const SOURCE = `import tensorflow as tf
CHUNK = 2**17

def check(name, stride):
    kernel = getattr(tf.math, name)
    graph = tf.function(kernel)
    for _ in range(20):
        graph(tf.zeros([CHUNK]))
    worst, unequal = 0.0, 0
    for start in range(0, 2**32 - stride * 1000, CHUNK * stride):
        x = tf.bitcast(tf.range(CHUNK) * stride + (start - 2**31), tf.float32)
        y, generated = kernel(x), graph(x)
        same = (tf.bitcast(y, tf.int32) == tf.bitcast(generated, tf.int32)) | (y != y) & (generated != generated)
        unequal += int(tf.math.count_nonzero(~same))
        # TensorFlow takes denormals for zeros.
        exact = kernel(tf.cast(x, tf.float64))
        counts = (abs(x) >= 2.0**-126) & (abs(exact) >= 2.0**-126) & (abs(exact) < 3.4028234e38)
        binade = tf.bitcast(tf.bitcast(exact, tf.int64) & 0x7FF0000000000000, tf.float64)
        errors = abs(tf.cast(y, tf.float64) - exact) / binade * 2.0**23
        worst = max(float(tf.reduce_max(tf.where(counts, errors, 0.0))), worst)
    return [worst, unequal]

def unlike_float64(name, stride):
    op = getattr(tf.math, name)
    unequal = 0
    for start in range(0, 2**32 - stride * 1000, CHUNK * stride):
        x = tf.bitcast(tf.range(CHUNK - 1) * stride + (start - 2**31), tf.float32)
        noise = tf.random.stateless_uniform(x.shape, [1, 2], -1.0, 1.0)
        cases = [[x]] if name != "pow" else [
            [x, noise], [x, tf.round(noise * 5)], [noise + 1, x], [noise + 1, noise * 300],
            [tf.round(noise * 5000), tf.round(tf.reverse(noise, [0]) * 4)],
        ]
        for case in cases:
            y = op(*case)
            exact = tf.cast(op(*[tf.cast(each, tf.float64) for each in case]), tf.float32)
            same = (tf.bitcast(y, tf.int32) == tf.bitcast(exact, tf.int32)) | (y != y) & (exact != exact)
            unequal += int(tf.math.count_nonzero(~same))
    return unequal
`;

offerRelaxedSimd();
const engine = await load();
after(() => engine.dispose());
const program = await engine.createProgram({
  budgets: { seconds: 7200, steps: 1e13 },
  timeline: true,
});
await program.run(SOURCE);

test("the manual lists the functions that are vectorized", () => {
  const names = STATED.map(([, name]) => name);
  assert.deepEqual(names, ["exp", "log", "log1p", "erfc", "sigmoid", "softplus", "tanh", "erf"]);
});

for (const [, name, ulps] of STATED) {
  test(`${name} is within ${ulps} ulps, and the same in generated code`, async () => {
    /** @type {[number, number]} */
    const [worst, unequal] = await program.call("check", [name, STRIDE]);
    assert.equal(program.report.timeline.at(-1)?.compiled, true);
    assert.ok(worst > 0.49 && worst <= Number(ulps), `its error is ${worst}`);
    assert.equal(unequal, 0);
  });
}

for (const name of ["sin", "cos", "pow"]) {
  test(`${name} is that of float64, rounded`, async () => {
    assert.equal(await program.call("unlike_float64", [name, STRIDE]), 0);
  });
}
