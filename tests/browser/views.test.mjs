// The optimizer, AutoGraph, the loop unroller, the run and function blocks.
import { test } from "node:test";
import { eventually, playgrounds, shows } from "../support/playground.mjs";

const open = await playgrounds();

test("the optimizer is stepped through, with reasons, and a pass can be left out", async (t) => {
  const lab = await open(t, "#lesson=optimizer");
  const counts = lab.page.locator("tracelab-optimizer h3");
  const rewrites = lab.page.getByRole("list", { name: "Rewrites" });
  await shows(counts, ["As traced: 12 ops", "As it runs: 4 ops"]);

  await lab.button("Next step").click();
  await shows(counts, ["Before: 12 ops", "After: 11 ops"]);
  await shows(rewrites, /^remove-unused pruning line 6 No result/);
  await eventually(() => lab.boxes(/removed$/).allTextContents(), /^\s*Exp[^,]*$/);

  await lab.page.getByRole("button", { name: "Passes" }).click();
  await lab.page.getByRole("switch", { name: "fusion" }).uncheck();
  await shows(counts, ["As traced: 12 ops", "As it runs: 6 ops"]);
});

test("AutoGraph's view marks each if and loop, beside the generated code", async (t) => {
  const lab = await open(t, "#lesson=autograph");
  await shows(lab.rows("Source"), /if verbose: Python: decided while tracing/);
  await shows(lab.rows("Source"), /while x > 1\.0: graph: a While op/);
  await shows(lab.page.getByLabel("Generated code"), /^def tf__shrink.*ag__\.while_stmt/);
  await lab.rows("Source").getByText("x = x / 2").click();
  await shows(lab.litLine, ["x = x / 2"]);
});

test("the unroller gives real op counts: 2n + 2 against a constant", async (t) => {
  const lab = await open(t, "#lesson=unrolling");
  const counts = lab.page.locator("tracelab-unroller .ops");
  await shows(counts, ["10 ops", "18 ops"]);
  await lab.page.getByRole("slider").press("End");
  await shows(counts, ["20,002 ops", "18 ops"]);
  await lab.boxes("AddV2 × 9,999 more").waitFor();
  await lab.boxes(/^StatelessWhile/).waitFor();

  await lab.showTab("AutoGraph");
  await shows(lab.rows("Source"), /Python: unrolled 100 times, 200 ops/);
});

test("the run's view has the build, both times, and the ops by thread", async (t) => {
  const lab = await open(t, "#lesson=parallel-branches");
  const view = lab.page.locator("tracelab-run");
  await view.getByText("The threaded SIMD build").waitFor();
  await shows(view.locator(".times"), /^Eager [\d.]+ [µm]?s Graph [\d.]+ [µm]?s$/);
  const ops = async () => (await view.getByRole("listitem").allTextContents()).sort().join();
  await eventually(ops, /left\/matmul.*right\/matmul/);
});

test("blocks are drawn as their network, with values forward and derivatives back", async (t) => {
  const lab = await open(t, "#lesson=function-blocks");
  await lab.boxes(/^square, thread \d+, ↓ 1\.0? 4\.0?, ↑ 2\.0? 4\.0?$/).click();
  await shows(lab.litLine, /^square = /);
  await lab.boxes(/^x, .*↑ 5\.0? 7\.0?$/).waitFor();
  await eventually(() => lab.page.locator("tracelab-blocks .arrow").count(), 4);
});
