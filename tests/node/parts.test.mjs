// The parts of the engine load in any order, and only for the programs that need them.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { load } from "tracelab";
import { readText } from "../../scripts/lib/project.mjs";
import { BUILDS, GRADIENT, THREE_LENGTHS } from "../support/programs.mjs";

const GRAPH_DEF = `${THREE_LENGTHS}print(double.get_concrete_function(1).graph.as_graph_def())`;

for (const build of BUILDS) {
  test(`the ${build} build reads a part when a program first needs it`, async (t) => {
    const read = t.mock.method(fs, "readFileSync");
    const partsRead = () =>
      read.mock.calls.flatMap((call) => /-(\w+)\.wasm$/.exec(`${call.arguments[0]}`)?.[1] ?? []);
    const engine = await load({ build });
    t.after(() => engine.dispose());
    for (const [source, parts] of /** @type {[string, string[]][]} */ ([
      [THREE_LENGTHS, []],
      [readText("examples/lessons/tracing.py"), []],
      [GRAPH_DEF, ["models"]],
      [GRADIENT, ["models", "extras"]],
      [`${GRAPH_DEF}\n${GRADIENT}`, ["models", "extras"]],
    ])) {
      assert.equal((await engine.run(source, { folders: ["."] })).failure, undefined);
      assert.deepEqual(partsRead(), parts);
    }
  });
}
