// In Node the engine runs on the caller's thread, since starting a worker would take longer than
// most programs do, and returns to the event loop between slices.
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { Build, EngineOptions } from "./api.js";
import type { Connect } from "./connection.js";
import { Folders } from "./folders.js";
import type { EngineSettings } from "./options.js";
import { Runtime } from "./runtime.js";

export const connectInProcess: Connect = () => {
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

export function withDefaults(options: EngineOptions): EngineSettings {
  const { TRACELAB_BUILD, TRACELAB_THREADS } = process.env;
  return {
    build: options.build ?? ((TRACELAB_BUILD || undefined) as Build | undefined),
    threads: options.threads ?? Number(TRACELAB_THREADS || availableParallelism()),
  };
}
