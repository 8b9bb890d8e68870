// The entry point for browsers, where the engine runs in a worker.
import type { Engine, EngineOptions } from "./api.js";
import { openEngine, runOnSharedEngine } from "./engine.js";
import { connectWorker } from "./worker/connection.js";

export * from "./exports.js";

/** Loads an engine. */
export function load(options: EngineOptions = {}): Promise<Engine> {
  const threads = options.threads ?? navigator.hardwareConcurrency ?? 1;
  return openEngine(connectWorker, { build: options.build, threads });
}

/** Runs source in a program of its own, on an engine that is loaded when first needed. */
export const run: Engine["run"] = runOnSharedEngine(load);
