import assert from "node:assert/strict";
import { after, test } from "node:test";
import { load, ProgramError, Tensor } from "tracelab";

const engine = await load();
after(() => engine.dispose());

const program = await engine.createProgram();
await program.run(`import numpy as np
import tensorflow as tf

same = lambda x: x
through_graph = tf.function(tf.identity)

@tf.function
def scale(x, by=2.0):
    return {"scaled": x * by, "total": tf.reduce_sum(x)}

def half(n):
    print("halving")
    return 1 / n`);

test("JavaScript values become the Python values that they look like", async () => {
  const argument = [1, 1.5, -0, NaN, 2n ** 70n, true, null, undefined, "é'\n", { a: [] }];
  assert.equal(
    await program.call("repr", [argument]),
    `[1, 1.5, -0.0, nan, 1180591620717411303424, True, None, None, "é'\\n", {'a': []}]`,
  );
});

test("plain values come back as they went", async () => {
  const text = '"\\ \0 😀 \u2028 ") + exit()';
  for (const value of [0.1, -0, -Infinity, NaN, 2n ** 70n, text, [], { [text]: [null, false] }]) {
    assert.deepEqual(await program.call("same", [value]), value);
  }
});

test("tensors of every dtype pass through a graph unchanged", async () => {
  const numeric = "float32 float64 int8 int16 int32 int64 uint8 uint16 uint32 uint64".split(" ");
  const column = [[1], [0], [127]];
  for (const tensor of [
    ...numeric.map((dtype) => Tensor.from(column, /** @type {any} */ (dtype))),
    Tensor.from([true, false]),
    Tensor.from([["é", ""]]),
    Tensor.from(2.5),
    new Tensor(new Float32Array(0), [0, 3]),
  ]) {
    assert.deepEqual(await program.call("through_graph", [tensor]), tensor);
  }
});

test("a call takes typed arrays and keywords, and is traced like any other", async () => {
  const view = Float32Array.of(9, 1, 2).subarray(1);
  const pending = program.call("scale", [view], { keywords: { by: Tensor.from(3) } });
  view.fill(0);
  assert.deepEqual(await pending, { scaled: Tensor.from([3, 6]), total: Tensor.from(3) });
  assert.match(program.report.traces.at(-1)?.parameters[0]?.type ?? "", /shape=\(2,\)/);
});

test("variables, NumPy arrays and float16 come back as tensors", async () => {
  const values = "lambda: (tf.Variable([1]), np.eye(1), tf.constant(0.5, tf.float16))";
  assert.deepEqual(await program.call(values), [
    Tensor.from([1], "int32"),
    Tensor.from([[1]], "float64"),
    Tensor.from(0.5),
  ]);
});

test("a failed call carries its type, its line and the output so far", async () => {
  await assert.rejects(program.call("half", [0]), ProgramError);
  await assert.rejects(program.call("half", [0]), {
    kind: "exception",
    type: "ZeroDivisionError",
    line: 13,
    output: "halving\nhalving\n",
    message: "ZeroDivisionError at line 13: division by zero",
  });
  await assert.rejects(program.call("missing"), { type: "NameError", line: undefined });
  await assert.rejects(program.call("object"), /`object` cannot be returned/);
  await assert.rejects(program.call("same", [1], { signal: AbortSignal.abort() }), {
    kind: "stopped",
  });
  assert.equal(await program.call("half", [2]), 0.5);
});

test("values that Python cannot take are refused", async () => {
  /** @type {any[]} */
  const circular = [];
  circular.push(circular);
  await assert.rejects(program.call("same", circular), /in itself/);
  // @ts-expect-error
  await assert.rejects(program.call("same", [new Map()]), /A Map cannot be passed/);
  // @ts-expect-error
  await assert.rejects(program.call("same", Float32Array.of(1)), /in an array/);
});

test("a tensor checks its shape and its elements", () => {
  assert.deepEqual(new Tensor(Int32Array.of(1, 2), [2, 1]).toArray(), [[1], [2]]);
  assert.throws(() => new Tensor(new Float32Array(5), [2, 3]), /5 elements do not fill/);
  assert.throws(() => Tensor.from([[1], [2, 3]]), /same shape/);
  assert.throws(() => Tensor.from([300], "uint8"), /300 is no uint8/);
  // @ts-expect-error
  assert.throws(() => new Tensor([1, 2]), /use Tensor\.from/);
});
