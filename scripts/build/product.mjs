import { existsSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.mjs";
import { compile } from "./cmake.mjs";
import { collectEngine } from "./engine.mjs";
import { printSizes } from "./sizes.mjs";

/**
 * Builds everything that ships into dist/.
 * @param {import("../lib/toolchain.mjs").Toolchain} toolchain
 * @param {import("./cmake.mjs").WasmPreset} preset
 */
export async function buildProduct(toolchain, preset = "wasm") {
  if (!existsSync(join(toolchain.folder, "emscripten-cache"))) {
    console.log("The first build takes some minutes, as Emscripten also builds its own libraries.");
  }
  await compile(preset, toolchain);
  await collectEngine(preset, toolchain);
  await bundle();
  if (preset === "wasm") printSizes();
}
