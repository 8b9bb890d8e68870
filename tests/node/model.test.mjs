// Engine.loadModel: where a model may come from, what it takes, and how it fails.
import assert from "node:assert/strict";
import { cpSync, renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { zipSync } from "fflate";
import { EngineError, load, ModelError, Tensor } from "tracelab";
import { temporaryFolder } from "../support/folder.mjs";
import {
  constantModel,
  ENDLESS_GRAPH,
  modelFiles,
  modelPath,
  unaryGraph,
  zippedModel,
} from "../support/models.mjs";

const engine = await load();
const text = (/** @type {string} */ content) => new TextEncoder().encode(content);
const DATA_FILE = "variables/variables.data-00000-of-00001";

test("a model comes from a folder, a zip, or its files", async () => {
  const files = modelFiles("two_inputs");
  for (const source of [
    modelPath("two_inputs"),
    join(modelPath("two_inputs"), "saved_model.pb"),
    zippedModel("two_inputs"),
    zipSync(files, { level: 0 }).buffer,
    files,
    new Map(Object.entries(modelFiles("two_inputs", "a/b/"))),
  ]) {
    const model = await engine.loadModel(source);
    const { z } = await model.run({ x: Float32Array.of(1, 2, 3), y: [[10, 20]] });
    assert.deepEqual(z, new Tensor(Float32Array.of(18, 46.5), [1, 2]));
  }
});

test("it lists its tags and signatures", async () => {
  const { tagSets, tags, signatures } = await engine.loadModel(modelPath("several_signatures"));
  assert.deepEqual([tagSets, tags], [[["serve"]], ["serve"]]);
  assert.deepEqual(Object.keys(signatures), ["serving_default", "shift", "summary", "version"]);
  assert.deepEqual(signatures.shift?.inputs, {
    x: { name: "shift_x:0", dtype: "float64", shape: null },
  });
  assert.deepEqual(signatures.summary?.inputs.x?.shape, [-1, 3]);
});

test("tags choose a meta graph, in any order, and the one for serving is the default", async () => {
  const bytes = text(constantModel([["train"], ["serve"], ["serve", "gpu"]]));
  const indexWith = async (/** @type {string[] | undefined} */ tags) =>
    (await (await engine.loadModel(bytes, { tags })).run()).index?.toArray();
  assert.deepEqual(
    await Promise.all([["train"], undefined, ["gpu", "serve"]].map(indexWith)),
    [0, 1, 2],
  );
});

test("a GraphDef runs from its placeholders to its ends, or to the tensors named", async () => {
  const model = await engine.loadModel(text(unaryGraph("Neg")));
  assert.deepEqual(model.tagSets, []);
  assert.deepEqual(await model.run({ x: [1, 2] }), { "y:0": Tensor.from([-1, -2]) });
  assert.deepEqual(await model.run({ x: 3 }, { outputs: ["y", "x"] }), {
    x: Tensor.from(3),
    y: Tensor.from(-3),
  });
});

test("each model has variables of its own, and its runs keep their order", async () => {
  const path = modelPath("counter");
  const [first, second] = await Promise.all([engine.loadModel(path), engine.loadModel(path)]);
  const results = await Promise.all([
    first.run({ by: 1 }),
    first.run({ by: 2 }),
    second.run({ by: 5 }),
  ]);
  assert.deepEqual(
    results.map(({ after }) => after?.toArray()),
    [8, 10, 12],
  );
});

test("a wrong tag, signature or input is named, with the choices", async () => {
  const path = modelPath("two_inputs");
  await assert.rejects(engine.loadModel(path, { tags: ["train"] }), /'train'.*'serve'/);
  const model = await engine.loadModel(path);
  const [x, y] = [[[1, 2, 3]], [[1, 2]]];
  await assert.rejects(
    model.run({ x, y }, { signature: "predict" }),
    /'predict'.*'serving_default'/,
  );
  await assert.rejects(model.run({ x, y, w: 1 }), /\bw\b.*\bx\b.*\by\b/s);
  await assert.rejects(model.run({ x }), /\by\b/);
  await assert.rejects(model.run({ x: Int32Array.of(1, 2, 3), y }), /(?=.*int32)(?=.*float32)/s);
  await assert.rejects(model.run({ x: y, y }), /(?=.*\(1, 2\))(?=.*\(None, 3\))/s);
  await assert.rejects(model.run({ x: [["a", "b", "c"]], y }), ModelError);
  assert.deepEqual((await model.run({ x, y })).z?.shape, [1, 2]);
});

test("a model that cannot run can be viewed, and its graph steps through the optimizer", async () => {
  const { "saved_model.pb": alone = text("") } = modelFiles("cond_while");
  await assert.rejects(engine.loadModel(alone), /variables\.index/);
  const model = await engine.loadModel(alone, { lazy: true });
  await assert.rejects(model.run({ n: 1 }), /variables\.index/);
  const optimized = await model.graph({ optimized: true });
  const first = await model.graph({ optimized: true, steps: 1 });
  assert.ok(first.rewrites.length > 0 && first.rewrites.length < optimized.rewrites.length);

  assert.doesNotMatch(await model.graphDef({ signature: "smooth" }), /"_state"/);

  const lacking = await engine.loadModel(modelPath("unsupported_op"));
  assert.match(await lacking.graphDef(), /op: "MatrixSquareRoot"/);
});

test("an endless run ends at a signal, a budget or its disposal", async () => {
  const endless = { "go:0": true };
  const model = await engine.loadModel(text(ENDLESS_GRAPH));
  await assert.rejects(model.run(endless, { signal: AbortSignal.timeout(30) }), {
    kind: "stopped",
  });
  assert.deepEqual(await model.run({ "go:0": false }), { "end:0": Tensor.from(false) });

  const running = assert.rejects(model.run(endless), { kind: "stopped" });
  await new Promise((resolve) => setTimeout(resolve, 30));
  await model.dispose();
  await running;
  await assert.rejects(model.run(endless), EngineError);

  for (const budgets of [{ steps: 10_000 }, { seconds: 1, steps: 2 ** 50 }]) {
    const limited = await engine.loadModel(text(ENDLESS_GRAPH), { budgets });
    const [name = ""] = Object.keys(budgets);
    await assert.rejects(limited.run(endless), { kind: "budget", message: new RegExp(name) });
  }
});

test("a symbolic link cannot lead out of the model's folder", async () => {
  const [folder, outside] = [temporaryFolder(), temporaryFolder()];
  cpSync(modelPath("counter"), folder, { recursive: true });
  renameSync(join(folder, DATA_FILE), join(folder, "inside"));
  symlinkSync("../inside", join(folder, DATA_FILE));
  await engine.loadModel(folder);

  renameSync(join(folder, "inside"), join(outside, "data"));
  symlinkSync(join(outside, "data"), join(folder, "inside"));
  await assert.rejects(engine.loadModel(folder), /variables\.data.*outside the model's folder/);
});

test("a zip that is too large, lies about a size, or is damaged is refused", async () => {
  const zip = Buffer.from(zipSync({ "saved_model.pb": new Uint8Array(2_000_000) }));
  const budgets = { allocationBytes: 1_000_000 };
  await assert.rejects(engine.loadModel(zip, { budgets }), {
    kind: "budget",
    message: /2000000 bytes/,
  });

  const SIZE_IN_DIRECTORY = 24;
  zip.writeUInt32LE(100, zip.lastIndexOf("PK\x01\x02") + SIZE_IN_DIRECTORY);
  await assert.rejects(engine.loadModel(zip, { budgets }), /saved_model\.pb fails its checksum/);
  await assert.rejects(engine.loadModel(zip.subarray(0, 50)), /The zip cannot be read/);
});

test("files that hold no model, or several, say what they hold", async () => {
  await assert.rejects(
    engine.loadModel({ "notes.txt": text("") }),
    /no saved_model\.pb.*'notes\.txt'/,
  );
  await assert.rejects(engine.loadModel({ "net.h5": text("") }), {
    kind: "unsupported",
    message: /Keras.*'net\.h5'/,
  });
  await assert.rejects(engine.loadModel({ "net.tar.gz": text("") }), { fix: "Unpack it first." });
  const both = { ...modelFiles("counter", "a/"), ...modelFiles("strings", "b/") };
  await assert.rejects(engine.loadModel(both), /several models: 'a\/', 'b\/'/);
  await assert.rejects(engine.loadModel("no/such/model"), /no\/such\/model: there is no such/);
});
