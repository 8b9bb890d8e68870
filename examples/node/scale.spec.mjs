// npx vitest run spec
import { readFileSync } from "node:fs";
import { load } from "tracelab";
import { assertNoFindings, assertNoRetrace, assertOps, assertTraceCount } from "tracelab/testing";
import { afterEach, beforeEach, expect, test } from "vitest";

const source = readFileSync(new URL("scale.py", import.meta.url), "utf8");
const engine = await load();
let program;

beforeEach(async () => {
  program = await engine.createProgram();
  await program.run(source);
});
afterEach(() => program.dispose());

test("the result has a mean of zero and a deviation of one", async () => {
  const result = await program.call("standardize", [Float32Array.of(1, 3)]);
  expect(result.toArray()).toEqual([-1, 1]);
  assertNoFindings(program);
});

test("one graph without a loop serves every length", async () => {
  await assertNoRetrace(program, async () => {
    for (const length of [2, 3, 50]) await program.call("standardize", [new Float32Array(length)]);
  });
  assertTraceCount(program, "standardize", 1);
  await assertOps(program, "standardize", { RealDiv: 1, StatelessWhile: 0 });
});

test("integers are refused", async () => {
  await expect(program.call("standardize", [Int32Array.of(1, 3)])).rejects.toThrow("TypeError");
});
