import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { EngineError, load, outputText, run } from "tracelab";
import { node } from "../support/cli.mjs";
import { BUILDS, ENDLESS_LOOP, THREE_LENGTHS } from "../support/programs.mjs";

for (const build of BUILDS) {
  describe(`the ${build} build`, () => {
    /** @type {import("tracelab").Engine} */
    let engine;
    before(async () => {
      engine = await load({ build, threads: 2 });
    });
    after(() => engine.dispose());

    test("says what it is", () => {
      assert.equal(engine.build, build);
      assert.equal(engine.threads, build === "threaded" ? 2 : 1);
    });

    test("reports each trace, why it was made, and how often it served", async () => {
      const { functions, traces } = await engine.run(THREE_LENGTHS);
      assert.deepEqual(
        functions.map(({ name, calls }) => [name, calls]),
        [["double", 4]],
      );
      assert.deepEqual(
        traces.map(({ reason, timesUsed }) => [reason.cause, timesUsed]),
        [
          ["first-call", 1],
          ["shape", 1],
          ["shape", 2],
        ],
      );
    });

    test("forces reduce_retracing on every function, or by name", async () => {
      for (const reduceRetracing of [true, { double: true }]) {
        const { traces } = await engine.run(THREE_LENGTHS, { reduceRetracing });
        assert.equal(traces.length, 2);
        assert.match(traces[1]?.parameters[0]?.type ?? "", /shape=\(None,\)/);
      }
      const other = await engine.run(THREE_LENGTHS, { reduceRetracing: { other: true } });
      assert.equal(other.traces.length, 3);
    });

    test("keeps a program alive for more source, and leaves earlier reports as they were", async () => {
      const program = await engine.createProgram();
      const first = await program.run(THREE_LENGTHS);
      const second = await program.run("double(tf.ones([1]))");
      assert.equal(first.traces[0]?.timesUsed, 1);
      assert.equal(second.traces[0]?.timesUsed, 2);
      assert.equal(second.output, first.output);
      assert.deepEqual(await program.callables(), [
        {
          expression: "double",
          name: "double",
          parameters: ["x"],
          reduceRetracing: false,
          function: 0,
        },
      ]);
    });

    test("gives a trace's graph as data and as text", async () => {
      const program = await engine.createProgram();
      await program.run(THREE_LENGTHS);
      const { functions } = await program.graph(1);
      assert.deepEqual(
        functions[0]?.nodes.map(({ op }) => op),
        ["Placeholder", "AddV2", "Identity"],
      );
      assert.match(await program.graphDef(1), /op: "AddV2"/);
      await assert.rejects(program.graph(3), RangeError);
      const unknownPass = { optimized: true, disabledPasses: ["nonsense"] };
      await assert.rejects(program.graph(0, unknownPass), EngineError);
      assert.ok(program.alive);
    });

    test("keeps programs apart, and lets one finish while another runs on", async () => {
      const busy = await engine.createProgram();
      const endless = busy.run(`secret = 1\n${ENDLESS_LOOP}`);
      assert.equal((await engine.run("secret")).failure?.type, "NameError");
      await busy.dispose();
      assert.equal((await endless).failure?.kind, "stopped");
      await assert.rejects(busy.run("pass"), EngineError);
    });

    test("streams output, stops when asked, and then runs more", async () => {
      const program = await engine.createProgram();
      const stop = new AbortController();
      const options = { signal: stop.signal, onOutput: () => stop.abort() };
      assert.equal((await program.run(ENDLESS_LOOP, options)).failure?.kind, "stopped");
      const report = await program.run("print('after')");
      assert.equal(report.failure, undefined);
      assert.equal(outputText(report), "before\nafter\n");
    });

    test("stops an endless loop inside a graph", async () => {
      const source = `import tensorflow as tf
@tf.function
def spin(n):
    while n > 0:
        n = n * 2 - n
    return n
spin(tf.constant(1))`;
      const { failure } = await engine.run(source, { signal: AbortSignal.timeout(500) });
      assert.equal(failure?.kind, "stopped");
    });

    test("gives an error's type and line, and keeps the output before it", async () => {
      const start = "import tensorflow as tf\nprint('kept')\n";
      for (const [line, kind, type] of [
        ["undefined_name", "exception", "NameError"],
        ["tf.ones([2]) + tf.ones([3])", "exception", "InvalidArgumentError"],
        ["(lambda f: f(f))(lambda f: f(f))", "exception", "RecursionError"],
        ["tf.distribute.MirroredStrategy()", "unsupported", ""],
      ]) {
        const report = await engine.run(start + line);
        const { failure } = report;
        assert.deepEqual([failure?.kind, failure?.type, failure?.span?.line], [kind, type, 3]);
        assert.equal(outputText(report), "kept\n");
      }
      const { failure } = await engine.run(`${start}def f(:`);
      assert.deepEqual([failure?.type, failure?.span?.line], ["SyntaxError", 3]);
    });
  });
}

