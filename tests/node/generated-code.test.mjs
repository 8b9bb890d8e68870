// Generated code against the kernels, on random graphs. GRAPHS=5000 tries more than the usual few.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "tracelab";
import { host, offerRelaxedSimd } from "../support/compiler-host.mjs";
import { PRELUDE, randomGraph } from "../support/random-graphs.mjs";

const FIRST = Number(process.env.FIRST_GRAPH ?? 0);
const GRAPHS = Array.from({ length: Number(process.env.GRAPHS ?? 30) }, (_, i) =>
  randomGraph(FIRST + i),
);

/** About enough to make a graph hot. @param {number} elements */
const callsToWarm = (elements) => Math.ceil(400_000 / (256 + elements));

/** @param {import("tracelab").EngineOptions} options */
async function start(options) {
  const engine = await load(options);
  const program = await engine.createProgram({ budgets: { seconds: 600 } });
  assert.equal((await program.run(PRELUDE)).failure, undefined);
  /** Numbers compare by their bits, except that all NaNs are one. @param {string} source @param {number} calls */
  async function resultsOf(source, calls, rounds = 0) {
    assert.equal((await program.run(source)).failure, undefined, source);
    // How many calls it takes depends on how much of the graph the optimizer leaves.
    const before = host.compiled;
    for (let round = 0; round < rounds && host.compiled === before; ++round) {
      await program.call("warm", [calls << (round >> 1)]);
    }
    /** @type {import("tracelab").Tensor[]} */
    const tensors = await program.call("after", [calls]);
    return tensors.map(({ dtype, shape, data }) => ({ dtype, shape, data: [...data] }));
  }
  return { engine, resultsOf };
}

/** @type {import("tracelab").EngineOptions[]} */
const ENGINES = [{ build: "single" }, { build: "threaded", threads: 2 }];

test("generated code gives the kernels' bits on random graphs, on one thread and on two", async (t) => {
  const plain = await start({ build: "single" });
  const engines = await Promise.all(ENGINES.map(start));
  t.after(() => {
    for (const { engine } of [plain, ...engines]) engine.dispose();
  });
  let uncompiled = 0;
  for (const [index, { source, elements }] of GRAPHS.entries()) {
    host.refuses = true;
    const expected = await plain.resultsOf(source, 1);
    host.refuses = false;
    for (const { engine, resultsOf } of engines) {
      // Where Node needs to be told, the second engine alone gets to fuse multiplies and adds.
      if (engine.threads > 1 && host.compiled > 0) offerRelaxedSimd();
      const before = host.compiled;
      const results = await resultsOf(source, callsToWarm(elements), elements > 0 ? 8 : 0);
      const where = `graph ${FIRST + index}, on ${engine.threads} threads:\n${source}`;
      assert.deepEqual(host.errors, [], where);
      for (const [i, { data, ...type }] of expected.entries()) {
        const { data: given = [], ...givenType } = results[i] ?? {};
        assert.deepEqual(givenType, type, where);
        const at = data.findIndex((element, k) => !Object.is(element, given[k]));
        assert.equal(
          given[at],
          data[at],
          `${given[at]} for ${data[at]} at ${at} of result ${i} of ${where}`,
        );
      }
      if (elements > 0 && host.compiled === before) ++uncompiled;
    }
  }
  assert.ok(uncompiled < 0.1 * ENGINES.length * GRAPHS.length, `${uncompiled} were not compiled`);
});
