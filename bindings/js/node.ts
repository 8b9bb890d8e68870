// The entry point for Node. The engine runs on the caller's thread, since starting a worker would
// take longer than most programs do, and returns to the event loop between slices.
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { Build, Engine, EngineOptions } from "./api.js";
import type { Connect } from "./connection.js";
import { openEngine, runOnSharedEngine } from "./engine.js";
import { Folders } from "./folders.js";
import { Runtime } from "./runtime.js";

export * from "./exports.js";

const connectInProcess: Connect = () => {
  const runtime = new Runtime(
    (url) => readFileSync(url, "utf8"),
    (folders) => new Folders(folders),
  );
  return {
    async send(request) {
      await setImmediate();
      return runtime.answer(request);
    },
    close: () => runtime.close(),
  };
};

/** Loads an engine. `$TRACELAB_BUILD` and `$TRACELAB_THREADS` stand in for absent options. */
export function load(options: EngineOptions = {}): Promise<Engine> {
  const { TRACELAB_BUILD, TRACELAB_THREADS } = process.env;
  return openEngine(connectInProcess, {
    build: options.build ?? ((TRACELAB_BUILD || undefined) as Build | undefined),
    threads: options.threads ?? Number(TRACELAB_THREADS || availableParallelism()),
  });
}

/** Runs source in a program of its own, on an engine that is loaded when first needed. */
export const run: Engine["run"] = runOnSharedEngine(load);
