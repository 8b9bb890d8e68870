// The entry point for browsers, where the engine runs in a worker.
import type { Engine, EngineOptions } from "./api.js";
import { openEngine, runOnSharedEngine } from "./engine.js";
import { connectWorker } from "./worker/connection.js";
import { isForeign } from "./worker/start.js";

export * from "./exports.js";

/** Loads an engine. */
export function load(options: EngineOptions = {}): Promise<Engine> {
  const threads = options.threads ?? navigator.hardwareConcurrency ?? 1;
  // The threaded build starts workers of its own, which it cannot do from another origin.
  const build = options.build ?? (isForeign(new URL(import.meta.url)) ? "single" : undefined);
  return openEngine(connectWorker, { build, threads });
}

/** Runs source in a program of its own, on an engine that is loaded when first needed. */
export const run: Engine["run"] = runOnSharedEngine(load);
