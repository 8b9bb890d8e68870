// Each CASE.py must print its CASE.out, which is what TensorFlow printed, on both Wasm builds.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { load, outputText } from "tracelab";
import { filesIn, readText } from "../../scripts/lib/project.mjs";
import { isClose, masked, toleranceOf } from "../support/comparison.mjs";
import { BUILDS } from "../support/programs.mjs";

const budgets = { seconds: 20 };
const { TRACELAB_EXTRA_CASES } = process.env;
const folders = ["tests/conformance", "examples/lessons", ...(TRACELAB_EXTRA_CASES ? [TRACELAB_EXTRA_CASES] : [])];

/**
 * @param {import("tracelab").Engine} engine
 * @param {string} file
 */
async function checkCase(engine, file) {
  const source = readText(file);
  const expected = masked(readText(file.replace(/py$/, "out")));
  const report = await engine.run(source, { budgets });
  assert.equal(report.failure, undefined);

  const actual = masked(outputText(report));
  const tolerance = toleranceOf(source);
  if (tolerance === undefined || !isClose(actual, expected, tolerance)) {
    assert.equal(actual, expected);
  }
}

for (const folder of folders) {
  const cases = filesIn(folder, /\.py$/);
  test(`${folder} holds cases`, () => assert.notEqual(cases.length, 0));

  for (const build of BUILDS) {
    describe(`on the ${build} build`, () => {
      /** @type {import("tracelab").Engine} */
      let engine;
      before(async () => {
        engine = await load({ build });
      });
      after(() => engine.dispose());

      for (const file of cases) test(file, () => checkCase(engine, file));
    });
  }
}
