import assert from "node:assert/strict";
import { test } from "node:test";
import { load, outputText } from "tracelab";
import { readText } from "../../scripts/lib/project.mjs";

test("the branching network learns, with the tape's derivatives", async (t) => {
  const engine = await load();
  t.after(() => engine.dispose());
  const report = await engine.run(readText("examples/blocks/branching_network.py"));
  assert.equal(report.failure, undefined);
  const lines = outputText(report).trim().split("\n");
  const [before, gap, after] = lines.map((line) => Number(line.split(": ")[1]));
  assert.ok(before !== undefined && before > 1, lines[0]);
  assert.ok(gap !== undefined && gap < 1e-5, lines[1]);
  assert.ok(after !== undefined && after < 0.01, lines[2]);

  const total = report.blocks.find((block) => block.name === "Add");
  assert.deepEqual(
    total?.previous.map((id) => report.blocks[id]?.name),
    ["Linear_2", "straight"],
  );
});
