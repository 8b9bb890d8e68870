// Tracelab and real TensorFlow read each other's files. $TRACELAB_PYTHON names a Python that has it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { load, outputText } from "tracelab";
import { filesIn, readText, root } from "../../scripts/lib/project.mjs";
import { temporaryFolder } from "../support/folder.mjs";

const { TRACELAB_PYTHON = "python3", TRACELAB_EXTRA_CASES } = process.env;
const MODEL_COUNT = 6;

const folder = temporaryFolder();
const engine = await load();
after(() => engine.dispose());

/** @param {string} statement */
async function inTracelab(statement) {
  const source = `${readText("tests/tensorflow/models.py")}\n${statement}`;
  const report = await engine.run(source, { folders: [folder] });
  assert.equal(report.failure, undefined);
  return outputText(report).split("\n").slice(0, -1);
}

/**
 * Every trace of a case, as traced and as optimized without fusion, whose ops are Tracelab's own.
 * @param {string} file
 */
async function writeGraphs(file) {
  const program = await engine.createProgram();
  const { traces, failure } = await program.run(readText(file));
  assert.equal(failure, undefined, file);
  for (const { id } of traces) {
    for (const optimized of [false, true]) {
      const text = await program.graphDef(id, { optimized, disabledPasses: ["fusion"] });
      const label = `${file}, trace ${id}${optimized ? ", optimized" : ""}`;
      appendFileSync(join(folder, "graphs.jsonl"), `${JSON.stringify([label, text])}\n`);
    }
  }
  await program.dispose();
}

const cases = [
  "tests/conformance",
  ...(TRACELAB_EXTRA_CASES ? [TRACELAB_EXTRA_CASES] : []),
].flatMap((each) => filesIn(each, /\.py$/));
for (const file of cases) await writeGraphs(file);
await inTracelab(`save_models("tracelab")`);
execFileSync(TRACELAB_PYTHON, ["-B", join(root, "tests/tensorflow/in_tensorflow.py"), folder]);
const results = JSON.parse(readFileSync(join(folder, "results.json"), "utf8"));

test(`TensorFlow ${results.version} loads Tracelab's models, with the same outputs and gradients`, () => {
  assert.equal(results.load, "");
});

test("its sessions run them", () => assert.equal(results.sessions, ""));

test("it restores Tracelab's checkpoints", () => assert.equal(results.checkpoints, ""));

test(`it parses and imports the ${results.graphs.count} graphs of ${cases.length} cases`, () => {
  assert.notEqual(results.graphs.count, 0);
  assert.deepEqual(results.graphs.refusals, []);
});

test("Tracelab loads TensorFlow's models, and restores its checkpoints", async () => {
  assert.equal(results.save, "");
  assert.equal((await inTracelab(`check_models("tensorflow")`)).length, MODEL_COUNT);
  assert.equal((await inTracelab(`check_checkpoints("tensorflow")`)).length, MODEL_COUNT);
});
