import assert from "node:assert/strict";
import { test } from "node:test";
import { load, outputText } from "tracelab";
import { node, tracelab } from "../support/cli.mjs";
import { branchesOverlap, TWO_BRANCHES } from "../support/programs.mjs";

const MANY_CALLS = "for _ in range(100): result = both(x, y)\n";

test("two independent branches of one graph run on two threads", async (t) => {
  const engine = await load({ build: "threaded", threads: 2 });
  t.after(() => engine.dispose());
  const program = await engine.createProgram({ timeline: true });
  await program.run(TWO_BRANCHES);
  // The second thread starts when it is first wanted, and the first does not wait for it.
  for (let calls = 0; calls < 300 && !branchesOverlap(program.report.timeline); ++calls) {
    assert.equal((await program.run("both(x, y)")).failure, undefined);
  }
  assert.ok(branchesOverlap(program.report.timeline));
});

test("one thread runs everything itself, and gets the same bits as two", async () => {
  const source = `${TWO_BRANCHES}${MANY_CALLS}print(float(tf.reduce_sum(result)))`;
  /** @param {import("tracelab").EngineOptions} options */
  async function runOn(options) {
    const engine = await load(options);
    const report = await engine.run(source, { timeline: true });
    engine.dispose();
    assert.equal(report.failure, undefined);
    return report;
  }
  const shared = await runOn({ build: "threaded", threads: 2 });
  for (const alone of [await runOn({ threads: 1 }), await runOn({ build: "single" })]) {
    assert.deepEqual(new Set(alone.timeline.map(({ thread }) => thread)), new Set([0]));
    assert.equal(outputText(alone), outputText(shared));
  }
});

test("threads do not keep Node alive", () => {
  const source = `${TWO_BRANCHES}${MANY_CALLS}print("done")`;
  const done = { status: 0, stdout: "done\n", stderr: "" };
  assert.deepEqual(tracelab(["run", "--quiet", "--threads=2", "-"], source), done);

  const script = `import("tracelab").then(async ({ load, outputText }) => {
    const engine = await load({ threads: 2 });
    process.stdout.write(outputText(await engine.run(${JSON.stringify(source)})));
  });`;
  assert.deepEqual(node(["--input-type=module", "--eval", script]), done);
});

test("an error or a stop in a graph on two threads leaves both of them free", async (t) => {
  const engine = await load({ build: "threaded", threads: 2 });
  t.after(() => engine.dispose());
  const program = await engine.createProgram({ timeline: true });
  await program.run(`import tensorflow as tf
def lane(x, turns):
    for _ in tf.range(turns):
        x = tf.tanh(x @ x)
    return x
@tf.function
def both(x, y, turns, index):
    return tf.gather(lane(x, 2), index), lane(y, turns)
x, y = tf.fill([128, 128], 0.5), tf.fill([128, 128], 0.25)
call = lambda turns, index: both(x, y, tf.constant(turns), tf.constant(index))`);
  for (let round = 0; round < 3; ++round) {
    assert.equal((await program.run("call(2**30, 999)")).failure?.type, "InvalidArgumentError");
    const stopper = new AbortController();
    const options = { signal: stopper.signal, onReport: () => stopper.abort() };
    assert.equal((await program.run("call(2**30, 0)", options)).failure?.kind, "stopped");
  }
  const next = await engine.createProgram({ timeline: true });
  await next.run(TWO_BRANCHES);
  for (let calls = 0; calls < 300 && !branchesOverlap(next.report.timeline); ++calls) {
    assert.equal((await next.run("both(x, y)")).failure, undefined);
  }
  assert.ok(branchesOverlap(next.report.timeline));
});
