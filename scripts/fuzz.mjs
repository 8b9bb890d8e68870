// npm run fuzz -- TARGET [SECONDS]: builds one target of tests/fuzz with libFuzzer, and runs it.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "./build/cmake.mjs";
import { runAloud } from "./lib/command.mjs";
import { Failure, main } from "./lib/failure.mjs";
import { filesIn, root } from "./lib/project.mjs";
import { setUp } from "./lib/setup.mjs";

/** The files of tests/ that each target starts from, beside those in its own folder. */
const SEEDS = new Map([
  ["python", /conformance\/(autograph|python)\/.*\.py$/],
  ["graph_text", /models\/.*\.pbtxt$/],
  ["graph_binary", /models\/.*\/(graph|saved_model)\.pb$/],
  ["bundle", /models\/.*\.index$/],
  ["npy", /\.npy$/],
]);

const LIMITS = ["-timeout=10", "-malloc_limit_mb=256"];

/**
 * The folder of what the target's runs have learnt so far.
 * @param {string} target
 * @param {RegExp} seeds
 */
function corpusOf(target, seeds) {
  const corpus = join(root, "build/fuzz/corpus", target);
  if (existsSync(corpus)) return corpus;
  mkdirSync(corpus, { recursive: true });
  for (const [index, file] of filesIn("tests", seeds).entries()) {
    writeFileSync(join(corpus, `seed-${index}`), readFileSync(join(root, file)));
  }
  return corpus;
}

await main(async () => {
  const [target = "", seconds = "600"] = process.argv.slice(2);
  const seeds = SEEDS.get(target);
  if (!seeds || !/^[1-9]\d*$/.test(seconds)) {
    throw new Failure(`Usage: npm run fuzz -- ${[...SEEDS.keys()].join("|")} [SECONDS]`);
  }
  const toolchain = await setUp();
  await compile("fuzz", toolchain, [`${target}_fuzzer`]);
  await runAloud(
    [
      `build/fuzz/tests/fuzz/${target}_fuzzer`,
      ...LIMITS,
      `-max_len=${target.startsWith("graph") ? 16384 : 2048}`,
      `-max_total_time=${seconds}`,
      `-artifact_prefix=build/fuzz/${target}-`,
      "-print_final_stats=1",
      corpusOf(target, seeds),
      `tests/fuzz/${target}`,
    ],
    toolchain.env,
  );
});
