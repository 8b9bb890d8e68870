// When code is generated, what the report says of it, and when it goes.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { load, outputText } from "tracelab";
import { node } from "../support/cli.mjs";
import { host } from "../support/compiler-host.mjs";

const engine = await load({ threads: 1 });
after(() => engine.dispose());

const NORMALIZE = `import tensorflow as tf
@tf.function(input_signature=[tf.TensorSpec([None, None])])
def normalize(x):
    grown = tf.exp(x - tf.reduce_max(x, -1, keepdims=True))
    return grown / tf.reduce_sum(grown, -1, keepdims=True) * 2.0
`;

const COLLATZ = `import tensorflow as tf
turns = tf.Variable(0)
@tf.function
def collatz(n, divisor, limit):
    for i in tf.range(limit):
        if n % 2 == 0:
            n = n // (divisor - i // 10000)
        else:
            n = 3 * n + 1
        turns.assign_add(1)
    return n
`;

/** @param {string} source @param {import("tracelab").ProgramOptions} [options] */
async function run(source, options) {
  const before = host.compiled;
  const report = await engine.run(source, options);
  assert.deepEqual(host.errors, []);
  return { ...report, text: outputText(report), compiled: host.compiled - before };
}

test("a cold function is fused but not compiled", async () => {
  const source = `${NORMALIZE}tf.function(normalize.python_function)(tf.ones([2, 3]))`;
  const { compiled, timeline } = await run(source, { timeline: true });
  assert.equal(compiled, 0);
  assert.deepEqual(
    timeline.flatMap(({ fused }) => fused ?? []),
    ["Sub", "Exp", "RealDiv", "Mul"],
  );
  assert.ok(timeline.every((event) => !event.compiled));
});

test("a fused product lists the product too", async () => {
  const source = `import tensorflow as tf
dense = tf.function(lambda x, w, b: tf.nn.relu(tf.nn.bias_add(x @ w, b)))
dense(tf.ones([2, 3]), tf.ones([3, 4]), tf.ones([4]))`;
  const { timeline } = await run(source, { timeline: true });
  assert.deepEqual(timeline.at(-1)?.fused, ["MatMul", "BiasAdd", "Relu"]);
});

test("a row formula becomes one piece of code", async () => {
  const source = `${NORMALIZE}for _ in range(3): normalize(tf.ones([700, 1001]))`;
  const { fused, compiled, node } = (await run(source, { timeline: true })).timeline.at(-1) ?? {};
  assert.deepEqual(
    { fused, compiled, node },
    { fused: ["Max", "Sub", "Exp", "Sum", "RealDiv", "Mul"], compiled: true, node: "mul" },
  );
});

test("shapes that keep changing are compiled only so often", async () => {
  const { compiled, text } = await run(`${NORMALIZE}
for columns in range(1, 41):
    x = tf.ones([4096, columns])
    totals = {round(float(tf.reduce_sum(normalize(x)))) for _ in range(3)}
    assert totals == {8192}
print("done")`);
  assert.equal(text, "done\n");
  assert.ok(compiled > 0 && compiled <= 16, `${compiled} were compiled`);
});

test("a first long loop is compiled as it runs, and a failure in it is the kernels'", async () => {
  const source = `${COLLATZ}
print(int(collatz(tf.constant(27), tf.constant(2), tf.constant(8000))), int(turns))
try:
    collatz(tf.constant(27), tf.constant(2), tf.constant(200000))
finally:
    print(int(turns))`;
  const hot = await run(source);
  assert.ok(hot.compiled > 0);
  assert.equal(hot.failure?.span?.line, 7);
  host.refuses = true;
  const plain = await run(source).finally(() => {
    host.refuses = false;
  });
  assert.deepEqual([hot.text, hot.failure], [plain.text, plain.failure]);
  assert.match(hot.text, /^[124] 8000\n2800\d\n/);
});

test("a compiled loop that never ends meets its budget, and can be stopped", async () => {
  const endless = `import tensorflow as tf
@tf.function
def spin(x):
    while x < 2.0:
        x = x * 0.5 + 0.5
    return x
spin(tf.constant(0.0))`;
  const { failure, compiled } = await run(endless, { budgets: { steps: 2_000_000 } });
  assert.equal(failure?.kind, "budget");
  assert.ok(compiled > 0);

  const [stop, before] = [new AbortController(), host.compiled];
  const watch = setInterval(() => host.compiled > before && stop.abort(), 1);
  const stopped = await engine.run(endless, { signal: stop.signal });
  clearInterval(watch);
  assert.equal(stopped.failure?.kind, "stopped");
});

test("code that updates a variable in place leaves an earlier reading alone", async () => {
  const { text, compiled } = await run(`import tensorflow as tf
a, b = tf.Variable(tf.zeros([5])), tf.Variable(tf.zeros([5]))
@tf.function
def bump(first, second):
    first.assign_add(first * 0.0 + 1.0)
    second.assign_add(second * 0.0 + 1.0)
for _ in range(5000): bump(a, b)
kept = a.read_value()
bump(a, b)
print(float(kept[0]), float(a[0]))`);
  assert.equal(text, "5000.0 5001.0\n");
  assert.ok(compiled > 0);
});

test("code is freed with its program, on every thread", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "tracelab-tables-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const log = join(folder, "log");
  const script = `(async () => {
    const { load } = await import("tracelab");
    const count = (line) => require("node:fs").readFileSync(process.env.TABLE_LOG, "utf8").split(line).length;
    const program = await (await load({ threads: 2 })).createProgram();
    await program.run(${JSON.stringify(`${NORMALIZE}x = tf.ones([1000, 1000])\nnormalize(x)`)});
    do await program.run("normalize(x)"); while (count("+helper") === 1);
    console.log(count("+main") > count("-main"), count("+helper") > count("-helper"));
    await program.dispose();
    while (count("+") > count("-")) await new Promise((resolve) => setTimeout(resolve, 5));
  })()`;
  const result = node(["--require", "./tests/support/log-tables.cjs", "--eval", script], {
    env: { TABLE_LOG: log },
  });
  assert.deepEqual(result, { status: 0, stdout: "true true\n", stderr: "" });
  assert.match(readFileSync(log, "utf8"), /-helper/);
});
