// node large-graph.mjs OPS: the time and memory of tracing, optimizing and running that many ops.
import { load, outputText } from "tracelab";

const engine = await load();

/** @param {number} ops */
async function secondsOfFirstCall(ops) {
  const report = await engine.run(`import time
import tensorflow as tf

@tf.function
def unrolled(x):
    for _ in range(${ops / 2}):
        x = tf.abs(x) + 1.0
    return x

start = time.perf_counter()
assert float(unrolled(tf.constant(0.0))) == ${ops / 2}
print(time.perf_counter() - start)`);
  if (report.failure) throw new Error(report.failure.message);
  return Number(outputText(report));
}

// What any program costs, V8's compiling included, would hide how the rest grows.
await secondsOfFirstCall(100);
const before = await engine.memory();
console.log("seconds", await secondsOfFirstCall(Number(process.argv[2])));
console.log("bytes", (await engine.memory()).peak - before.peak);
