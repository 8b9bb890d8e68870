// Programs run three ways: eagerly, as the graphs that were traced, and as optimized graphs.
import { firstDifference } from "./outputs.mjs";
import { runAll } from "./tracelab.mjs";

const NO_OPTIMIZER = `import tensorflow as tf
tf.config.optimizer.set_experimental_options({"disable_meta_optimizer": True})
`;

/**
 * A program ends by asking for its signatures, which can start a trace even in an eager run.
 * @param {string} source
 */
const withoutClosingLines = (source) => source.slice(0, source.indexOf('\nprint("#"'));

/** @param {string[]} entries */
const apartFromTracing = (entries) => entries.filter((entry) => !entry.startsWith("#"));

/**
 * @param {import("tracelab").Engine} engine
 * @param {import("./generator/program.mjs").Generated[]} programs
 */
export async function compareModes(engine, programs) {
  const sources = programs.map(({ source }) => source);
  const optimized = await runAll(engine, sources);
  const [, ...graph] = await runAll(engine, [NO_OPTIMIZER, ...sources]);
  const eager = await runAll(engine, sources.map(withoutClosingLines), {
    runFunctionsEagerly: true,
  });
  return programs.map((program, index) => {
    const [a = [], b = [], c = []] = [optimized, graph, eager].map((all) => all[index]?.entries);
    return {
      ...program,
      entries: a,
      refusal: optimized[index]?.refusal,
      optimizedAgainstGraph: firstDifference(a, b),
      graphAgainstEager: program.runsEagerlyToo
        ? firstDifference(apartFromTracing(b), apartFromTracing(c))
        : undefined,
    };
  });
}
