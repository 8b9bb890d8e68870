// Each model shows and computes what TensorFlow recorded in its show.txt and expected.json.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { test } from "node:test";
import { load, Tensor } from "tracelab";
import { filesIn, readText, root } from "../../scripts/lib/project.mjs";
import { tracelab } from "../support/cli.mjs";

/** @typedef {{ dtype: import("tracelab").DType, shape: number[], values: (number | string)[] }} Recorded */
/** @typedef {Record<string, Recorded>} Tensors */
/** @typedef {{ signature?: string, inputs: Tensors, outputs: Tensors, unsupported_op?: string }} Run */

const { TRACELAB_EXTRA_MODELS } = process.env;
const TOLERANCES = new Map([
  ["float32", 1e-5],
  ["float64", 1e-12],
]);
const engine = await load();

/**
 * @template From, To
 * @param {Record<string, From>} record
 * @param {(key: string, value: From) => [string, To]} change
 */
const mapped = (record, change) =>
  Object.fromEntries(Object.entries(record).map((entry) => change(...entry)));

/** @param {Tensors} inputs */
const tensorsOf = (inputs) =>
  mapped(inputs, (key, { dtype, shape, values }) => [
    key,
    new Tensor(Tensor.from(values, dtype).data, shape),
  ]);

/**
 * @param {Record<string, Tensor>} actual
 * @param {Tensors} expected
 */
function assertOutputs(actual, expected) {
  const rounded = mapped(actual, (key, { dtype, shape, data }) => {
    const tolerance = TOLERANCES.get(dtype) ?? 0;
    const values = [...data].map((value, at) => {
      const wanted = expected[key]?.values[at];
      if (typeof wanted !== "number") return value;
      const isClose = Math.abs(Number(value) - wanted) <= tolerance * Math.max(1, Math.abs(wanted));
      return isClose ? wanted : value;
    });
    return [key, { dtype, shape, values }];
  });
  assert.deepEqual(rounded, expected);
}

/** @param {string} text */
const signatureLines = (text) =>
  text
    .replace(/^The MetaGraph with tag set.*/ms, "")
    .split("\n")
    .map((line) => line.trimEnd())
    .filter(Boolean);

/**
 * @param {string} path
 * @param {{ tags: string[], runs: Run[] }} recorded
 */
async function checkSavedModel(path, { tags, runs }) {
  const model = await engine.loadModel(path, { tags });
  for (const { signature, inputs, outputs, unsupported_op: lacking } of runs) {
    if (signature === undefined) continue;
    const running = model.run(tensorsOf(inputs), { signature });
    if (lacking)
      await assert.rejects(running, { kind: "unsupported", message: new RegExp(lacking) });
    else assertOutputs(await running, outputs);
  }
}

/**
 * @param {string} path
 * @param {{ signatures: { default: import("tracelab").Signature }, runs: Run[] }} recorded
 */
async function checkGraphDef(path, { signatures, runs }) {
  const model = await engine.loadModel(path);
  /** @type {(run: Run, side: "inputs" | "outputs") => Tensors} */
  const byName = (run, side) =>
    mapped(run[side], (key, tensor) => [signatures.default[side][key]?.name ?? key, tensor]);
  for (const run of runs) {
    const expected = byName(run, "outputs");
    assertOutputs(
      await model.run(tensorsOf(byName(run, "inputs")), { outputs: Object.keys(expected) }),
      expected,
    );
  }
}

for (const collection of [
  "tests/models",
  ...(TRACELAB_EXTRA_MODELS ? [TRACELAB_EXTRA_MODELS] : []),
]) {
  const folders = filesIn(collection, /\/expected\.json$/).map(dirname);
  test(`${collection} holds models`, () => assert.notEqual(folders.length, 0));

  for (const folder of folders) {
    test(folder, async () => {
      const path = resolve(root, folder);
      const recorded = JSON.parse(readText(join(folder, "expected.json")));
      for (const file of recorded.files ?? []) await checkGraphDef(join(path, file), recorded);
      if (!existsSync(join(path, "show.txt"))) return;
      await checkSavedModel(path, recorded);
      const { stdout } = tracelab(["model", "show", "--dir", path, "--all"]);
      assert.deepEqual(signatureLines(stdout), signatureLines(readText(join(folder, "show.txt"))));
    });
  }
}
