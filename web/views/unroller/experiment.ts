// Traces one loop both ways, in a program of its own.
import { outputText } from "tracelab";
import { sharedEngine } from "../../session/engine.js";
import { NodeIndex } from "../graph/keys.js";

const RANGES = ["range", "tf.range"] as const;

export interface Measured {
  /** The loop's first line. */
  readonly header: string;
  readonly opCount: number;
  readonly milliseconds: number;
  readonly index: NodeIndex;
}

const PROGRAM = `import time
import tensorflow as tf

def trace(steps, n):
    @tf.function
    def count_up(x):
        for _ in steps(n):
            x = x + 1
        return x

    start = time.perf_counter()
    count_up.get_concrete_function(tf.constant(0))
    return (time.perf_counter() - start) * 1000

# The first trace of each kind also loads parts of the library.
trace(range, 1), trace(tf.range, 1)
`;

/** In the order of RANGES. */
export async function traceBothWays(n: number, signal: AbortSignal): Promise<Measured[]> {
  const program = await (await sharedEngine()).createProgram();
  try {
    const timed = RANGES.map((range) => `trace(${range}, ${n})`).join(", ");
    const report = await program.run(`${PROGRAM}print(${timed})`, { signal });
    if (report.failure) throw new Error(report.failure.message);
    const times = outputText(report).split(" ").map(Number);
    return await Promise.all(
      report.traces.slice(-RANGES.length).map(async ({ id, opCount }, at) => ({
        header: `for _ in ${RANGES[at]}(${n}):`,
        opCount,
        milliseconds: times[at] ?? Number.NaN,
        index: new NodeIndex(await program.graph(id)),
      })),
    );
  } finally {
    await program.dispose();
  }
}
