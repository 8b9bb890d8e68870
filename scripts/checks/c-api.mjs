// Links a client of the C API as Wasm, from the engine's own objects, and runs it in Node.
import { runAloud, runStep } from "../lib/command.mjs";

/**
 * @param {import("../lib/toolchain.mjs").Toolchain} toolchain
 * @param {import("../build/cmake.mjs").WasmPreset} preset one that is configured already
 */
export async function testCInWasm(toolchain, preset = "wasm") {
  const env = { ...toolchain.env, EM_COMPILER_WRAPPER: "ccache" };
  await runStep(
    "link a C client",
    ["cmake", "--build", "--preset", preset, "-t", "c_strings"],
    env,
  );
  const options = ["--no-tests=error", "--output-on-failure"];
  await runAloud(["ctest", "--test-dir", `build/${preset}`, ...options], env);
}
