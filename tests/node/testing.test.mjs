// Each assertion passes where it should, and fails with the reason.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { load } from "tracelab";
import {
  assertNoFindings,
  assertNoRetrace,
  assertOps,
  assertOutput,
  assertTraceCount,
} from "tracelab/testing";
import { STALE_GLOBAL, THREE_LENGTHS } from "../support/programs.mjs";

const engine = await load();
after(() => engine.dispose());

async function threeLengths() {
  const program = await engine.createProgram();
  await program.run(THREE_LENGTHS);
  return program;
}

test("assertTraceCount", async () => {
  const report = await engine.run(THREE_LENGTHS);
  assertTraceCount(report, "double", 3);
  assertTraceCount(report, "double", { atLeast: 3, atMost: 3 });
  assert.throws(() => assertTraceCount(report, "double", { atMost: 1 }), {
    name: "AssertionError",
    message: /^double has 3 traces, and should have at most 1\..*\(1,\).* -> .*\(2,\).*Fix: /s,
  });
  assert.throws(() => assertTraceCount(report, "double", 4), /should have 4/);
  assert.throws(() => assertTraceCount(report, "triple", 0), /no tf\.function "triple"/);
  assert.throws(() => assertTraceCount(report, "double", {}), TypeError);
});

test("assertNoRetrace", async () => {
  const program = await threeLengths();
  await assertNoRetrace(program, "double(tf.zeros([2]))\ntf.function(lambda: 1)()");
  await assert.rejects(
    assertNoRetrace(program, () => program.call("double", [Int32Array.of(1)])),
    /caused 1 retrace\..*float32.* -> .*int32/s,
  );
});

test("assertNoFindings", async () => {
  assertNoFindings(await engine.run("print(1)"));
  const stale = await engine.run(STALE_GLOBAL);
  assert.throws(() => assertNoFindings(stale), /stale-value, line \d+: .*scale.*Fix: /s);
  assertNoFindings(stale, { except: ["stale-value"] });
});

test("assertOutput", async () => {
  const report = await engine.run("for word in ('one ', 'two', 'three'): print(word)");
  for (const expected of ["one\ntwo\nthree", "one\n...\nth...", /two/]) {
    assertOutput(report, expected);
  }
  for (const [expected, message] of /** @type {const} */ ([
    ["one\n2\nthree", /line 2\.\n\nexpected +2\nprinted +two/],
    ["one\ntwo", /expected +\[no more output\]\nprinted +three/],
    ["...\nfour", /expected +four/],
    [/four/, /does not match/],
  ])) {
    assert.throws(() => assertOutput(report, expected), message);
  }
});

test("assertOps", async () => {
  const program = await threeLengths();
  await assertOps(program, "double", { AddV2: 1, Mul: 0 });
  await assert.rejects(
    assertOps(program, "double", { Mul: { atLeast: 1 } }),
    /has 0 Mul, and should have at least 1\.\n\nIt has: 1 Placeholder, 1 AddV2/,
  );
});

test("no assertion passes on a run that failed, or that was not awaited", async () => {
  const running = engine.run("print('ok')\n1 / 0");
  // @ts-expect-error
  assert.throws(() => assertNoFindings(running), /`await` missing/);
  const report = await running;
  assert.throws(() => assertOutput(report, "ok"), /ZeroDivisionError at line 2/);
});
