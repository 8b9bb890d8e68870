// Picks one of the two Wasm builds, and instantiates it.
import type { Build } from "./api.js";
import type { WasmModule } from "./wasm.js";

const modules = {
  threaded: () => import("./engine/threaded.js"),
  single: () => import("./engine/single.js"),
};

async function instantiate(build: Build): Promise<{ build: Build; wasm: WasmModule }> {
  return { build, wasm: await (await modules[build]()).default() };
}

/** Pages have it only when cross-origin isolated; Node, which has no such flag, always does. */
function canShareMemory(): boolean {
  return typeof SharedArrayBuffer === "function" && globalThis.crossOriginIsolated !== false;
}

export async function loadBuild(wanted: Build | undefined) {
  if (wanted === "threaded" && !canShareMemory()) {
    throw new Error("the threaded build needs a page that is served with COOP and COEP headers");
  }
  if (wanted) return instantiate(wanted);
  if (!canShareMemory()) return instantiate("single");
  // Some browsers, such as Safari on iOS, refuse a large shared memory even so.
  return instantiate("threaded").catch(() => instantiate("single"));
}
