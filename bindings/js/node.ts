// The entry point for Node.
import type { Engine, EngineOptions } from "./api.js";
import { openEngine, runOnSharedEngine } from "./engine.js";
import { connectInProcess, withDefaults } from "./in-process.js";

export * from "./exports.js";

/** Loads an engine. `$TRACELAB_BUILD` and `$TRACELAB_THREADS` stand in for absent options. */
export function load(options: EngineOptions = {}): Promise<Engine> {
  return openEngine(connectInProcess, withDefaults(options));
}

/** Runs source in a program of its own, on an engine that is loaded when first needed. */
export const run: Engine["run"] = runOnSharedEngine(load);
