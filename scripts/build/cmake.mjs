// Configuring and building the presets of CMakePresets.json with the pinned toolchain.
import { existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { runStep } from "../lib/command.mjs";
import { root } from "../lib/project.mjs";

/** @import { Toolchain } from "../lib/toolchain.mjs" */
/** @typedef {"wasm" | "quick"} WasmPreset */
/** @typedef {WasmPreset | "sanitize" | "threads" | "fuzz" | "tidy"} Preset */

/** So that one build shows every error. */
const KEEP_GOING = ["-k", "0"];

export const jobs = Number(process.env.CMAKE_BUILD_PARALLEL_LEVEL) || availableParallelism();

/**
 * @param {Preset} preset
 * @param {Toolchain} toolchain
 */
function isConfigured(preset, toolchain) {
  const folder = join(root, "build", preset);
  return (
    existsSync(join(folder, "build.ninja")) &&
    readFileSync(join(folder, "CMakeCache.txt"), "utf8").includes(toolchain.folder)
  );
}

/**
 * @param {Preset} preset
 * @param {Toolchain} toolchain
 */
export function configure(preset, toolchain) {
  const options = ["--preset", preset, ...(isConfigured(preset, toolchain) ? [] : ["--fresh"])];
  const native = [
    "-DCMAKE_CXX_COMPILER=clang++",
    "-DCMAKE_CXX_COMPILER_LAUNCHER=ccache",
    ...(process.platform === "linux" ? ["-DCMAKE_LINKER_TYPE=LLD"] : []),
  ];
  return runStep(
    `configure ${preset}`,
    preset === "wasm" || preset === "quick"
      ? ["emcmake", "cmake", ...options]
      : ["cmake", ...options, ...native],
    toolchain.env,
  );
}

/**
 * @param {Exclude<Preset, "tidy">} preset
 * @param {Toolchain} toolchain
 * @param {string[]} [targets] all of the preset's, by default
 */
export async function compile(preset, toolchain, targets = []) {
  await configure(preset, toolchain);
  const options = ["--preset", preset, "-j", `${jobs}`, "--", ...KEEP_GOING, ...targets];
  await runStep(`compile ${preset}`, ["cmake", "--build", ...options], {
    ...toolchain.env,
    EM_COMPILER_WRAPPER: "ccache",
  });
}
