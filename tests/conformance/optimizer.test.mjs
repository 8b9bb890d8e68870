// CASE.grappler.json holds how many compute ops TensorFlow traced for the case's function `f`, and
// how many Grappler left. Tracelab must trace as many, and leave no more even without fusion.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { load } from "tracelab";
import { filesIn, readText } from "../../scripts/lib/project.mjs";

const NOT_COMPUTE = new Set(["Const", "Placeholder", "_Arg", "_Retval", "Identity", "NoOp"]);

/** @param {string} graphDef */
function computeOps(graphDef) {
  const ops = [...graphDef.matchAll(/^\s*op: "(\w+)"/gm)].map(([, op = ""]) => op);
  assert.notEqual(ops.length, 0);
  return ops.filter((op) => !NOT_COMPUTE.has(op));
}

const engine = await load();
after(() => engine.dispose());

for (const file of filesIn("tests/conformance", /\.grappler\.json$/)) {
  test(file, async (t) => {
    const grappler = JSON.parse(readText(file));
    const program = await engine.createProgram();
    t.after(() => program.dispose());
    const source = readText(file.replace(/grappler\.json$/, "py"));
    const { failure, functions, traces } = await program.run(source);
    assert.equal(failure, undefined);
    const trace = traces.findLast((each) => functions[each.function]?.name === "f");
    assert.ok(trace);

    assert.equal(computeOps(await program.graphDef(trace.id)).length, grappler.traced);
    const options = { optimized: true, disabledPasses: ["fusion"] };
    const left = computeOps(await program.graphDef(trace.id, options));
    assert.ok(left.length <= grappler.optimized, `Grappler leaves fewer than ${left.join(", ")}`);
  });
}
