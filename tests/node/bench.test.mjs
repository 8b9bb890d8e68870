// The benchmark's checks and arithmetic. Nothing is timed here.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Failure } from "../../scripts/lib/failure.mjs";
import { geometricMean, Results, tableOfTargets } from "../bench/results.mjs";
import { checkedSeconds } from "../bench/workloads.mjs";
import { node } from "../support/cli.mjs";

/** @typedef {[number, ...number[]]} Numbers */

/** @type {(third: Numbers, last: Numbers) => import("../bench/processes.mjs").Printed} */
const printing = (third, last) => (label) => ({ third, last })[label] ?? [0.5];

test("a workload has a time only if its results are right before and after", () => {
  /** @type {Numbers} */
  const right = [3, 2.3833];
  assert.equal(checkedSeconds("call", printing(right, right)), 0.5);
  for (const wrong of /** @type {Numbers[]} */ ([[3, 2.39], [Number.NaN, 2.3833], [3]])) {
    assert.throws(() => checkedSeconds("call", printing(wrong, right)), /third result/);
    assert.throws(() => checkedSeconds("call", printing(right, wrong)), /last result/);
  }
});

test("the best round counts, and a failure in any leaves no mean", () => {
  const results = new Results();
  for (const seconds of [3, 2, 4]) results.take("steady", () => seconds);
  results.take("shaky", () => 1);
  results.take("shaky", () => {
    throw new Failure("wrong");
  });
  results.take("shaky", () => 1);
  assert.equal(results.get("steady"), 2);
  assert.deepEqual(results.failures, ["shaky: wrong"]);
  assert.equal(geometricMean([results.get("steady"), results.get("shaky")]), Number.NaN);
});

test("a table of targets says which were missed", () => {
  const text = tableOfTargets([
    { name: "lead", value: 3.1372, unit: "×", least: 3 },
    { name: "memory", value: 201, unit: " MB", most: 200 },
  ]);
  assert.deepEqual(text.split("\n").slice(2), [
    "| lead | 3.14× | ≥ 3× | yes |",
    "| memory | 201 MB | ≤ 200 MB | **no** |",
  ]);
});

test("the benchmark refuses what it does not know", () => {
  for (const args of [["--only", "matmul_7"], ["--rounds", "0"], ["nothing"], ["--fast"]]) {
    const { status, stderr } = node(["tests/bench/main.mjs", ...args]);
    assert.equal(status, 1);
    assert.match(stderr, /Usage: npm run bench/);
  }
});
