// The browser's Worker, as far as jax-js needs it to start its thread pool under Node.
import { resolveObjectURL } from "node:buffer";
import { Worker } from "node:worker_threads";

const PRELUDE = `
  const { parentPort } = require("node:worker_threads");
  globalThis.self = globalThis;
  globalThis.postMessage = (data) => parentPort.postMessage(data);
  parentPort.on("message", (data) => self.onmessage({ data }));
`;

export class WebWorker {
  #started;
  /** @type {((event: { data: unknown }) => void) | undefined} */
  onmessage;
  /** @type {((error: Error) => void) | undefined} */
  onerror;

  /** @param {string} url */
  constructor(url) {
    const script = resolveObjectURL(url);
    if (!script) throw new Error(`There is no script at ${url}`);
    this.#started = script
      .text()
      .then((source) =>
        new Worker(PRELUDE + source, { eval: true })
          .on("message", (data) => this.onmessage?.({ data }))
          .on("error", (error) => this.onerror?.(error)),
      );
  }

  /** @param {unknown} data */
  postMessage(data) {
    this.#started.then((worker) => worker.postMessage(data));
  }
}
