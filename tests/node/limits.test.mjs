// Each limit refuses, by name, and the engine then runs on. It all happens in a process whose Wasm
// memory and time are capped, so a limit that does not hold fails the test rather than the machine.
import assert from "node:assert/strict";
import { test } from "node:test";
import { node, tracelab } from "../support/cli.mjs";
import { DEEP_PROGRAMS, runAndGoOn, withPrelude } from "../support/limits.mjs";

/** @import { Budgets } from "tracelab" */

const MEBIBYTE = 2 ** 20;
const CAP = `--wasm-max-mem-pages=${(256 * MEBIBYTE) / 65536}`;

/**
 * The failure of each source, once it is known that the next run was right.
 * @param {string[]} sources
 * @param {Budgets} [budgets]
 */
function failuresOf(sources, budgets) {
  const script = `import { readFileSync } from "node:fs";
    import { load } from "tracelab";
    const engine = await load({ threads: 2 });
    const outcomes = [];
    for (const trial of JSON.parse(readFileSync(0))) outcomes.push(await (${runAndGoOn})(engine, trial));
    console.log(JSON.stringify(outcomes));`;
  const input = JSON.stringify(sources.map((source) => ({ source: withPrelude(source), budgets })));
  const { status, stdout, stderr } = node([CAP, "--input-type=module", "--eval", script], {
    input,
  });
  assert.equal(status, 0, stderr);
  /** @type {Awaited<ReturnType<typeof runAndGoOn>>[]} */
  const outcomes = JSON.parse(stdout);
  return outcomes.map(({ failure, inSameProgram, inNewProgram }, index) => {
    const source = sources[index]?.slice(0, 200);
    assert.equal(inNewProgram, "42\n", source);
    // Output is counted for the whole program.
    if (!budgets?.outputBytes) assert.equal(inSameProgram, "42\n", source);
    return { source, failure };
  });
}

/** @param {string} source */
const pastExcept = (source) =>
  `try:\n${source.replace(/^/gm, "    ")}\nexcept BaseException:\n    pass`;

/** @type {[name: keyof Budgets, limit: number | undefined, sources: string[]][]} */
const OVER_BUDGET = [
  [
    "steps",
    1_000_000,
    [
      "while True: pass",
      "import itertools; sum(itertools.count())",
      "import re; re.match('(a+)+$', 'a' * 60 + 'b')",
      "import math; math.factorial(10**7)",
      "7**10**7",
      "x = [0] * 10**5\nwhile True: x.reverse()",
      "isinstance(1, nest(lambda x: (x, x), str, 60))",
      "tf.function(lambda: tf.while_loop(lambda i: i >= 0, lambda i: 1 - i, [tf.constant(0)]))()",
      "tf.data.Dataset.range(1).repeat().reduce(0, lambda total, _: total)",
      "next(iter(tf.data.Dataset.range(1).repeat().filter(lambda x: False)))",
    ],
  ],
  [
    "seconds",
    1,
    [
      "('a' * 2**24).find('a' * 2**22 + 'b')",
      "x = tf.ones([2**24])\nwhile True: tf.reduce_sum(x)",
      "tf.nn.conv2d(tf.ones([1, 2048, 2048, 1]), tf.ones([1024, 1024, 1, 1]), 1, 'SAME')",
      "tf.nn.max_pool2d(tf.ones([1, 2048, 2048, 1]), 1024, 1, 'SAME')",
    ],
  ],
  [
    "allocationBytes",
    undefined,
    [
      "10**10**10",
      "'a' * 2**40",
      "[0] * (2**32 + 1)",
      "tf.zeros([10**6, 10**6])",
      "tf.zeros([2**32 + 1])",
      "tf.reduce_sum(tf.zeros([2**31, 2**31, 0]), 2)",
      "tf.ones([2**16, 1]) + tf.ones([2**16])",
      "tf.tile([1, 2, 3, 4], [2**30])",
      "tf.pad([1], [[2**31 - 1, 2**31 - 1]])",
      "tf.range(2**40)",
      "tf.one_hot([1, 2, 3, 4], 2**30)",
      "tf.repeat([1, 2, 3, 4], 2**30)",
      "tf.unstack(tf.zeros([2**32 + 1, 0]))",
      "tf.function(lambda: tf.split(tf.zeros([0]), 2**30))()",
      "import numpy as np; np.repeat([1, 2, 3, 4], 2**62)",
    ],
  ],
  [
    "memoryBytes",
    16 * MEBIBYTE,
    [
      "x = None\nwhile True: x = [x]",
      "x = []\nwhile True: x.append(tf.zeros([10_000]))",
      "tf.zeros([2**23])",
      "tf.fill([10**4], 'a' * 10**6)",
      "tf.function(lambda x: sum([x] * 500_000))(tf.constant(1))",
      "for _ in tf.data.Dataset.range(10**9).map(lambda i: tf.fill([999], i)).cache(): pass",
      "exec(''.join(f\"{' ' * i}try: pass\\n{' ' * i}finally:\\n\" for i in range(40)) + ' ' * 40 + '0')",
    ],
  ],
  ["sourceBytes", 1000, [`# ${"x".repeat(1000)}\npass`]],
  ["graphNodes", 100, ["tf.function(lambda x: sum([x] * 500))(tf.constant(1))"]],
  [
    "outputBytes",
    1000,
    ["while True: print('more')", "tf.function(lambda: [tf.print('x' * 1000), None][1])()"],
  ],
];