test("text crosses into the engine and back unchanged", async () => {
  const report = await run(String.raw`print("é 😀 \0 \"<b>\" \\")`);
  assert.equal(outputText(report), 'é 😀 \0 "<b>" \\\n');
});

test("sizes and indices beyond 32 bits do not wrap around", async () => {
  for (const [line, outcome] of [
    ["tf.zeros([2**32 + 1])", "budget"],
    ["[0] * (2**32 + 1)", "budget"],
    ["[1, 2][2**32 + 1]", "IndexError"],
    ["tf.gather([1, 2], tf.constant(2**32 + 1, tf.int64))", "InvalidArgumentError"],
    ["tf.reshape([1, 2], [2**32 + 2])", "InvalidArgumentError"],
  ]) {
    const { failure } = await run(`import tensorflow as tf\n${line}`);
    assert.equal(failure?.type || failure?.kind, outcome, line);
  }
});

test("a signal that is already aborted lets nothing run", async () => {
  const report = await run("print('ran')", { signal: AbortSignal.abort() });
  assert.deepEqual([report.failure?.kind, outputText(report)], ["stopped", ""]);
});

test("a listener's error ends the run and reaches the caller", async () => {
  const onOutput = () => assert.fail("from the listener");
  await assert.rejects(run(ENDLESS_LOOP, { onOutput }), /from the listener/);
});

test("options that make no sense are refused by name", async () => {
  await assert.rejects(load({ threads: 0 }), /threads must be a positive integer/);
  // @ts-expect-error
  await assert.rejects(load({ build: "fast" }), /no build "fast"/);
  // @ts-expect-error
  await assert.rejects(run("", { budgets: { step: 1 } }), /no budget "step"/);
  await assert.rejects(run("", { budgets: { steps: 0.5 } }), /steps budget must be/);
  // @ts-expect-error
  await assert.rejects(run(42), TypeError);
});

test("disposing of an engine ends its programs", async () => {
  const engine = await load();
  const program = await engine.createProgram();
  await assert.rejects(
    program.run(ENDLESS_LOOP, { onOutput: () => engine.dispose() }),
    EngineError,
  );
  assert.equal(program.alive, false);
  await assert.rejects(engine.createProgram(), /disposed/);
});

test("the environment chooses the build and the threads", () => {
  const script = `import { load } from "tracelab";
    const { build, threads } = await load();
    console.log(build, threads);`;
  /** @param {NodeJS.ProcessEnv} env */
  const chosen = (env) => node(["--input-type=module", "--eval", script], { env }).stdout;
  assert.equal(chosen({ TRACELAB_BUILD: "single" }), "single 1\n");
  assert.equal(chosen({ TRACELAB_BUILD: "", TRACELAB_THREADS: "3" }), "threaded 3\n");
});

test("the loader falls back when shared memory is refused", async (t) => {
  t.mock.method(WebAssembly, "Memory", function refuse() {
    throw new RangeError("could not allocate memory");
  });
  const engine = await load();
  assert.equal(engine.build, "single");
  assert.equal(outputText(await engine.run("print(6 * 7)")), "42\n");
  await assert.rejects(load({ build: "threaded" }), /could not be loaded: could not allocate/);
});
