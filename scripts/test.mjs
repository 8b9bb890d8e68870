// npm test: every step below, in order. `npm test -- lint node` runs only those named.
import { jobs } from "./build/cmake.mjs";
import { buildProduct } from "./build/product.mjs";
import { checkEngineSize } from "./build/sizes.mjs";
import { testCInWasm } from "./checks/c-api.mjs";
import { headStart } from "./checks/head-start.mjs";
import { lint } from "./checks/lint.mjs";
import { runAloud } from "./lib/command.mjs";
import { Failure, main } from "./lib/failure.mjs";
import { filesIn } from "./lib/project.mjs";
import { setUp } from "./lib/setup.mjs";

/** @import { Toolchain } from "./lib/toolchain.mjs" */

/**
 * @typedef {object} Step
 * @property {(toolchain: Toolchain) => unknown} [run]
 * @property {string[]} [script] comes before `run`, and starts with the first step
 * @property {true} [needsBuild]
 */

/**
 * @param {"sanitize" | "threads"} preset
 * @returns {Step}
 */
const nativeTests = (preset) => ({
  script: ["scripts/build.mjs", preset],
  run: ({ env }) => runAloud(["ctest", "--preset", preset, "-j", `${jobs}`], env),
});

/**
 * Runs on the user's Node rather than the toolchain's, and one file at a time, as some tests need
 * every core.
 * @param {string} folder
 */
function testWithNode(folder, pattern = /\.test\.mjs$/) {
  const files = filesIn(folder, pattern);
  if (files.length === 0) throw new Failure(`There are no tests in ${folder}.`);
  const options = ["--test", "--test-reporter=spec", "--test-concurrency=1"];
  return runAloud([process.execPath, ...options, ...files]);
}

/** @type {Map<string, Step>} */
const steps = new Map([
  ["lint", { run: lint }],
  ["c-wasm", { run: testCInWasm, needsBuild: true }],
  ["size", { run: checkEngineSize, needsBuild: true }],
  ["node", { run: () => testWithNode("tests/node"), needsBuild: true }],
  ["package", { run: () => testWithNode("tests/package"), needsBuild: true }],
  [
    "browser",
    { run: () => testWithNode("tests/browser", /\/(?!embed)[^/]+\.test\.mjs$/), needsBuild: true },
  ],
  ["conformance", { run: () => testWithNode("tests/conformance"), needsBuild: true }],
  ["differential", { run: () => testWithNode("tests/differential"), needsBuild: true }],
  [
    "embeds",
    { run: () => testWithNode("tests/browser", /\/embed[^/]*\.test\.mjs$/), needsBuild: true },
  ],
  ["native", nativeTests("sanitize")],
  ["threads", nativeTests("threads")],
  ["tidy", { script: ["scripts/tidy.mjs"] }],
]);

/** @param {string[]} names */
function chooseSteps(names) {
  const unknown = names.find((name) => !steps.has(name));
  if (unknown) {
    throw new Failure(`There is no step "${unknown}". Choose from: ${[...steps.keys()].join(" ")}`);
  }
  return [...steps].filter(([name]) => names.length === 0 || names.includes(name));
}

await main(async () => {
  const chosen = chooseSteps(process.argv.slice(2));
  const toolchain = await setUp();
  const started = new Map(chosen.map(([name, { script }]) => [name, script && headStart(script)]));
  if (chosen.some(([, step]) => step.needsBuild)) await buildProduct(toolchain);

  const failed = [];
  for (const [name, step] of chosen) {
    console.log(`\n── ${name}`);
    try {
      await started.get(name)?.();
      await step.run?.(toolchain);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      console.error(error.message);
      failed.push(name);
    }
  }
  if (failed.length > 0)
    throw new Failure(`To repeat what failed: npm test -- ${failed.join(" ")}`);
});
