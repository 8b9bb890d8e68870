// tracelab model. The folder saved_model_cli/ has arrays that NumPy saved, and what TensorFlow's
// command of that name printed and wrote.
import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { readText, root } from "../../scripts/lib/project.mjs";
import { cli, node } from "../support/cli.mjs";
import { temporaryFolder } from "../support/folder.mjs";
import { constantModel, ENDLESS_GRAPH, modelPath } from "../support/models.mjs";

const cwd = temporaryFolder();
cpSync(join(root, "tests/node/saved_model_cli"), cwd, { recursive: true });
cpSync(modelPath(""), cwd, { recursive: true });

/** @type {(args: string | string[], input?: string) => ReturnType<typeof node>} */
const model = (args, input) =>
  node([cli, "model", ...(typeof args === "string" ? args.split(" ") : args)], { cwd, input });

/**
 * @param {ReturnType<typeof node>} result
 * @param {number} status
 * @param {RegExp} message
 */
function assertFails(result, status, message) {
  assert.match(result.stderr, message);
  assert.deepEqual([result.status, result.stdout], [status, ""]);
}

/** Python prints a set in no fixed order. */
const withSortedOps = (/** @type {string} */ text) =>
  text.replace(/(?<=ops: \{).*(?=\})/, (ops) => ops.split(", ").sort().join(", "));

for (const { args, stdout } of JSON.parse(readText("tests/node/saved_model_cli/recorded.json"))) {
  test(`as saved_model_cli: ${args.join(" ")}`, () => {
    const result = model(args);
    assert.deepEqual([result.status, result.stdout], [0, withSortedOps(stdout)], result.stderr);
  });
}

test("--outdir writes what NumPy would, and replaces a file only with --overwrite", () => {
  const saved = join(cwd, "again/output_0.npy");
  const command = "run --dir several_signatures --outdir again";
  assert.equal(model(`${command} --input_exprs x=np.zeros((1,3))`).status, 0);
  const refused = model(`${command} --inputs x=f.npy`);
  assert.match(refused.stderr, /again\/output_0\.npy exists.*--overwrite/);
  assert.equal(refused.status, 2);
  assert.equal(model(`${command} --inputs x=f.npy --overwrite`).status, 0);
  assert.deepEqual(readFileSync(saved), readFileSync(join(cwd, "output_0.npy")));
});

test("an output's key cannot lead out of --outdir", () => {
  writeFileSync(join(cwd, "keys.pbtxt"), constantModel([["serve"]], "../escaped"));
  assert.match(model("run --dir keys.pbtxt --outdir out").stderr, /would be saved outside out/);
  assert.equal(existsSync(join(cwd, "escaped.npy")), false);
});

test("--json makes its calls in order, on one model", () => {
  const calls =
    '[{"inputs": {"by": {"dtype": "int32", "shape": [], "values": [1]}}}, {"signature": "read", "inputs": {}}]';
  const scalar = (/** @type {number} */ value) => ({ dtype: "int32", shape: [], values: [value] });
  assert.deepEqual(JSON.parse(model("run --dir counter --json", calls).stdout), [
    { after: scalar(8), before: scalar(7) },
    { count: scalar(8) },
  ]);
});

test("--json carries every value of every dtype through unchanged", () => {
  const tensors = [
    ["DT_FLOAT", "float32", "0.1, -0.0, 1e-45, NaN, -Infinity"],
    ["DT_HALF", "float16", "0.5, -65504.0, 2.0, 1.0, Infinity"],
    ["DT_INT64", "int64", "9223372036854775807, -9007199254740993, 0, 1, 2"],
    ["DT_STRING", "string", '"NaN", "", "é", "\\"1234567890123456789", "\\n"'],
  ].map(([type, dtype, values]) => ({
    node: `node { name: "${dtype}" op: "Placeholder" attr { key: "dtype" value { type: ${type} } } }`,
    json: `"${dtype}:0": {"dtype": "${dtype}", "shape": [5], "values": [${values}]}`,
  }));
  writeFileSync(join(cwd, "echo.pbtxt"), tensors.map(({ node }) => node).join("\n"));
  const input = `[{"inputs": {${tensors.map(({ json }) => json)}}}]`;
  const { stdout, stderr } = model(
    "run --graph echo.pbtxt --outputs float32:0,float16:0,int64:0,string:0 --json",
    input,
  );
  for (const { json } of tensors)
    assert.ok(stdout.includes(json.replace("1e-45", "1.4013e-45")), stdout + stderr);
});

test("a fault is named, with the choices, and has its exit status", () => {
  assertFails(model("show --dir counter --tag_set gpu"), 1, /'gpu'.*'serve'/);
  assertFails(model("run --dir counter --signature_def add"), 1, /'add'.*'read', 'reset'/);
  assertFails(model("run --dir counter --input_exprs by=nope"), 1, /NameError: In by=nope/);
  assertFails(model("run --dir two_inputs --inputs x=z.npz"), 2, /z\.npz\[NAME\].*'a', 'b'/);
  assertFails(model("run --dir counter --json", '[{"inputs": {"by": 1}}]'), 2, /call 1, 'by'/);
  const half = '[{"inputs": {"by": {"dtype": "float16", "shape": [], "values": [1]}}}]';
  assertFails(model("run --dir counter --json", half), 1, /'by' must be int32, but is float16/);
  assertFails(model("run --dir unsupported_op --input_exprs m=np.eye(2)"), 3, /MatrixSquareRoot/);
  writeFileSync(join(cwd, "endless.pbtxt"), ENDLESS_GRAPH);
  assertFails(
    model("run --graph endless.pbtxt --input_exprs go:0=True --budget steps=500000"),
    4,
    /steps/,
  );
});
