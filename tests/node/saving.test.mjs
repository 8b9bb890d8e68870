// tf.saved_model and checkpoints on files that were not written by this run.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { after, test } from "node:test";
import { load, outputText } from "tracelab";
import { filesIn, readText, root } from "../../scripts/lib/project.mjs";

const engine = await load();
after(() => engine.dispose());

/** @param {string} folder */
function filesOf(folder) {
  const paths = filesIn(folder, /./).filter((path) => statSync(join(root, path)).isFile());
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path), readFileSync(join(root, path))]),
  );
}

const firstVersion = filesOf("tests/fixtures/saved-by-0.1.0");

/**
 * @param {string} source
 * @param {Record<string, Uint8Array>} [files]
 */
const run = (source, files) => engine.run(`import tensorflow as tf\n${source}`, { files });

test("the model and the checkpoint that version 0.1.0 saved still open", async () => {
  const source = `loaded = tf.saved_model.load("model")
outputs = loaded.signatures["serving_default"](steps=3)
print(outputs["x"].numpy(), outputs["label"].numpy(), loaded.rates["fast"][0].name)
print(loaded.shift(1).numpy(), loaded.shift([1.0], by=5).numpy())
tf.train.Checkpoint(loaded).restore(tf.train.latest_checkpoint("checkpoints")).assert_consumed()
print(loaded.grow(3)["x"].numpy())`;
  const report = await run(source, firstVersion);
  assert.equal(report.failure, undefined);
  assert.equal(outputText(report), "[ 6. -2.] b'grown' rate:0\n2 [6.]\n[12. -6.]\n");
});

for (const name of [
  "cond_while",
  "counter",
  "keras_mlp",
  "polymorphic",
  "sharded_state",
  "strings",
  "v1_vocabulary",
]) {
  const folder = `tests/models/${name}`;
  test(`tf.saved_model.load gives TensorFlow's results for ${folder}`, async () => {
    const report = await run(readText("tests/support/check_loaded.py"), filesOf(folder));
    assert.equal(report.failure, undefined);
    assert.match(outputText(report), /^[1-9]\d* runs\n$/);
  });
}

test("a custom gradient that saving lost is refused, and that of silu is not needed", async () => {
  const source = `def slope(function):
    x = tf.Variable(0.0)
    with tf.GradientTape() as tape:
        y = function(x)
    return tape.gradient(y, x).numpy()

root = tf.Module()
halved = tf.custom_gradient(lambda x: (tf.identity(x), lambda upstream: upstream / 2))
root.halved = tf.function(lambda x: halved(x), input_signature=[tf.TensorSpec([])])
root.silu = tf.function(lambda x: tf.nn.silu(x), input_signature=[tf.TensorSpec([])])
tf.saved_model.save(root, "own")
loaded = tf.saved_model.load(folder)
print(slope(loaded.silu), loaded.halved(3.0).numpy())
slope(loaded.halved)`;
  for (const folder of ["own", "."]) {
    const report = await run(
      `folder = "${folder}"\n${source}`,
      filesOf("tests/models/sharded_state"),
    );
    assert.equal(outputText(report), "0.5 3.0\n");
    assert.match(report.failure?.message ?? "", /not support the tf\.custom_gradient/);
  }
});

test("a frozen graph has its nodes in TensorFlow's order", async () => {
  const report = await run(`from tensorflow.python.framework import convert_to_constants
w = tf.Variable([[1.0]])
trace = tf.function(lambda x: x @ w - 1).get_concrete_function(tf.TensorSpec([1, 1]))
frozen, _ = convert_to_constants.convert_variables_to_constants_v2_as_graph(trace)
graph_def = frozen.graph.as_graph_def()
print(*[node.name for node in graph_def.node], graph_def.node[-1].input)`);
  assert.equal(
    outputText(report),
    "x matmul/ReadVariableOp/resource sub/y matmul/ReadVariableOp matmul sub NoOp Identity ['sub', '^NoOp']\n",
  );
});

test("a loaded function names the ops that Tracelab lacks, when it is called", async () => {
  const source = `signatures = tf.saved_model.load(".").signatures
signatures["serving_default"](m=tf.eye(2))`;
  const { failure } = await run(source, filesOf("tests/models/unsupported_op"));
  assert.equal(failure?.kind, "unsupported");
  assert.match(failure.message, /MatrixSquareRoot/);
  assert.equal(failure.span?.line, 3);
});

test("a changed value or a missing file is an error that names the file", async () => {
  const data = "model/variables/variables.data-00000-of-00001";
  const { [data]: values = Buffer.of(), ...withoutValues } = firstVersion;
  const changed = values.map((byte, index) => (index === values.length - 1 ? byte ^ 1 : byte));
  for (const files of [withoutValues, { ...withoutValues, [data]: changed }]) {
    const { failure } = await run(`tf.saved_model.load("model")`, files);
    assert.equal(failure?.kind, "exception");
    assert.match(failure.message, /variables\.data-00000-of-00001/);
  }
});

test("a save that fails leaves the model that was there", async () => {
  const source = `module, stray = tf.Module(), tf.Variable(1.0)
module.f = tf.function(lambda: stray + 1)
tf.saved_model.save(module, "model")`;
  const program = await engine.createProgram({ files: firstVersion });
  const { failure } = await program.run(`import tensorflow as tf\n${source}`);
  assert.match(failure?.message ?? "", /untracked variable/);
  assert.deepEqual(await program.files(), []);
});

test("what cannot be saved or restored as TensorFlow would is refused", async () => {
  /** @param {string} body */
  const saving = (body) => `m = tf.Module()
numbers = tf.data.Dataset.range(3)
m.f = tf.function(lambda: ${body})
tf.saved_model.save(m, "m")`;
  const unbuilt = `class Net(tf.keras.Model):
    def __init__(self):
        super().__init__()
        self.dense = tf.keras.layers.Dense(1)
    def call(self, x):
        return self.dense(x)
built, fresh = Net(), Net()
built(tf.ones([1, 1]))
tf.train.Checkpoint(fresh).read(tf.train.Checkpoint(built).write("net"))
fresh(tf.ones([1, 1]))`;
  const nodes = "nodes = tf.function(lambda: 1).get_concrete_function().graph.as_graph_def().node";
  /** @type {[string, RegExp][]} */
  const cases = [
    [saving("tf.py_function(lambda: 1, [], tf.int32)"), /calls Python/],
    [saving("next(iter(numbers))"), /dataset/],
    [`tf.train.Checkpoint(it=iter(tf.data.Dataset.range(3).shuffle(3))).write("c")`, /shuffles/],
    ...[
      "del nodes[0]",
      "nodes[0].device = ''",
      "nodes[1].input[0] = 'y'",
      "nodes[0].attr['a']",
    ].map((edit) => /** @type {[string, RegExp]} */ ([`${nodes}\n${edit}`, /changing a protocol/])),
    [`tf.saved_model.SaveOptions(save_debug_info=True)`, /save_debug_info/],
    [`tf.compat.v1.wrap_function(lambda: tf.ones(1), [])`, /wrap_function/],
    [`tf.function(lambda: tf.train.Checkpoint().write("c"))()`, /inside a tf\.function/],
    [`tf.io.gfile.exists("gs://bucket/model")`, /file system/],
    [unbuilt, /before they are built/],
  ];
  for (const [source, message] of cases) {
    const { failure } = await run(source);
    assert.equal(failure?.kind, "unsupported", source);
    assert.match(failure.message, message);
  }
});
