// Puts the Wasm builds in dist/engine, with Emscripten's JavaScript made fit for a package.
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { filesIn, readText, root } from "../lib/project.mjs";
import { splitIntoParts } from "./parts.mjs";

/** @param {string} script */
function adapted(script) {
  return (
    script
      // A bundler would try to resolve Node's modules, and refuses a top-level await in a worker.
      .replace(/await import\((["']\w+["'])\)/g, "process.getBuiltinModule($1)")
      // Node's threads would inherit flags that are not meant for them, such as --input-type.
      .replace(/["']?workerData["']?: ?["']em-pthread["']/, "$&,execArgv:[]")
  );
}

/**
 * @param {import("./cmake.mjs").WasmPreset} preset
 * @param {import("../lib/toolchain.mjs").Toolchain} toolchain
 */
export async function collectEngine(preset, toolchain) {
  const built = `build/${preset}/engine`;
  const { transform } = await import("esbuild");
  const folder = join(root, "dist/engine");
  rmSync(join(root, "dist"), { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const file of filesIn(built, /\.(json|wasm)$/)) {
    copyFileSync(join(root, file), join(folder, basename(file)));
  }
  for (const file of filesIn(built, /\.js$/)) {
    const { code } = await transform(adapted(readText(file)), { minify: true, format: "esm" });
    writeFileSync(join(folder, basename(file)), code);
  }
  if (preset === "quick") return;
  await Promise.all(
    ["threaded", "single"].map((build) =>
      splitIntoParts(join(root, built, build), join(folder, build), toolchain),
    ),
  );
}
