// Generated programs must print the same eagerly, as graphs and as optimized graphs.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { load } from "tracelab";
import { generate } from "./generator/program.mjs";
import { compareModes } from "./modes.mjs";

const PROGRAMS = Number(process.env.TRACELAB_PROGRAMS ?? 150);
const BATCH = 50;

/** @type {import("tracelab").Engine} */
let engine;
before(async () => {
  engine = await load();
});
after(() => engine.dispose());

for (let first = 1; first <= PROGRAMS; first += BATCH) {
  test(`the programs of seeds ${first} to ${first + BATCH - 1}`, async () => {
    const programs = Array.from({ length: BATCH }, (_, index) => generate(first + index));
    const outcomes = await compareModes(engine, programs);
    for (const { source, refusal, optimizedAgainstGraph, graphAgainstEager } of outcomes) {
      const faults = [refusal, optimizedAgainstGraph, graphAgainstEager].filter(Boolean);
      assert.equal(faults.length, 0, `${JSON.stringify(faults)} in\n${source}`);
    }
    // Programs that only raise would agree too.
    const sound = outcomes.filter(({ entries }) => !entries.some((entry) => entry.startsWith("!")));
    assert.ok(sound.length > BATCH * 0.7, `only ${sound.length} programs raised nothing`);
  });
}

test("a difference between two modes is noticed", async () => {
  /** @param {string} body */
  const program = (body) => ({
    seed: 0,
    runsEagerlyToo: true,
    source: `import tensorflow as tf
seen = []
f = tf.function(lambda x: ${body})
for _ in range(2): print(">", f(tf.constant(1.0)).numpy())
print("#", f.experimental_get_tracing_count())`,
  });
  const [regrouped, stale] = await compareModes(engine, [
    program("(x + 1e8) - 1e8"),
    program("seen.append(x) or x * len(seen)"),
  ]);
  assert.deepEqual(regrouped?.optimizedAgainstGraph, { actual: "> 1.0", expected: "> 0.0" });
  assert.deepEqual(stale?.graphAgainstEager, { actual: "> 1.0", expected: "> 2.0" });
});

test("a seed always gives the same program, and another seed another", () => {
  assert.equal(generate(7).source, generate(7).source);
  assert.notEqual(generate(7).source, generate(8).source);
});