for (const [name, limit, sources] of OVER_BUDGET) {
  test(`a run ends at its ${name} budget, past any except`, () => {
    for (const { source, failure } of failuresOf(sources.map(pastExcept), { [name]: limit })) {
      assert.equal(failure?.kind, "budget", `${source}\n${failure?.message}`);
      assert.match(failure.message, new RegExp(`\`${name}\``), source);
      assert.match(failure.fix, new RegExp(`--budget ${name}=`));
    }
  });
}

test("a heap that cannot grow ends the run, and is said to be fixed", () => {
  const hoarding = "def hoard(x=()):\n  while True: x = (x, tf.zeros([10**6]))\nhoard()";
  for (const { source, failure } of failuresOf([hoarding, "tf.zeros([10**8])"])) {
    assert.match(`${failure?.message} ${failure?.fix}`, /no room left.*fixed/, source);
  }
});

test("memory that a run has let go of, in cycles too, is not held against it", () => {
  const source = "for _ in range(100):\n  x = [tf.zeros([2**18])]\n  x.append(x)";
  assert.equal(failuresOf([source], { memoryBytes: 16 * MEBIBYTE })[0]?.failure, undefined);
});

test("deep programs and data raise, or work", () => {
  const failures = failuresOf(DEEP_PROGRAMS.map(([source]) => source));
  for (const [index, { source, failure }] of failures.entries()) {
    assert.equal(failure && (failure.type || failure.message), DEEP_PROGRAMS[index]?.[1], source);
  }
});

test("the limit on nesting is named, also when the program catches its error", () => {
  const source = withPrelude("repr(nest(lambda x: [x], times=500))");
  assert.match(tracelab(["run", "-"], source).stderr, /200 levels, and this limit is fixed/);
  assert.match(tracelab(["run", "-"], pastExcept(source)).stdout, /caught a RecursionError/);
});

test("huge shapes without elements take neither time nor memory", () => {
  const source = `import numpy as np
z = tf.zeros([2**31, 2**31, 0])
for y in (z + 1, tf.transpose(z), tf.cumsum(z, 1), tf.concat([z, z], 1), tf.tile(z, [2, 2, 2]),
          tf.pad(z, [[1, 1], [1, 1], [0, 0]]), z[::2, 1:], z @ tf.zeros([2**31, 0, 0]),
          tf.nn.conv2d(z[..., None], tf.ones([1, 1, 1, 1]), 1, "SAME"), tf.reduce_max(z, 1)):
    assert y.shape.num_elements() == 0
assert np.zeros([2**31, 2**20, 0]).cumsum(1).shape == (2**31, 2**20, 0)`;
  assert.equal(failuresOf([source])[0]?.failure, undefined);
});
