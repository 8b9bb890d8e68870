// The page's end of the worker.
import type { Answer, Connect } from "../connection.js";
import { isForeign, startWorker } from "./start.js";

function startEngineWorker(): Worker {
  const here = new URL(import.meta.url);
  if (isForeign(here)) return startWorker(new URL("./worker.js", here));
  // Bundlers find the worker by this exact expression.
  return new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
}

export const connectWorker: Connect = () => {
  const worker = startEngineWorker();
  const waiting = new Map<number, (answer: Answer) => void>();
  let nextId = 0;
  let breakdown: Answer | undefined;

  worker.onmessage = ({ data }: MessageEvent<{ id: number; answer: Answer }>) => {
    waiting.get(data.id)?.(data.answer);
    waiting.delete(data.id);
  };
  worker.onerror = (event) => {
    const cause = event.message ?? "its script could not be loaded";
    breakdown = { error: `The engine's worker failed: ${cause}`, fatal: true };
    for (const settle of waiting.values()) settle(breakdown);
  };

  return {
    send: (request) =>
      new Promise((resolve) => {
        if (breakdown) return resolve(breakdown);
        const id = nextId++;
        worker.postMessage({ id, request });
        waiting.set(id, resolve);
      }),
    close: () => worker.terminate(),
  };
};
