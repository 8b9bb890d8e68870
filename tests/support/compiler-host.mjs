// Watches, and can refuse, what the engine asks this thread's WebAssembly to compile.
import { setFlagsFromString } from "node:v8";

/** Only generated modules import from this name. @param {WebAssembly.Module} module */
const isGenerated = (module) => WebAssembly.Module.imports(module)[0]?.module === "e";

/** For engines that have generated no code yet. Later versions of Node have it anyway. */
export function offerRelaxedSimd() {
  if (process.versions.node.startsWith("20."))
    setFlagsFromString("--experimental-wasm-relaxed-simd");
}

export const host = {
  refuses: false,
  /** How many generated functions it has compiled, and the errors of those that were not valid. */
  compiled: 0,
  /** @type {string[]} */
  errors: [],
};

// Of a module that is not valid, the engine learns no more than that.
const { validate, Module } = WebAssembly;
WebAssembly.validate = (bytes) => {
  try {
    new Module(bytes);
  } catch (error) {
    // The engine tries out whether there is relaxed SIMD.
    if (!/relaxed/i.test(String(error))) host.errors.push(String(error));
  }
  return validate(bytes);
};

WebAssembly.Module = new Proxy(Module, {
  construct(_, [bytes]) {
    const module = new Module(bytes);
    if (!isGenerated(module)) return module;
    if (host.refuses) throw new WebAssembly.CompileError("This host compiles nothing.");
    ++host.compiled;
    return module;
  },
});
