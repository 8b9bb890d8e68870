// clang-tidy, once for each layer. Most of its time goes to the standard headers, so a layer as
// one translation unit costs little more than one of its files would.
import { statSync } from "node:fs";
import { configure, jobs } from "./build/cmake.mjs";
import { runQuietly } from "./lib/command.mjs";
import { main, runAll } from "./lib/failure.mjs";
import { withProgress } from "./lib/progress.mjs";
import { readText } from "./lib/project.mjs";
import { setUp } from "./lib/setup.mjs";

/** The largest first, so that no core is left alone with it at the end. */
function layerSources() {
  /** @type {Array<{ file: string }>} */
  const commands = JSON.parse(readText("build/tidy/compile_commands.json"));
  return commands
    .map(({ file }) => ({ file, layer: /\/tracelab_(\w+)\.dir\/Unity\//.exec(file)?.[1] }))
    .filter(({ file, layer }) => layer && file.includes("/build/tidy/src/"))
    .sort((a, b) => statSync(b.file).size - statSync(a.file).size);
}

/** @param {import("./lib/toolchain.mjs").Toolchain} toolchain */
async function tidy(toolchain) {
  await configure("tidy", toolchain);
  await withProgress("clang-tidy", (report) => {
    const tasks = layerSources().map(({ file, layer }) => () => {
      report(`${layer}`);
      const options = ["-p=build/tidy", "--quiet", `--header-filter=/src/${layer}/`];
      return runQuietly(["clang-tidy", ...options, file], toolchain.env);
    });
    return runAll(tasks, jobs);
  });
}

await main(async () => tidy(await setUp()));
